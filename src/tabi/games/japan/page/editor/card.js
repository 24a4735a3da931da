// A card as it is entered, and the row of a deck file that it becomes.
/** @import { BareCard } from "../card.js" */
/** @import { Need, Rate } from "../types.js" */

/**
 * A walk whose `points` are null is one whose card is not known. One that is `proposed` is the page's guess, until a tap takes it up.
 * @typedef {Omit<BareCard, "points"> & {points: number | null, walk?: boolean, face?: string | null, proposed?: boolean,
 *   name?: string, deck?: string, text?: string, scene?: string}} Entered
 */
/** @typedef {Record<string, string>} Row */

/** @param {string} city @returns {Entered} */
export const blank = (city) => ({
  city,
  points: null,
  icons: [],
  clauses: [],
  reward: { points: 0, rates: [], grants: [] },
  walk: false,
  face: null,
});

/** At least so many, or none at all for 0. @param {string} thing @param {number} number @returns {Need} */
export const needOf = (thing, number) => ({ thing, number, at_most: !number, today: false });

/** @param {number} points @param {string[]} things One of each makes a set. @returns {Rate} */
export const rateOf = (points, things) => ({
  points,
  things: things.map((thing) => [thing, 1]),
  today: false,
});

/** A stored card in today's form. Earlier versions kept its simple parts in `requires` and `reward.per`.
 * @param {any} stored */
export function upgraded({ requires, ...card }) {
  if (!requires) return card;
  const { clauses = [], reward, ...rest } = card;
  const needs = requires.map((/** @type {[string, number]} */ need) => [needOf(...need)]);
  const rates = reward.per.map((/** @type {[number, string[]]} */ rate) => rateOf(...rate));
  return {
    ...rest,
    clauses: [...needs, ...clauses],
    reward: { points: reward.points, rates: [...rates, ...(reward.rates ?? [])], grants: reward.grants },
  };
}

/** @param {Entered} card */
export const isEntered = (card) => (card.walk && !card.proposed) || card.points !== null;

/** @param {Entered | BareCard} card */
export const hasHighlight = (card) =>
  !!(card.clauses.length || card.reward.points || card.reward.rates.length || card.reward.grants.length);

/** @param {Need} need */
const spelledNeed = ({ thing, number, at_most: atMost, today }) =>
  `${atMost ? (number ? `at most ${number}` : "no") : number} ${thing}${today ? " today" : ""}`;

/** @param {Rate} rate */
function spelledRate({ points, things, today }) {
  const set = things.map(([thing, number]) => (number > 1 ? `${number} ${thing}` : thing)).join(" + ");
  return `${points} per (${set})${today ? " today" : ""}`;
}

/** A highlight in the syntax of a trip file. @param {Entered} card */
export function spelledHighlight(card) {
  const { points, rates, grants } = card.reward;
  const gives = [
    points !== 0 && `${points} points`,
    ...rates.map(spelledRate),
    ...grants.map((gift) => `1 ${gift}`),
  ];
  const clauses = card.clauses.map((clause) => clause.map(spelledNeed).join(" or "));
  return { requires: clauses.join(", "), reward: gives.filter(Boolean).join(", ") };
}

/** With no empty cells. @param {Entered} card @returns {Row} */
export function rowOf(card) {
  const { name, city, points, icons, text, scene } = card;
  const deck = city === "either" ? (card.deck ?? "tokyo") : city;
  const cells = { name: name?.trim(), deck, city, points: `${points}`, icons: icons.join(" "), text, scene };
  return Object.fromEntries(
    Object.entries({ ...cells, ...spelledHighlight(card) }).flatMap(([column, cell]) =>
      cell ? [[column, cell]] : [],
    ),
  );
}

/** Whether `known` says all that `card` does, which may lack its name or its highlight.
 * @param {Entered} known @param {Entered} card */
export function covers(known, card) {
  const [all, some] = [rowOf(known), rowOf(card)];
  const columns = [
    "city",
    "points",
    "icons",
    ...(some.name ? ["name"] : []),
    ...(hasHighlight(card) ? ["requires", "reward"] : []),
  ];
  return columns.every((column) => all[column] === some[column]);
}
