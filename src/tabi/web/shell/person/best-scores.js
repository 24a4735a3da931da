// The solo scores that this device keeps for each person.

import { saved } from "/static/shared/storage.js";
import { locale } from "/static/shared/words.js";

/** @import { ShownTable } from "/static/shared/api-types.js" */
/** @import { Score } from "/static/shared/storage.js" */

const BEST_KEPT = 5;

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
  const before = saved.best(game).get();
  const isKnown = before.some(({ table }) => table === entry.table);
  const dated = before.map((each) => (each.table === entry.table && entry.finished ? entry : each));
  const after = (isKnown ? dated : [...before, entry])
    .toSorted((a, b) => b.score - a.score)
    .slice(0, BEST_KEPT);
  if (JSON.stringify(after) !== JSON.stringify(before)) saved.best(game).set(after);
  if (!entry.daily || !entry.day) return;
  const last = saved.daily(game).get();
  if (!last?.day || entry.day > last.day || (entry.day === last.day && entry.score > last.score))
    saved.daily(game).set(entry);
}

/** Note a finished solo game. One with the player's own cards, a bot's moves or a second try proves nothing.
 * @param {Pick<ShownTable, "table" | "game" | "seat" | "seats" | "options" | "stood_in" | "daily" | "practice" | "result">} table
 * @param {number | null} finished */
export function noteScore(table, finished) {
  if (!table.result || table.seat === null || table.seats.length > 1 || table.practice) return;
  if (Object.values(table.options).includes("custom") || table.stood_in?.length) return;
  const [score] = table.result.scores;
  keepScore(table.game, { table: table.table, score, daily: !!table.daily, day: table.daily, finished });
}

/** Add another person's scores to those of whoever is using the device. @param {string} id */
export function takeScoresOf(id) {
  for (const kind of [saved.best, saved.daily])
    for (const game of kind.ids(id))
      for (const entry of [kind(game).get(id) ?? []].flat()) keepScore(game, entry);
}
