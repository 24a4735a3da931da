// The solo scores that this device keeps.
import { recall, remember } from "/static/shared/storage.js";

/** @import { ServedTable } from "/static/shared/types.js" */
/** @typedef {{table: string, score: number, day: string, daily: boolean}} Score */

const BEST_KEPT = 5;

/** @param {string} game @returns {Score[]} Best first. */
export const bestScores = (game) => recall(`best.${game}`, []);

/** The score of the last deal of the day that was finished here. @param {string} game */
export const lastDaily = (game) => recall(`daily.${game}`, /** @type {Score | null} */ (null));

export const today = () => new Date().toISOString().slice(0, 10);

/** Note a finished solo game. One with the player's own cards, a bot's moves or a second try proves nothing.
 * @param {Pick<ServedTable, "table" | "game" | "seat" | "seats" | "options" | "stood_in" | "daily" | "practice" | "result">} table */
export function noteScore(table) {
  if (!table.result || table.seat === null || table.seats.length > 1 || table.practice) return;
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
