// The seats that this device holds by tokens of their own, their addresses, and the player's name.

import { ApiError } from "/static/shared/errors.js";
import { pageAddress } from "/static/shared/files.js";
import { toast } from "/static/shared/notices.js";
import { keepToken, myToken, newToken } from "/static/shared/person.js";
import { recall, remember } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";

/** @import { ServedTable } from "/static/shared/types.js" */
/** @typedef {{token: string, seen: number, adopted?: boolean, over?: boolean}} Held */

const AT_ONCE = 5;

/** @returns {Record<string, Held>} */
export const heldSeats = () => recall("seats", {});

/** A tab's own seat comes first, so that two tabs can hold two seats of one table. @param {string} table */
export const tokenFor = (table) =>
  recall(`seat.${table}`, /** @type {string | null} */ (null), "sessionStorage") ??
  heldSeats()[table]?.token ??
  null;

/** @param {string} table @param {string} token @returns {boolean} Whether the browser kept it. */
export function keepSeat(table, token) {
  if (token === myToken()) return keepToken(token);
  const held = heldSeats();
  /** @type {Partial<Held>} */
  const kept = held[table];
  const inTab = remember(`seat.${table}`, token, "sessionStorage");
  return remember("seats", { ...held, [table]: { token, ...kept, seen: Date.now() } }) || inTab;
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

/** Where the browser stores nothing, the address carries the seat.
 * @param {string} table @param {string | null} token */
export function goToSeat(table, token) {
  location.assign(pageAddress(!token || keepSeat(table, token) ? `/t/${table}` : seatPath(table, token)));
}

/** The tables that this server does not have. Their seats are kept: it may be on another database today. */
const missing = new Set();

/** Make each held seat the person's own, so that it is on their list and their link carries it.
 * @returns {Promise<boolean>} Whether none has to be tried again. */
export async function adoptHeldSeats() {
  const waiting = Object.entries(heldSeats()).filter(
    ([table, { adopted }]) => !adopted && !missing.has(table),
  );
  let whole = true;
  /** @param {[string, Held]} entry */
  async function adopt([table, { token }]) {
    try {
      await transport.ask("adopt", { table, token });
      remember("seats", { ...heldSeats(), [table]: { ...heldSeats()[table], adopted: true } });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.passing) whole = false;
      else missing.add(table);
    }
  }
  while (waiting.length) await Promise.all(waiting.splice(0, AT_ONCE).map(adopt));
  return whole;
}

/** The person's token has been replaced: here, with the answer lost, or on another device.
 * @returns {boolean} Whether it was elsewhere, so that this device now holds nothing. */
export function startAfresh() {
  const asked = recall("me.next", "");
  remember("me.next", null);
  keepToken(asked || newToken());
  if (!asked) toast(msg("Your private link was replaced on another device. Open the new one here."));
  return !asked;
}

/** @param {ServedTable} table @param {number} step */
export const replayPath = (table, step) =>
  pageAddress(`/replay?table=${table.table}&seat=${table.seat ?? ""}&step=${step}`);

export const myName = () => recall("name", "");

/** @param {string} typed @returns {string} The name to sit down with. */
export function useName(typed) {
  if (typed.trim()) remember("name", typed.trim());
  return typed.trim() || msg("Traveller");
}
