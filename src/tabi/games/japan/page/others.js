// The rest of the table: the other weeks, who is still thinking, the decks and the discards.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { avatar, counted, isAway } from "/static/shared/parts.js";
import { openSheet } from "/static/shared/sheet.js";
import { face, spoken } from "./card.js";
import { mark, nameOf } from "./icons.js";
import { tokenRow } from "./tracks.js";
import { planned, weekOf } from "./week.js";

/** @import { Desk, Entry } from "./types.js" */

export const AGENT = "The travel agent";

/** @param {Desk} desk @param {Entry[][]} week */
function miniature(desk, week) {
  const day = (/** @type {import("./week.js").Column} */ { placed }) =>
    h(
      "span",
      placed.map(({ card, key, walk }) =>
        h(
          "span.japan-mini",
          { key, "data-city": card.city },
          mark(card.city),
          (walk ? ["walk"] : card.icons.slice(0, 2)).map((name) => mark(name)),
        ),
      ),
    );
  return h("span.japan-miniature.only-looks", { "aria-hidden": true }, planned(desk, week, false).map(day));
}

/** @param {Desk} desk @param {string} name @param {Entry[][]} week @param {import("/static/shared/dom.js").Child} head */
function otherWeek(desk, name, week, head) {
  const open = () =>
    openSheet(`${name}: the week`, () => weekOf(desk, planned(desk, week, false)), { class: "japan-wide" });
  return h(
    "section.panel.japan-other",
    { "aria-label": name },
    h("header", head),
    h(
      "button",
      { type: "button", "aria-label": `See the week of ${name}`, onclick: open },
      miniature(desk, week),
    ),
  );
}

/** @param {Desk} desk @param {number} seat */
export function status({ view, table }, seat) {
  if (!view.seats[seat].done && isAway(table, seat)) return h("span.japan-status", "away");
  const [busy, done] = view.phase === "planning" ? ["thinking", "passed"] : ["travelling", "home"];
  return view.seats[seat].done
    ? h("span.japan-status.done", icon("check"), done)
    : h("span.japan-status", h("i"), busy);
}

/** @param {Desk} desk */
export function otherWeeks(desk) {
  const { view, table } = desk;
  const others = view.seats.map(({ week, tokens }, seat) => {
    const head = [avatar(table, seat), h("h2", table.names[seat]), tokenRow(tokens), status(desk, seat)];
    return seat !== (table.seat ?? 0) && otherWeek(desk, table.names[seat], week, head);
  });
  const head = [h("h2", AGENT), h("span.chip", view.agent?.difficulty)];
  return [others, view.agent && otherWeek(desk, AGENT, view.agent.week, head)];
}

/** @param {Desk} desk @param {string} title @param {string[]} ids */
function pile({ cards }, title, ids) {
  const card = (/** @type {string} */ id) =>
    h("li.japan-card", { "data-city": cards[id].city, "aria-label": spoken(cards[id]) }, face(cards[id]));
  const open = () =>
    openSheet(title, () => (ids.length ? h("ul.japan-pile", ids.map(card)) : h("p", "None yet.")), {
      class: "japan-wide",
    });
  return h("button.button.small", { type: "button", key: title, onclick: open }, `${title} (${ids.length})`);
}

/** @param {Desk} desk */
export function supply(desk) {
  const { view, table } = desk;
  const deck = (/** @type {string} */ city, /** @type {number} */ at) =>
    h(
      "span.japan-deck",
      {
        "data-city": city,
        explain: `The ${nameOf(city)} deck held ${counted(view.decks[at], "card")} when the round began.`,
      },
      h("span.only-looks", mark(city)),
      view.decks[at],
    );
  const [tokyo, kyoto] = table.seat === null ? [0, 0] : view.seats[table.seat].stack;
  const explain = `Cards passed to you, face down until you take them up: ${tokyo} Tokyo, ${kyoto} Kyoto.`;
  return h(
    "section.japan-supply",
    { "aria-label": "Decks and discards" },
    ["tokyo", "kyoto"].map(deck),
    tokyo + kyoto > 0 && h("span.chip", { explain }, `Your stack: ${tokyo + kyoto}`),
    pile(desk, "Discards", view.discards),
    !!view.you?.passed.length && pile(desk, "You passed", view.you.passed),
  );
}
