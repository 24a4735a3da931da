// The plan so far: in full, and in a line for a phone.
import { h } from "/static/shared/dom.js";
import { msg } from "/static/shared/words.js";
import { figures } from "./destinations.js";
import { myTiles, picture, tile } from "./stage.js";

/** @import { Stage } from "./stage.js" */

/** @param {Pick<Stage, "catalog">} stage @param {Pick<Stage["view"], "plan" | "totals" | "rounds">} view
 * @param {number[]} mine The interests to mark. */
export function plan(stage, view, mine) {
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
      h("tfoot", h("tr", h("th", { scope: "row" }, msg("Total")), cells(view.totals))),
    ),
  );
}

/** @param {Stage} stage @param {() => void} open Shows the whole plan. */
export const planInShort = (stage, open) =>
  h(
    ".jalan-totals",
    h("button.button.small", { onclick: open, "aria-haspopup": "dialog" }, msg("The plan")),
    figures(stage, stage.view.totals, myTiles(stage)),
  );
