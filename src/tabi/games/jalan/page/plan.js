// The plan so far.
import { h } from "/static/shared/dom.js";
import { msg } from "/static/shared/words.js";
import { picture, tile } from "./stage.js";

/** @import { Stage } from "./stage.js" */

/** @param {Pick<Stage, "catalog">} stage @param {Pick<Stage["view"], "plan" | "totals" | "rounds">} view
 * @param {number[]} mine The interests to mark. @param {number[]} [offered] Destinations to list under the total. */
export function plan(stage, view, mine, offered = []) {
  const { catalog } = stage;
  const interests = catalog.interests.map((_, at) => at);
  const cells = (/** @type {number[]} */ row) =>
    row.map((points, at) => h("td", { class: { mine: mine.includes(at), none: !points } }, points));
  const stop = (/** @type {number | undefined} */ id, /** @type {number} */ at) => {
    const place = id === undefined ? null : catalog.destinations[id];
    const thumb = place
      ? h(".jalan-scene", { glide: `place-${id}`, "aria-hidden": true }, picture(place))
      : h(".jalan-unplanned", { "aria-hidden": true }, at + 1);
    const name = h(
      "span",
      place?.name ?? msg("Round {round}", { round: at + 1 }),
      at >= view.rounds && h("small", msg("Tie-break")),
    );
    const head = h(
      "th",
      { scope: "row", class: { soft: !place } },
      h("div", { explain: place?.text || null }, thumb, name),
    );
    return h("tr", { key: at }, head, place ? cells(place.points) : h("td", { colspan: interests.length }));
  };
  const stops = Array.from({ length: Math.max(view.rounds, view.plan.length) }, (_, at) =>
    stop(view.plan[at], at),
  );
  const candidate = (/** @type {number} */ id) => {
    const { name, points } = catalog.destinations[id];
    return h(
      "tr.jalan-candidate",
      h("th", { scope: "row" }, name, h("small", msg("Proposed"))),
      cells(points),
    );
  };
  const heads = interests.map((at) =>
    h("th", { scope: "col", class: { mine: mine.includes(at) } }, tile(stage, at)),
  );
  return h(
    "section.jalan-plan.panel",
    { class: { long: view.rounds > 6 } },
    h(
      "table",
      h("thead", h("tr", h("th", { scope: "col" }, h("h2", msg("The plan"))), heads)),
      h("tbody", stops),
      h(
        "tfoot",
        h("tr", h("th", { scope: "row" }, msg("Total")), cells(view.totals)),
        offered.map(candidate),
      ),
    ),
  );
}

/** For a screen that has no room for the plan. @param {() => void} open */
export const planButton = (open) =>
  h("button.button.small.jalan-open-plan", { onclick: open, "aria-haspopup": "dialog" }, msg("The plan"));
