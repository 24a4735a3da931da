// A person's tables and clubs, as last heard from the server. A failed request leaves the list as it was.
import { ApiError } from "/static/shared/errors.js";
import { me } from "/static/shared/person.js";
import { complain } from "/static/shared/requests.js";
import { currentId, saved } from "/static/shared/storage.js";
import { Stored } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { confirmFirst } from "../confirm.js";
import { noteScore } from "../person/best-scores.js";
import { pruneSeats } from "../person/old-tables.js";
import { adoptHeldSeats } from "../person/seats.js";
import { fetchTables, isShutOut, learnName, noteReplaced } from "../person/sign-in.js";

/** @import { Summary } from "/static/shared/api-types.js" */

const KEPT = 60;

export class TableList extends Stored {
  tables = saved.tables.get();
  clubs = saved.clubs.get();
  /** @type {import("/static/shared/api-types.js").MovedClub[]} */
  moved = [];
  stale = false;
  hasMore = false;
  #pages = 1;
  #askedForName = false;
  /** An answer that was asked for earlier must not bring these back. @type {Set<string>} */
  #removed = new Set();

  /** @returns {Promise<void>} */
  async refresh(again = true) {
    const person = me();
    try {
      const whole = await adoptHeldSeats();
      const [{ tables, next }, { clubs, moved }] = await Promise.all([
        fetchTables(person.token, this.#pages),
        transport.ask("myClubs"),
      ]);
      if (!this.#askedForName) await learnName(person, { tables, clubs });
      if (person.id !== currentId()) return;
      [this.clubs, this.moved, this.#askedForName] = [clubs, moved, true];
      [this.stale, this.hasMore] = [!whole, next !== null];
      this.#keep(tables);
      for (const table of tables) noteScore(table, table.finished);
      pruneSeats(tables);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.stale = !isShutOut(error);
      if (!this.stale && again) {
        noteReplaced(person);
        if (person.id !== currentId()) [this.tables, this.clubs, this.moved] = [[], [], []];
        return this.refresh(false);
      }
    }
  }

  /** @param {Summary[]} tables */
  #keep(tables) {
    this.tables = tables.filter(({ table }) => !this.#removed.has(table));
    saved.tables.set(this.tables.slice(0, KEPT));
    saved.clubs.set(this.clubs);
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
    };
    if (status === "over" || seat === null) return remove().catch(complain);
    const words = msg(
      "This game is not over. You will keep your seat, but you will need the game's link to get back to it.",
    );
    confirmFirst(msg("Remove this game from your list?"), words, msg("Remove from list"), remove);
  }
}
