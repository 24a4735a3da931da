// The calling of the numbers: each card turning over, what it did, and who said no.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { msg } from "/static/shared/words.js";
import { cardFace, cardHelp, glyph, nameOf, numberOf, token, whom } from "./stage.js";

/** @import { Stage } from "./stage.js" */
/** @import { GameEvent } from "./types.js" */
/** @typedef {{seat: number, card: number, words: string, spent: boolean, mamas: {seat: number, stopped: boolean, saves: boolean}[]}} Call */

/** @param {number} seat @returns {Call} */
const faceDownAt = (seat) => ({ seat, card: 0, words: "", spent: false, mamas: [] });

/** The cards of the latest discussion, as the events so far tell of them. @param {Stage} stage */
function story(stage) {
  const { events } = stage.view;
  const start = events.findLast((event) => event.kind === "placed");
  if (!start) return null;
  const since = events.slice(events.indexOf(start) + 1);
  const calls = start.seats.map(faceDownAt);
  const faceDown = () => calls.filter((call) => !call.card && !call.spent);
  /** @type {Call[]} */
  let shown = [];
  for (const event of since) {
    const active = shown.find((call) => !call.spent) ?? faceDownAt(-1);
    switch (event.kind) {
      case "lead":
      case "end":
        return { calls, past: true, key: start.number };
      case "called":
        shown = faceDown().filter((call) => event.seats.includes(call.seat));
        for (const call of shown) call.card = event.card;
        break;
      case "picked":
        for (const call of shown.filter(({ seat }) => event.others.includes(seat)))
          Object.assign(call, { spent: true, words: msg("Not chosen") });
        break;
      case "took_back":
        for (const call of { vote: [], aim: [active], picked: shown }[event.what])
          Object.assign(call, { spent: false, words: "" });
        break;
      case "mama":
        active.mamas.push({ seat: event.seat, stopped: false, saves: event.saves });
        break;
      case "cancelled":
        if (event.link) active.mamas[event.link - 1].stopped = true;
        else Object.assign(active, { spent: true, words: msg("Blocked by Mama") });
        break;
      case "returned":
        for (const call of faceDown().filter(({ seat }) => seat === event.seat))
          Object.assign(call, { spent: true, words: msg("Returned to hand") });
        break;
      case "brainstorm":
        for (const call of faceDown()) call.seat = event.to[call.seat];
    }
    active.words = caption(stage, event) ?? active.words;
  }
  return { calls, past: false, key: start.number };
}

/** What the called card is doing, or did. @param {Stage} stage @param {GameEvent} event */
function caption(stage, event) {
  switch (event.kind) {
    case "aim":
      if (event.card !== numberOf(stage, "brainstorm"))
        return msg("Target: {whom}", { whom: whom(stage, event.aim) });
      return event.aim > 0 ? msg("Going clockwise") : msg("Going anticlockwise");
    case "coffee":
      if (event.target === event.seat) return msg("Went for coffee");
      return msg("Sent {whom} for coffee", { whom: whom(stage, event.target) });
    case "brainstorm":
      return event.step > 0 ? msg("Cards went clockwise") : msg("Cards went anticlockwise");
    case "hype":
      return msg("New destinations and a new vote");
    case "influence":
      return msg("Swapped secrets with {whom}", { whom: whom(stage, event.target) });
    case "manly_voice":
      return msg("Made {place} win", { place: stage.catalog.destinations[event.place].name });
    case "ideas":
      return msg("Drew more cards");
  }
}

/** Whether this is the card being played. @param {Stage} stage @param {Call} call @param {boolean} past */
const isNow = ({ view }, call, past) => !past && call.card === view.called && !call.spent;

/** @param {Stage} stage @param {Call} call @param {string} key @param {boolean} past */
function placed(stage, call, key, past) {
  const objections = call.mamas.map(({ seat, stopped, saves }) =>
    h(
      "span.jalan-no",
      { class: { stopped, saves }, explain: cardHelp(stage, numberOf(stage, "mama")) },
      saves ? icon("check") : glyph("mama"),
      h("bdi", nameOf(stage, seat)),
      h("span.visually-hidden", " ", stopped ? msg("tried to block it, but was blocked") : msg("blocked it")),
    ),
  );
  return h(
    "li.jalan-call",
    { key, class: { spent: call.spent, now: isNow(stage, call, past) } },
    token(stage, call.seat),
    h(
      ".jalan-flip",
      {
        class: { up: call.card },
        explain: call.card
          ? cardHelp(stage, call.card)
          : msg("This card stays face down until its number is called."),
      },
      h("span.jalan-back", {
        role: "img",
        "aria-label": msg("A face-down card"),
        "aria-hidden": call.card > 0,
      }),
      call.card > 0 && cardFace(stage, call.card),
    ),
    h(".jalan-objections", objections),
    h("p", call.words),
  );
}

/** The card that has just been played, held up over the table. The log has said it already.
 * @param {Stage} stage */
export function heldUp(stage) {
  const { played, told } = stage.view;
  if (!played) return null;
  return h(
    ".jalan-held-up",
    { key: `held-${told}`, "aria-hidden": true },
    h("div", cardFace(stage, played.card)),
    h(
      "p",
      played.seats.map((seat) => token(stage, seat)),
    ),
  );
}

/** @param {Stage} stage */
export function calls(stage) {
  const { view } = stage;
  const told = story(stage);
  const showing = told && !(told.past && view.phase === "discussion") ? told : null;
  const numbers = stage.catalog.actions
    .slice(1, numberOf(stage, "mama"))
    .map((_, at) => at + 1)
    .map((card) =>
      h("li", { explain: cardHelp(stage, card), "aria-current": card === view.called ? "step" : null }, card),
    );
  const idle = !showing
    ? msg("Face-down action cards are revealed here, in order from 1 to {last}.", { last: numbers.length })
    : showing.past
      ? msg("Nobody placed a card last round.")
      : msg("Nobody placed a card.");
  const cards = showing?.calls.map((call, at) => placed(stage, call, `${showing.key}-${at}`, showing.past));
  const single = showing?.calls.filter((call) => isNow(stage, call, showing.past)).length === 1;
  const row = cards?.length
    ? h("ul", { class: { many: cards.length > 2, single } }, cards)
    : h("p.soft", idle);
  return h(
    "section.jalan-calls",
    {
      class: { past: showing?.past && cards?.length, empty: !cards?.length },
      "aria-label": msg("Action cards"),
    },
    h(
      "header",
      h("h2.eyebrow", showing?.past ? msg("Previous round") : msg("Action cards")),
      h("ol.jalan-numbers", { "aria-label": msg("Card numbers") }, numbers),
    ),
    row,
  );
}
