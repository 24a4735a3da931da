// A week as the scorer page holds it, and the trip file that it becomes.
import { recall, remember } from "/static/shared/storage.js";
import { figures } from "../figures.js";

/** @import { BareCard } from "../card.js" */
/** @import { Need, Rate, ScoredWeek, Tokens } from "../types.js" */

/**
 * A walk whose `points` are null is one whose card is not known. One that is `proposed` is the page's guess, until a tap takes it up.
 * @typedef {Omit<BareCard, "points"> & {points: number | null, walk: boolean, face: string | null, name?: string, proposed?: boolean}} Entered
 */
/** @typedef {{name: string, days: Entered[][], tokens: Tokens}} Traveller */

const MOST_REMEMBERED = 300;

/** @param {string} name @returns {Traveller} */
export const newTraveller = (name) => ({
  name,
  days: figures.days.map(() => []),
  tokens: { luxury_trains: 0, wilds: 0, research: 0, mood_bonuses: 0 },
});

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
function spelledHighlight(card) {
  const { points, rates, grants } = card.reward;
  const gives = [
    points !== 0 && `${points} points`,
    ...rates.map(spelledRate),
    ...grants.map((gift) => `1 ${gift}`),
  ];
  const clauses = card.clauses.map((clause) => clause.map(spelledNeed).join(" or "));
  return { requires: clauses.join(", "), reward: gives.filter(Boolean).join(", ") };
}

/** @param {Entered} card */
function spelled(card) {
  const { city, points, icons, walk, face, name } = card;
  if (points === null) return { walk: city };
  const cells = { name, face: walk && face, icons: icons.join(" "), ...spelledHighlight(card) };
  const filled = Object.entries(cells).filter(([, text]) => text);
  return { [walk ? "walk" : "city"]: city, points, ...Object.fromEntries(filled) };
}

/** @param {Traveller} traveller */
export const tripFile = ({ name, days, tokens }) => ({
  name,
  days: days.map((cards) => cards.filter(isEntered).map(spelled)),
  ...tokens,
});

/** From the server's reading of a trip file. @param {string} name @param {ScoredWeek} answer @returns {Traveller} */
export function fromAnswer(name, { stops, tokens }) {
  const traveller = { ...newTraveller(name), tokens };
  for (const { day, card, walk, given_city: city, given_face: face, given_name: given } of stops) {
    const { points, icons, clauses, reward } = card ?? blank(city);
    const named = given ? { name: given } : {};
    const printed = { city, points, icons, clauses, reward };
    traveller.days[day].push({ ...printed, walk, face: card && face, ...named });
  }
  return traveller;
}

/** The cards entered on this device, the latest first. @returns {BareCard[]} */
export const remembered = () => recall("japan.cards", []).map(upgraded);

/** @param {Entered} card */
export function rememberCard(card) {
  const { city, points, icons, clauses, reward } = card;
  if (points === null || card.walk) return;
  const bare = { city, points, icons, clauses, reward };
  const top = (/** @type {BareCard} */ one) => `${one.city} ${one.points} ${one.icons}`;
  const known = remembered();
  const twins = known.filter((other) => top(other) === top(bare));
  if (!hasHighlight(card) && twins.length) return;
  // A card whose highlight is now known replaces the same card without one.
  const outdated = twins.filter(
    (twin) => !hasHighlight(twin) || JSON.stringify(twin) === JSON.stringify(bare),
  );
  remember(
    "japan.cards",
    [bare, ...known.filter((other) => !outdated.includes(other))].slice(0, MOST_REMEMBERED),
  );
}
