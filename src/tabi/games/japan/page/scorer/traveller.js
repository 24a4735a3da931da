// A week as the scorer page holds it, and the trip file that it becomes.
import { blank, isEntered, spelledHighlight } from "../editor/card.js";
import { figures } from "../figures.js";

/** @import { Entered, Row } from "../editor/card.js" */
/** @import { ScoredWeek, Tokens } from "../types.js" */
/**
 * @typedef {object} Traveller
 * @property {string} name
 * @property {Entered[][]} days
 * @property {Tokens} tokens
 * @property {string | null} [agent] The level of the travel agent, if this is the agent.
 * @property {boolean} [byTotals] Whether the column is `totals`, and not worked out from the cards.
 * @property {(number | null)[]} [totals] The scorepad's rows.
 * @property {number | null} [spaces] Moved on the Experience Tracks, for breaking a tie.
 * @property {string} [id] Of its column on a shared scorepad.
 * @property {Row[]} [found] The named cards that the shared scorepad's owner did not have.
 */

/** @param {string} name @returns {Traveller} */
export const newTraveller = (name) => ({
  name,
  days: figures.days.map(() => []),
  tokens: { luxury_trains: 0, wilds: 0, research: 0, mood_bonuses: 0 },
});

/** @param {Entered} card */
function spelled(card) {
  const { city, points, icons, walk, face, name } = card;
  if (points === null) return { walk: city };
  const cells = { name: name?.trim(), face: walk && face, icons: icons.join(" "), ...spelledHighlight(card) };
  const filled = Object.entries(cells).filter(([, text]) => text);
  return { [walk ? "walk" : "city"]: city, points, ...Object.fromEntries(filled) };
}

/** @param {Traveller} traveller */
export const tripFile = ({ name, days, tokens, agent }) => ({
  name,
  days: days.map((cards) => cards.filter(isEntered).map(spelled)),
  ...(agent ? { agent } : tokens),
});

/** From the server's reading of a trip file. @param {string} name @param {ScoredWeek} answer @returns {Traveller} */
export function fromAnswer(name, { stops, tokens, agent }) {
  const traveller = { ...newTraveller(name), tokens, agent };
  for (const { day, card, walk, given_city: city, given_face: face, given_name: given } of stops) {
    const { points, icons, clauses, reward } = card ?? blank(city);
    const named = given ? { name: given } : {};
    const printed = { city, points, icons, clauses, reward };
    traveller.days[day].push({ ...printed, walk, face: card && face, ...named });
  }
  return traveller;
}
