// The seats that this device holds, and the player's name and best scores.
import { recall, remember } from "/static/shared/storage.js";

/** @import { ServedTable } from "/static/shared/types.js" */
/** @typedef {{token: string, seen: number}} Held */
/** @typedef {{table: string, score: number, day: string, daily: boolean}} Score */

const BEST_KEPT = 5;

/** @returns {Record<string, Held>} */
export const heldSeats = () => recall("seats", {});

/** A tab's own seat comes first, so that two tabs can hold two seats of one table. @param {string} table */
export const tokenFor = (table) =>
  recall(`seat.${table}`, /** @type {string | null} */ (null), "sessionStorage") ??
  heldSeats()[table]?.token ??
  null;

/** @param {string} table @param {string} token @returns {boolean} Whether the browser kept it. */
export function keepSeat(table, token) {
  const held = heldSeats();
  const inTab = remember(`seat.${table}`, token, "sessionStorage");
  return (
    remember("seats", { ...held, [table]: { token: held[table]?.token ?? token, seen: Date.now() } }) || inTab
  );
}

/** @param {string} table @param {string} token */
export function forgetSeat(table, token) {
  const { [table]: held, ...others } = heldSeats();
  if (tokenFor(table) === token) remember(`seat.${table}`, null, "sessionStorage");
  if (held?.token === token) remember("seats", others);
}

/** The private address of a seat. A browser never sends what follows the `#`.
 * @param {string} table @param {string} token */
export const seatPath = (table, token) => `/t/${table}#seat=${token}`;

export const myName = () => recall("name", "");

/** @param {string} typed @returns {string} The name to sit down with. */
export function useName(typed) {
  if (typed.trim()) remember("name", typed.trim());
  return typed.trim() || "Traveller";
}

/** @param {string} game @returns {Score[]} Best first. */
export const bestScores = (game) => recall(`best.${game}`, []);

/** The score of the last deal of the day that was finished here. @param {string} game */
export const lastDaily = (game) => recall(`daily.${game}`, /** @type {Score | null} */ (null));

export const today = () => new Date().toISOString().slice(0, 10);

/** Note a finished solo game. One with the player's own cards, or a bot's moves, proves nothing.
 * @param {ServedTable} table */
export function noteScore(table) {
  if (!table.result || table.seat === null || table.seats.length > 1) return;
  if (Object.values(table.options).includes("custom") || table.stood_in?.length) return;
  const best = bestScores(table.game);
  const entry = {
    table: table.table,
    score: table.result.scores[0],
    day: table.daily ?? today(),
    daily: !!table.daily,
  };
  if (!best.some((other) => other.table === entry.table)) {
    remember(`best.${table.game}`, [...best, entry].sort((a, b) => b.score - a.score).slice(0, BEST_KEPT));
  }
  const last = lastDaily(table.game);
  const newer = !last || entry.day > last.day || (entry.day === last.day && entry.score > last.score);
  if (entry.daily && newer) remember(`daily.${table.game}`, entry);
}
