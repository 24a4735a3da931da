// The calling of the numbers: each card turning over, what it did, and who said no.
import { h } from "/static/shared/dom.js";
import { BRAINSTORM, cardFace, cardHelp, glyph, MAMA, nameOf, token, whom } from "./stage.js";

/** @import { Stage } from "./stage.js" */
/** @typedef {{seat: number, card: number, words: string, spent: boolean, mamas: {seat: number, stopped: boolean}[]}} Call */

const way = (/** @type {number} */ step) => (step > 0 ? "clockwise" : "anticlockwise");

/** @param {number} seat @returns {Call} */
const faceDownAt = (seat) => ({ seat, card: 0, words: "", spent: false, mamas: [] });

/** The cards of the latest discussion, as the events so far tell of them. @param {Stage} stage */
function story(stage) {
  /** @type {import("/static/shared/playback.js").Happening[]} */
  const events = stage.view.events;
  const start = events.findLastIndex(([kind]) => kind === "placed");
  if (start < 0) return null;
  /** @type {Call[]} */
  const calls = events[start].slice(2).map(faceDownAt);
  const faceDown = () => calls.filter((call) => !call.card && !call.spent);
  const count = stage.view.players.length;
  /** @type {Call[]} */
  let shown = [];
  let past = false;
  for (const [kind, seat, ...details] of events.slice(start + 1)) {
    const active = shown.find((call) => !call.spent) ?? faceDownAt(seat);
    if (kind === "lead" || kind === "end") {
      past = true;
      break;
    }
    if (kind === "called") {
      shown = faceDown().filter((call) => details.slice(1).includes(call.seat));
      for (const call of shown) call.card = details[0];
    } else if (kind === "picked") {
      for (const call of shown)
        if (call.seat !== details[1]) Object.assign(call, { spent: true, words: "Not picked" });
    } else if (kind === "took_back" && details[0] !== "vote") {
      for (const call of details[0] === "aim" ? [active] : shown)
        Object.assign(call, { spent: false, words: "" });
    } else if (kind === "aim") {
      active.words =
        active.card === BRAINSTORM ? `Going ${way(details[1])}` : `At ${whom(stage, details[1])}`;
    } else if (kind === "mama") {
      active.mamas.push({ seat, stopped: false });
    } else if (kind === "cancelled" && details[0] === MAMA) {
      const top = active.mamas.length - 2 * (1 + active.mamas.filter((mama) => mama.stopped).length);
      active.mamas[top].stopped = true;
    } else if (kind === "cancelled") {
      Object.assign(active, { spent: true, words: "Mama said no" });
    } else if (kind === "returned") {
      Object.assign(faceDown().find((call) => call.seat === seat) ?? {}, {
        spent: true,
        words: "Back to hand",
      });
    } else {
      if (kind === "brainstorm")
        for (const call of faceDown()) call.seat = (call.seat + details[0] + count) % count;
      active.words = effect(stage, kind, seat, details[0]) ?? active.words;
    }
  }
  return { calls, past, key: stage.view.told - events.length + start };
}

/** @param {Stage} stage @param {string} kind @param {number} seat @param {number} detail */
function effect(stage, kind, seat, detail) {
  if (kind === "coffee" && detail === seat) return "Went for coffee";
  if (kind === "coffee") return `Sent ${whom(stage, detail)} for coffee`;
  if (kind === "brainstorm") return `Cards went ${way(detail)}`;
  if (kind === "hype") return "New places, new vote";
  if (kind === "influence") return `Swapped with ${whom(stage, detail)}`;
  if (kind === "manly_voice") return `Insisted on ${stage.catalog.destinations[detail].name}`;
  return kind === "ideas" ? "Drew more cards" : null;
}

/** @param {Stage} stage @param {Call} call @param {string} key @param {boolean} past */
function placed(stage, call, key, past) {
  const objections = call.mamas.map(({ seat, stopped }) =>
    h(
      "span.jalan-no",
      { class: { stopped }, explain: cardHelp(stage, MAMA) },
      glyph("mama"),
      h("bdi", nameOf(stage, seat)),
      h("span.visually-hidden", stopped ? " said no, and was stopped" : " said no"),
    ),
  );
  return h(
    "li.jalan-call",
    { key, class: { spent: call.spent, now: !past && call.card === stage.view.called && !call.spent } },
    token(stage, call.seat),
    h(
      ".jalan-flip",
      {
        class: { up: call.card },
        explain: call.card ? cardHelp(stage, call.card) : "Face down until its number is called.",
      },
      h("span.jalan-back", { role: "img", "aria-label": "A face-down card", "aria-hidden": call.card > 0 }),
      call.card > 0 && cardFace(stage, call.card),
      h(".jalan-objections", objections),
    ),
    h("p", call.words),
  );
}

/** @param {Stage} stage */
export function calls(stage) {
  const { view } = stage;
  const told = story(stage);
  const showing = told && !(told.past && view.phase === "discussion") ? told : null;
  const numbers = [1, 2, 3, 4, 5, 6].map((card) =>
    h("li", { explain: cardHelp(stage, card), "aria-current": card === view.called ? "step" : null }, card),
  );
  const idle = showing ? "Nobody placed a card." : "Cards placed face down turn over here, from 1 to 6.";
  return h(
    "section.jalan-calls",
    { class: { past: showing?.past }, "aria-label": "Action cards" },
    h(
      "header",
      h("h2.eyebrow", showing?.past ? "Last round's cards" : "Action cards"),
      h("ol.jalan-numbers", { "aria-label": "Numbers" }, numbers),
    ),
    showing?.calls.length
      ? h(
          "ul",
          showing.calls.map((call, at) => placed(stage, call, `${showing.key}-${at}`, showing.past)),
        )
      : h("p.soft", idle),
  );
}
