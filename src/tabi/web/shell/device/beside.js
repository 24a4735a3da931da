// The seats of the other people who play on this device. Each has a token of its own, which is kept here.
import { ApiError } from "/static/shared/errors.js";
import { saved } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { noRoom, requireRoom } from "../person/full-storage.js";
import { connect } from "../table/connection.js";

/** @import { Beside } from "/static/shared/storage.js" */

const TABLES_KEPT = 200;

/** @param {string} table @returns {Beside[]} */
export const besideAt = (table) => saved.beside.get()[table] ?? [];

const cannotShare = () =>
  msg("Tabi cannot save the other players' seats. Free up some space before sharing this device.");

/** Call it before anyone is seated. A seat that was not saved would be lost, and its curtain with it. */
export const requireRoomBeside = () => requireRoom(cannotShare());

/** @param {string} table @param {Beside[]} seats @returns {boolean} Whether the browser stored them. */
function store(table, seats) {
  const others = Object.entries(saved.beside.get()).filter(([id]) => id !== table);
  const kept = Object.fromEntries(others.slice(1 - TABLES_KEPT));
  return saved.beside.set(seats.length ? { ...kept, [table]: seats } : kept);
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

/** @param {string} table @param {string | null} token */
const without = (table, token) => besideAt(table).filter((each) => each.token !== token);

/** @param {string} table @param {string | null} token */
export const forgetBeside = (table, token) => store(table, without(table, token));

/** Seat one more person. @param {string} table @param {string} name */
export async function seatBeside(table, name) {
  requireRoomBeside();
  const { token = "", seat } = await transport.askTable({ table, token: null }, "takeSeat", { name });
  if (store(table, [...without(table, token), { token, seat: null }])) return;
  // Another tab has used up the room meanwhile.
  await transport.askTable({ table, token }, "freeSeat", { seat });
  forgetBeside(table, token);
  throw noRoom(cannotShare());
}

/** A connection for each of them. A seat that has been freed is forgotten. @param {string} id */
export async function connectBeside(id) {
  async function fetchFor(/** @type {Beside} */ { token }) {
    try {
      return [await connect(id, token, true)];
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
      forgetBeside(id, token);
      return [];
    }
  }
  return (await Promise.all(besideAt(id).map(fetchFor))).flat();
}
