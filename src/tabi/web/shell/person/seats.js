// The seats that a person holds on this device by tokens of their own, their addresses, and the player's name.

import { ApiError } from "/static/shared/errors.js";
import { pageAddress } from "/static/shared/files.js";
import { everyone, me, myToken, newId, PERSON_TOKEN } from "/static/shared/person.js";
import { saved } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { goTo } from "../in-place.js";

/** @import { ShownTable } from "/static/shared/api-types.js" */
/** @import { Held } from "/static/shared/storage.js" */

const AT_ONCE = 5;

/** A tab's own seat comes first, so that two tabs can hold two seats of one table. @param {string} table */
export const tokenFor = (table) =>
  [saved.seat(table).get(), saved.seats.get()[table]?.token].find(
    (token) => token && !PERSON_TOKEN.test(token),
  ) ?? null;

/** @param {string} table @param {string} token @returns {boolean} Whether it will outlive this page. */
export function keepSeat(table, token) {
  if (token === myToken()) return saved.token.set(token) || saved.token.outlivesPage();
  if (PERSON_TOKEN.test(token)) return false;
  const held = saved.seats.get();
  /** @type {Partial<Held>} */
  const kept = held[table];
  const inTab = saved.seat(table).set(token);
  return saved.seats.set({ ...held, [table]: { token, ...kept, seen: Date.now() } }) || inTab;
}

/** @param {string} table @param {string} token */
export function forgetSeat(table, token) {
  const { [table]: held, ...others } = saved.seats.get();
  if (saved.seat(table).get() === token) saved.seat(table).set(null);
  if (held?.token === token) saved.seats.set(others);
}

/** The private address of a seat. A browser never sends what follows the `#`.
 * @param {string} table @param {string} token */
export const seatPath = (table, token) => `/t/${table}#seat=${token}`;

/** Where the browser stores nothing, the address carries the seat.
 * @param {string} table @param {string | null} token */
export function goToSeat(table, token) {
  goTo(pageAddress(!token || keepSeat(table, token) ? `/t/${table}` : seatPath(table, token)));
}

/** The seats that this server does not have. They are kept: it may be on another database today. */
const missing = new Set();

/** Make each held seat the person's own, so that it is on their list and their link carries it.
 * @returns {Promise<boolean>} Whether none has to be tried again. */
export async function adoptHeldSeats(person = me()) {
  const waiting = Object.entries(saved.seats.get(person.id)).filter(
    ([table, { token, adopted }]) => !adopted && !missing.has(table + token) && !PERSON_TOKEN.test(token),
  );
  let whole = true;
  /** @param {[string, Held]} entry */
  async function adopt([table, { token }]) {
    try {
      await transport.ask("adopt", { table, token }, person.token);
      const held = saved.seats.get(person.id);
      if (held[table]) saved.seats.set({ ...held, [table]: { ...held[table], adopted: true } }, person.id);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.passing) whole = false;
      else missing.add(table + token);
    }
  }
  while (waiting.length) await Promise.all(waiting.splice(0, AT_ONCE).map(adopt));
  return whole;
}

/** Replacing a link ends the tokens of the seats that it carried. @param {string} id */
export function dropAdoptedSeats(id) {
  const held = saved.seats.get(id);
  const adopted = Object.keys(held).filter((table) => held[table].adopted);
  for (const table of adopted) {
    delete held[table];
    saved.seat(table).forget(id);
  }
  if (adopted.length) saved.seats.set(held, id);
}

/** When a sign-in link was opened, an earlier release kept the last person's token as that of each of their
 * seats. They become a person on this device again, even past its limit, so that no seat is lost. */
export function separatePeople() {
  for (const [table, { token }] of Object.entries(saved.seats.get())) {
    if (!PERSON_TOKEN.test(token)) continue;
    const id = everyone().find((each) => each.token === token)?.id ?? newId();
    const beside = saved.beside.get()[table];
    const isKept =
      saved.token.set(token, id) &&
      (!beside || saved.beside.set({ ...saved.beside.get(id), [table]: beside }, id));
    if (isKept) forgetSeat(table, token);
    // The device had one name for both of them.
    const listed = saved.tables.get().find((each) => each.table === table);
    const name = listed?.seats[listed.seat ?? -1]?.name;
    if (isKept && name && name === saved.name.get() && saved.name.set(name, id)) saved.name.set(null);
  }
}

/** @param {ShownTable} table @param {number} step */
export const replayPath = (table, step) =>
  pageAddress(`/replay?table=${table.table}&seat=${table.seat ?? ""}&step=${step}`);

/** @param {string} typed @returns {string} The name to sit down with. */
export function useName(typed) {
  if (typed.trim()) saved.name.set(typed.trim());
  return typed.trim() || msg("Traveller");
}
