// A card that was tapped in, for the eye and for a screen reader.
import { h } from "/static/shared/dom.js";
import { commas, listing, msg, msgAs } from "/static/shared/words.js";
import { andHighlight, formula, highlightWords, topEdge } from "../card.js";
import { figures } from "../figures.js";
import { mark, nameOf } from "../icons.js";
import { points, thingName } from "../words.js";
import { hasHighlight } from "./card.js";

/** @import { BareCard } from "../card.js" */
/** @import { Entered } from "./card.js" */

/** @param {Entered | BareCard} card */
const isWalk = (card) => "walk" in card && card.walk;

/** @param {Entered | BareCard} card @param {boolean} withHighlight */
export function cardFace(card, withHighlight) {
  const { points, icons } = isWalk(card) && card.points === null ? figures.walk : card;
  const shown = { ...card, points: points ?? 0, icons };
  return [
    topEdge(shown, isWalk(card) && mark("walk")),
    "name" in card && card.name && h("bdi.japan-name", card.name),
    withHighlight && hasHighlight(card) && h("span.japan-highlight", formula(shown)),
  ];
}

/** @param {string} thing @param {number} n */
const some = (thing, n) =>
  n
    ? msgAs("a number of one icon", "{n} {icon}", { n, icon: thingName(thing) })
    : msg("no {icon}", { icon: thingName(thing) });

/** @param {string} things @param {boolean} today */
const thatDay = (things, today) =>
  today ? msgAs("counted on one day's cards", "{things} today", { things }) : things;

/** @param {import("../types.js").Need} need */
function needed({ thing, number, at_most: atMost, today }) {
  const things = some(thing, number);
  return thatDay(atMost && number ? msg("at most {things}", { things }) : things, today);
}

/** @param {Entered | BareCard} card */
export function bonusWords({ reward }) {
  const gives = [
    ...(reward.points ? [points(reward.points)] : []),
    ...reward.rates.map(({ points: worth, things, today }) => {
      const set = listing(things.map(([thing, n]) => (n > 1 ? some(thing, n) : thingName(thing))));
      return msg("{worth} per {thing}", { worth, thing: thatDay(set, today) });
    }),
    ...reward.grants.map((gift) => some(gift, 1)),
  ];
  return commas(gives) || msg("nothing");
}

/** @param {Entered | BareCard} card */
export const requirementWords = ({ clauses }) =>
  commas(clauses.map((clause) => clause.map(needed).reduce((a, b) => msg("{a} or {b}", { a, b }))));

/** @param {Entered | BareCard} card */
const highlight = (card) =>
  highlightWords({ ...card, needs: requirementWords(card), gives: bonusWords(card) });

/** What `cardFace` shows. @param {Entered | BareCard} card @param {boolean} withHighlight */
export function cardWords(card, withHighlight) {
  const top = commas([
    ...(isWalk(card) ? [nameOf("walk")] : []),
    ...("name" in card && card.name ? [card.name] : []),
    nameOf(card.city),
    ...(card.points === null ? [] : [points(card.points)]),
    ...card.icons.map(thingName),
  ]);
  return withHighlight && hasHighlight(card) ? andHighlight(top, highlight(card)) : top;
}
