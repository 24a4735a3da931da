// The seats of the other people who play on this device. Each has a token of its own, which is kept here.
import { ApiError } from "/static/shared/errors.js";
import { recall, remember } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { noRoom, requireRoom } from "../person/full-storage.js";

/** @import { ServedTable } from "/static/shared/types.js" */
/** @typedef {{token: string, seat: number | null}} Beside The seat is only for the home page's list. */
/** @typedef {{token: string, table: ServedTable}} Seen */

const TABLES_KEPT = 200;

/** @returns {Record<string, Beside[]>} */
const everywhere = () => recall("beside", {});

/** @param {string} table @returns {Beside[]} */
export const besideAt = (table) => everywhere()[table] ?? [];

const cannotShare = () =>
  msg("Tabi cannot save the other players' seats, so this device cannot be shared until it has room.");

/** Call it before anyone is seated. A seat that was not saved would be lost, and its curtain with it. */
export const requireRoomBeside = () => requireRoom(cannotShare());

/** @param {string} table @param {Beside[]} seats @returns {boolean} Whether the browser stored them. */
function store(table, seats) {
  const others = Object.entries(everywhere()).filter(([id]) => id !== table);
  const kept = Object.fromEntries(others.slice(1 - TABLES_KEPT));
  return remember("beside", seats.length ? { ...kept, [table]: seats } : kept);
}

/** It throws if they could not be saved. @param {string} table @param {Beside[]} seats */
export function keepBeside(table, seats) {
  if (!store(table, seats)) throw noRoom(cannotShare());
}

/** @param {string} table @param {(token: string) => number | null | undefined} seatFor */
export function noteSeatsBeside(table, seatFor) {
  const seats = besideAt(table).map(({ token, seat }) => ({ token, seat: seatFor(token) ?? seat }));
  if (JSON.stringify(seats) !== JSON.stringify(besideAt(table))) store(table, seats);
}

/** @param {string} table @param {string} token */
const without = (table, token) => besideAt(table).filter((each) => each.token !== token);

/** @param {string} table @param {string} token */
export const forgetBeside = (table, token) => store(table, without(table, token));

/** Seat one more person. @param {string} table @param {string} name */
export async function seatBeside(table, name) {
  requireRoomBeside();
  const { token, seat } = await transport.askTable({ table, token: null }, "takeSeat", { name });
  if (store(table, [...without(table, token), { token, seat: null }])) return;
  // Another tab has used up the room meanwhile.
  await transport.askTable({ table, token }, "freeSeat", { seat });
  forgetBeside(table, token);
  throw noRoom(cannotShare());
}

/** The table as each of them sees it. A seat that has been freed is forgotten.
 * @param {string} id @returns {Promise<Seen[]>} */
export async function tablesBeside(id) {
  async function fetchFor(/** @type {Beside} */ { token }) {
    try {
      return [{ token, table: await transport.askTable({ table: id, token }, "table") }];
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
      forgetBeside(id, token);
      return [];
    }
  }
  return (await Promise.all(besideAt(id).map(fetchFor))).flat();
}
