// What this device keeps for each table has a limit. The seat of an unfinished game is never dropped.
import { currentId, recall, remember, storageOf } from "/static/shared/storage.js";
import { heldSeats } from "./seats.js";

/** @import { Summary } from "/static/shared/transport-types.js" */

const TABLES_KEPT = 200;
const MARK = /^(?:seen|read|dismissed|claim)\.(\w+)$/;

/** Keep how far the player has read only for the tables that were last opened. @param {string} table */
export function noteOpened(table) {
  const { keys, forget } = storageOf(currentId());
  const marks = keys().flatMap(
    (key) =>
      MARK.exec(key)
        ?.slice(1)
        .map((id) => ({ key, id })) ?? [],
  );
  const newestFirst = new Set([table, ...recall("opened", []), ...marks.map(({ id }) => id)]);
  const kept = [...newestFirst].slice(0, TABLES_KEPT);
  for (const { key, id } of marks) if (!kept.includes(id)) forget(key);
  remember("opened", kept);
}

/** A game on the person's list stays there without its seat's own token. @param {Summary[]} listed */
export function pruneSeats(listed) {
  const seats = heldSeats();
  const ended = listed.filter(({ table, status }) => status === "over" && seats[table] && !seats[table].over);
  if (!ended.length) return;
  for (const { table } of ended) seats[table].over = true;
  const finished = Object.entries(seats).filter(([, { over }]) => over);
  for (const [table] of finished.sort(([, a], [, b]) => b.seen - a.seen).slice(TABLES_KEPT))
    delete seats[table];
  remember("seats", seats);
}
