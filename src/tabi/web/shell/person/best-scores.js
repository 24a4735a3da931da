// The solo scores that this device keeps for each person.
import { recall, remember, storageOf } from "/static/shared/storage.js";
import { locale } from "/static/shared/words.js";

/** @import { ServedTable } from "/static/shared/types.js" */
/**
 * `finished` is in seconds since 1970, once it is known. `day` is a daily challenge's date. An earlier release
 * gave every score a `day`: that on which the device first saw the game.
 * @typedef {{table: string, score: number, daily: boolean, day: string | null, finished?: number | null}} Score
 */

const BEST_KEPT = 5;

/** @param {string} game @returns {Score[]} Best first. */
export const bestScores = (game) => recall(`best.${game}`, []);

/** The score of the last daily challenge that was finished here. @param {string} game */
export const lastDaily = (game) => recall(`daily.${game}`, /** @type {Score | null} */ (null));

export const today = () => new Date().toISOString().slice(0, 10);

/** In the reader's time zone, apart from a daily challenge's own date. Empty until it is known.
 * @param {Score} score */
export function dateOf({ daily, day, finished }) {
  if (finished && !daily)
    return new Date(finished * 1000).toLocaleDateString(locale(), { dateStyle: "medium" });
  return day ? new Date(day).toLocaleDateString(locale(), { dateStyle: "medium", timeZone: "UTC" }) : "";
}

/** @param {string} game @param {Score} entry */
function keepScore(game, entry) {
  const before = bestScores(game);
  const isKnown = before.some(({ table }) => table === entry.table);
  const dated = before.map((each) => (each.table === entry.table && entry.finished ? entry : each));
  const after = (isKnown ? dated : [...before, entry])
    .toSorted((a, b) => b.score - a.score)
    .slice(0, BEST_KEPT);
  if (JSON.stringify(after) !== JSON.stringify(before)) remember(`best.${game}`, after);
  if (!entry.daily || !entry.day) return;
  const last = lastDaily(game);
  if (!last?.day || entry.day > last.day || (entry.day === last.day && entry.score > last.score))
    remember(`daily.${game}`, entry);
}

/** Note a finished solo game. One with the player's own cards, a bot's moves or a second try proves nothing.
 * @param {Pick<ServedTable, "table" | "game" | "seat" | "seats" | "options" | "stood_in" | "daily" | "practice" | "result">} table
 * @param {number | null} finished */
export function noteScore(table, finished) {
  if (!table.result || table.seat === null || table.seats.length > 1 || table.practice) return;
  if (Object.values(table.options).includes("custom") || table.stood_in?.length) return;
  const [score] = table.result.scores;
  keepScore(table.game, { table: table.table, score, daily: !!table.daily, day: table.daily, finished });
}

/** Add another person's scores to those of whoever is using the device. @param {string} id */
export function takeScoresOf(id) {
  const theirs = storageOf(id);
  for (const key of theirs.keys()) {
    const [, game] = /^(?:best|daily)\.(.+)$/.exec(key) ?? [];
    if (game) for (const entry of [theirs.recall(key, [])].flat()) keepScore(game, entry);
  }
}
