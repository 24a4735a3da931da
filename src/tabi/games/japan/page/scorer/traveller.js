// A week as the scorer page holds it, and the trip file that it becomes.
import { recall, remember } from "/static/shared/storage.js";
import { figures } from "../figures.js";

/** @import { BareCard } from "../card.js" */
/** @import { ScoredWeek, Tokens } from "../types.js" */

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
  requires: [],
  reward: { points: 0, per: [], grants: [] },
  walk: false,
  face: null,
});

/** @param {Entered} card */
export const isEntered = (card) => (card.walk && !card.proposed) || card.points !== null;

/** @param {Entered | BareCard} card */
export const hasHighlight = ({ requires, reward }) =>
  requires.length + reward.points + reward.per.length + reward.grants.length > 0;

/** A highlight in the syntax of a trip file. @param {Entered} card */
function spelledHighlight({ requires, reward }) {
  const gives = [
    reward.points > 0 && `${reward.points} points`,
    ...reward.per.map(([each, things]) => `${each} per (${things.join(" + ")})`),
    ...reward.grants.map((gift) => `1 ${gift}`),
  ];
  return {
    requires: requires.map(([thing, least]) => `${least || "no"} ${thing}`).join(", "),
    reward: gives.filter(Boolean).join(", "),
  };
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
    const { points, icons, requires, reward } = card ?? blank(city);
    const named = given ? { name: given } : {};
    traveller.days[day].push({ city, points, icons, requires, reward, walk, face: card && face, ...named });
  }
  return traveller;
}

/** The cards entered on this device, the latest first. @returns {BareCard[]} */
export const remembered = () => recall("japan.cards", []);

/** @param {Entered} card */
export function rememberCard(card) {
  const { city, points, icons, requires, reward } = card;
  if (points === null || card.walk) return;
  const bare = { city, points, icons, requires, reward };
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
