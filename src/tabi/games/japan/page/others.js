// The rest of the table: the other weeks, who is still thinking, the decks and the discards.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { avatar, isAway } from "/static/shared/parts.js";
import { msg, msgAs, plural } from "/static/shared/words.js";
import { face, spoken } from "./card.js";
import { figures } from "./figures.js";
import { mark, nameOf } from "./icons.js";
import { padsOf, tokenRow } from "./tracks.js";
import { planned, weekOf } from "./week.js";
import { AGENT, withMinus } from "./words.js";

/** @import { Stage } from "./stage.js" */
/** @import { Week } from "./week.js" */

/** @param {Stage} stage @param {Week} week */
function miniature(stage, week) {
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
  return h("span.japan-miniature.only-looks", { "aria-hidden": true }, planned(stage, week, false).map(day));
}

/** @param {Stage} stage @param {string} name @param {() => Week} week @param {import("/static/shared/dom.js").Child} head @param {number} [seat] */
function otherWeek(stage, name, week, head, seat) {
  const open = () =>
    stage.open(
      msg("{name}: itinerary", { name }),
      () => weekOf(stage, planned(stage, week(), false)),
      "japan-wide",
    );
  return h(
    "section.panel.japan-other",
    { "aria-label": name },
    h("header", { "data-seat": seat }, head),
    h(
      "button",
      { type: "button", "aria-label": msg("See the itinerary of {name}", { name }), onclick: open },
      miniature(stage, week()),
    ),
  );
}

/** @param {Stage} stage @param {number} seat */
export function status({ view, table }, seat) {
  if (!view.seats[seat].done && isAway(table, seat))
    return h("span.japan-status", msgAs("a player's status", "away"));
  const [busy, done] =
    view.phase === "planning"
      ? [msg("thinking"), msgAs("a player's status", "ready")]
      : [msg("travelling"), msgAs("a player's status", "finished")];
  return view.seats[seat].done
    ? h("span.japan-status.done", icon("check"), done)
    : h("span.japan-status", h("i"), busy);
}

/** @param {Stage} stage */
export function otherWeeks(stage) {
  const { view, table } = stage;
  const pads = padsOf(stage);
  const total = (/** @type {number} */ at) => at in pads && h("b.japan-rival", withMinus(pads[at].total));
  const others = view.seats.map(({ tokens }, seat) => {
    const week = () => stage.view.seats[seat].week;
    const head = [
      avatar(table, seat),
      h("h2", table.names[seat]),
      tokenRow(tokens),
      status(stage, seat),
      total(seat),
    ];
    return seat !== (table.seat ?? 0) && otherWeek(stage, table.names[seat], week, head, seat);
  });
  if (!view.agent) return others;
  const levels = stage.context.game.options.find(({ name }) => name === "difficulty")?.labels;
  const head = [h("h2", AGENT), h("span.chip", levels?.[view.agent.difficulty]), total(view.seats.length)];
  return [others, otherWeek(stage, AGENT, () => stage.view.agent?.week ?? [], head)];
}

/** @param {Stage} stage @param {string} title @param {() => string[]} ids */
function pile(stage, title, ids) {
  const { cards } = stage;
  const card = (/** @type {string} */ id) =>
    h("li.japan-card", { "data-city": cards[id].city, "aria-label": spoken(cards[id]) }, face(cards[id]));
  const open = () =>
    stage.open(
      title,
      () => (ids().length ? h("ul.japan-pile", ids().map(card)) : h("p", msg("None yet."))),
      "japan-wide",
    );
  return h(
    "button.button.small",
    { type: "button", key: title, onclick: open },
    msg("{title} ({n})", { title, n: ids().length }),
  );
}

/** @param {Stage} stage */
export function supply(stage) {
  const { view, table } = stage;
  const deck = (/** @type {string} */ city, /** @type {number} */ at) =>
    h(
      "span.japan-deck",
      {
        "data-city": city,
        explain: plural(
          view.decks[at],
          "The {city} deck held {n} card when the round began.",
          "The {city} deck held {n} cards when the round began.",
          { city: nameOf(city) },
        ),
      },
      h("span.only-looks", mark(city)),
      view.decks[at],
    );
  const [tokyo, kyoto] = table.seat === null ? [0, 0] : view.seats[table.seat].stack;
  const explain = msg(
    "These cards were passed to you, and stay face down until a later round: {tokyo} Tokyo, {kyoto} Kyoto.",
    { tokyo, kyoto },
  );
  return h(
    "section.japan-supply",
    { "aria-label": msg("Decks and discards") },
    figures.backs.map(deck),
    tokyo + kyoto > 0 && h("span.chip", { explain }, msg("Passed to you: {n}", { n: tokyo + kyoto })),
    pile(stage, msg("Discards"), () => stage.view.discards),
    !!view.you?.passed.length &&
      pile(stage, msgAs("a pile of cards", "Cards that you passed"), () => stage.view.you?.passed ?? []),
  );
}
