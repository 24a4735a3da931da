// What this device keeps for each table has a limit. The seat of an unfinished game is never dropped.
import { saved } from "/static/shared/storage.js";

/** @import { Summary } from "/static/shared/api-types.js" */

const TABLES_KEPT = 200;
const MARKS = [saved.seen, saved.read, saved.dismissed, saved.claim];

/** Keep how far the player has read only for the tables that were last opened. @param {string} table */
export function noteOpened(table) {
  const newestFirst = new Set([table, ...saved.opened.get(), ...MARKS.flatMap((mark) => mark.ids())]);
  const kept = [...newestFirst].slice(0, TABLES_KEPT);
  for (const mark of MARKS) for (const id of mark.ids()) if (!kept.includes(id)) mark(id).forget();
  saved.opened.set(kept);
}

/** A game on the person's list stays there without its seat's own token. @param {Summary[]} listed */
export function pruneSeats(listed) {
  const seats = saved.seats.get();
  const ended = listed.filter(({ table, status }) => status === "over" && seats[table] && !seats[table].over);
  if (!ended.length) return;
  for (const { table } of ended) seats[table].over = true;
  const finished = Object.entries(seats).filter(([, { over }]) => over);
  for (const [table] of finished.sort(([, a], [, b]) => b.seen - a.seen).slice(TABLES_KEPT))
    delete seats[table];
  saved.seats.set(seats);
}
