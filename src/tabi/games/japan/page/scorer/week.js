// One player's week and tokens, as they have been entered.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { msg, msgAs } from "/static/shared/words.js";
import { isEntered } from "../editor/card.js";
import { cardFace, cardWords } from "../editor/face.js";
import { dayName, figures } from "../figures.js";
import { mark } from "../icons.js";

/** @import { ScoredStop, Tokens } from "../types.js" */
/** @import { Entered } from "../editor/card.js" */

/** @type {[keyof Tokens, string, string][]} */
const TOKENS = [
  ["luxury_trains", "luxury", msg("Luxury Trains")],
  ["wilds", "wild", msg("Wild tokens")],
  ["research", "research", msg("Unused Research tokens")],
  ["mood_bonuses", "happiness", msg("Mood bonuses")],
];
/** @type {Record<string, string>} */
const TRAINS = {
  starting: msgAs("a train", "Starting"),
  luxury: msgAs("a train", "Luxury"),
  regular: msgAs("a train", "Regular"),
};

/**
 * @param {Entered[][]} days
 * @param {ScoredStop[] | undefined} stops With the trains that were chosen, once the week has been scored.
 * @param {(day: number, place: number) => void} enter
 */
export function week(days, stops, enter) {
  let at = 0;
  const day = (/** @type {Entered[]} */ all, /** @type {number} */ number) => {
    const cards = all.filter(isEntered);
    const card = (/** @type {Entered} */ one, /** @type {number} */ place) => {
      const [train, last] = [stops?.[at++]?.train, place === cards.length - 1];
      const props = {
        type: "button",
        "data-city": one.city,
        "aria-label": msg("Change {card}", { card: cardWords(one, last) }),
        onclick: () => enter(number, place),
      };
      return [
        train && h("span.scorer-train", mark(train), h("span", TRAINS[train])),
        h("button.japan-card", props, cardFace(one, last)),
      ];
    };
    const more = {
      type: "button",
      "aria-label": msg("Add a card to {day}", { day: dayName(number) }),
      class: { faint: cards.length === figures.cards_a_day },
      onclick: () => enter(number, cards.length),
    };
    return h(
      "section",
      h("h3", figures.days[number].short),
      cards.map(card),
      cards.length <= figures.cards_a_day && h("button.scorer-add", more, icon("plus")),
    );
  };
  return h(".scorer-week", days.map(day));
}

/** @param {Tokens} held @param {() => void} changed */
export function tokens(held, changed) {
  const stepper = (/** @type {(typeof TOKENS)[0]} */ [kind, picture, words]) => {
    const step = (/** @type {number} */ by, /** @type {string} */ label) => {
      const onclick = () => {
        held[kind] = Math.max(0, Math.min(held[kind] + by, figures.most_tokens));
        changed();
      };
      return h(
        "button.button",
        { type: "button", "aria-label": label, onclick },
        icon(by > 0 ? "plus" : "minus"),
      );
    };
    return h(
      "li",
      h("span", mark(picture, true), " ", words),
      step(-1, msg("Fewer: {tokens}", { tokens: words })),
      h("output", { "aria-label": words }, held[kind]),
      step(1, msg("More: {tokens}", { tokens: words })),
    );
  };
  return h("ul.scorer-tokens", TOKENS.map(stepper));
}
