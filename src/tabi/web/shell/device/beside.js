// The seats of the other people who play on this device. Each has a token of its own, which is kept here.
import { ApiError } from "/static/shared/errors.js";
import { recall, remember } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";

/** @import { ServedTable } from "/static/shared/types.js" */
/** @typedef {{token: string, seat: number | null}} Beside The seat is only for the home page's list. */
/** @typedef {{token: string, table: ServedTable}} Seen */

const TABLES_KEPT = 200;

/** @returns {Record<string, Beside[]>} */
const everywhere = () => recall("beside", {});

/** @param {string} table @returns {Beside[]} */
export const besideAt = (table) => everywhere()[table] ?? [];

/** @param {string} table @param {Beside[]} seats */
export function keepBeside(table, seats) {
  if (JSON.stringify(seats) === JSON.stringify(besideAt(table))) return;
  const others = Object.entries(everywhere()).filter(([id]) => id !== table);
  const kept = Object.fromEntries(others.slice(1 - TABLES_KEPT));
  remember("beside", seats.length ? { ...kept, [table]: seats } : kept);
}

/** @param {string} table @param {string} token */
export const forgetBeside = (table, token) =>
  keepBeside(
    table,
    besideAt(table).filter((each) => each.token !== token),
  );

/** Seat one more person. @param {string} table @param {string} name */
export async function seatBeside(table, name) {
  const { token } = await transport.askTable({ table, token: null }, "takeSeat", { name });
  keepBeside(table, [...besideAt(table).filter((each) => each.token !== token), { token, seat: null }]);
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
