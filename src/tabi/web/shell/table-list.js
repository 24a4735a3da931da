// A person's tables and clubs, as last heard from the server. A failed request leaves the list as it was.
import { ApiError, sentence } from "/static/shared/errors.js";
import { toast } from "/static/shared/notices.js";
import { recall, remember } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { noteScore } from "./best-scores.js";
import { fetchMyClubs } from "./club/my-clubs.js";
import { confirmFirst } from "./confirm.js";
import { pruneSeats } from "./old-tables.js";
import { adoptHeldSeats, startAfresh } from "./seats.js";

/** @import { Summary } from "/static/shared/transport-types.js" */

const KEPT = 60;

/** @param {number} pages @returns {Promise<{tables: Summary[], next: number | null}>} */
export async function fetchTables(pages) {
  /** @type {Map<string, Summary>} */
  const tables = new Map();
  /** @type {number | null} */
  let next = 0;
  for (let page = 0; page < pages && next !== null; page++) {
    /** @type {{tables: Summary[], next: number | null}} */
    const answer = await transport.ask("myTables", { skip: next });
    for (const table of answer.tables) tables.set(table.table, table);
    next = answer.next;
  }
  return { tables: [...tables.values()], next };
}

export class TableList {
  /** @type {Summary[]} */
  tables = recall("tables", []);
  /** @type {import("/static/shared/club-types.js").ListedClub[]} */
  clubs = recall("clubs", []);
  stale = false;
  hasMore = false;
  #pages = 1;
  /** An answer that was asked for earlier must not bring these back. @type {Set<string>} */
  #removed = new Set();

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** @returns {Promise<void>} */
  async refresh(again = true) {
    try {
      const whole = await adoptHeldSeats();
      const [{ tables, next }, clubs] = await Promise.all([fetchTables(this.#pages), fetchMyClubs()]);
      this.clubs = clubs;
      [this.stale, this.hasMore] = [!whole, next !== null];
      this.#keep(tables);
      tables.forEach(noteScore);
      pruneSeats(tables);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.stale = error.status !== 401;
      if (!this.stale && again) {
        if (startAfresh()) [this.tables, this.clubs] = [[], []];
        return this.refresh(false);
      }
    }
    this.redraw();
  }

  /** @param {Summary[]} tables */
  #keep(tables) {
    this.tables = tables.filter(({ table }) => !this.#removed.has(table));
    remember("tables", this.tables.slice(0, KEPT));
    remember("clubs", this.clubs);
  }

  showMore() {
    this.#pages++;
    return this.refresh();
  }

  /** @param {Summary} summary */
  remove({ table, status, seat }) {
    const remove = async () => {
      await transport.ask("unlist", { table });
      this.#removed.add(table);
      this.#keep(this.tables);
      this.redraw();
    };
    if (status === "over" || seat === null) return remove().catch((error) => toast(sentence(error)));
    const words = msg("The game is not over. You keep your seat, but only its link will lead back to it.");
    confirmFirst(msg("Remove this table?"), words, msg("Remove it from the list"), remove);
  }
}
