// The seats that this device holds, their addresses, and the player's name.
import { recall, remember } from "/static/shared/storage.js";
import { msg } from "/static/shared/words.js";

/** @import { ServedTable } from "/static/shared/types.js" */
/** @typedef {{token: string, seen: number}} Held */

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

/** @param {ServedTable} table @param {number} step */
export const replayPath = (table, step) =>
  `/replay?table=${table.table}&seat=${table.seat ?? ""}&step=${step}`;

export const myName = () => recall("name", "");

/** @param {string} typed @returns {string} The name to sit down with. */
export function useName(typed) {
  if (typed.trim()) remember("name", typed.trim());
  return typed.trim() || msg("Traveller");
}
