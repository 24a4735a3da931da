// One table as one seat knows it. It keeps the newest version, and sends each move until it is answered.
import { ApiError } from "/static/shared/errors.js";
import { toast } from "/static/shared/notices.js";
import { Stored } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";

/** @import { Changes, Present as Presence, TableRequests } from "/static/shared/api-types.js" */
/** @import { Following } from "/static/shared/transport-types.js" */
/** @import { ShownTable } from "/static/shared/api-types.js" */

/** @param {string} table @param {string | null} token */
export const connect = async (table, token, isBeside = false) =>
  new Connection(await transport.askTable({ table, token }, "table"), token, isBeside);

export class Connection extends Stored {
  /** @type {{move: string, number: number, orders?: string[], done: (stands: boolean) => void} | null} */
  pending = null;
  /** @type {Presence} */
  presence = { connected: [], watching: 0 };
  /** Why nothing gets through, or null. @type {ApiError | null} */
  trouble = null;
  /** How often the table may have gone back, so that what was fetched about it no longer holds. */
  setbacks = 0;
  /** How many of the log's last lines the game's page has yet to tell. */
  heldLines = 0;
  /** Why the table or the seat no longer exists, or null. @type {ApiError | null} */
  lost = null;

  /** @type {Following | null} */
  #following = null;
  #stopped = false;
  #resendNow = () => {};

  /** @param {ShownTable} table @param {string | null} token */
  constructor(table, token, isBeside = false) {
    super();
    this.table = table;
    this.token = token;
    /** Whether it is for someone who shares the device, and not the one with which the page arrived. */
    this.isBeside = isBeside;
  }

  get #place() {
    return { table: this.table.table, token: this.token };
  }

  start() {
    this.#following = transport.follow(this.#place, this);
  }

  stop() {
    this.#stopped = true;
    this.pending?.done(false);
    this.#following?.stop();
    this.#following = null;
  }

  refresh() {
    this.#following?.refresh();
  }

  /** @template {keyof TableRequests} N @param {N} name @param {Parameters<TableRequests[N]>} data */
  ask(name, ...data) {
    return transport.askTable(this.#place, name, ...data);
  }

  /** @template {keyof Changes} N @param {N} name @param {Parameters<TableRequests[N]>} data */
  async change(name, ...data) {
    this.accept(await this.ask(name, ...data));
  }

  /**
   * Resolves to whether the move stands; a refusal is thrown. One move travels at a time.
   * @param {string} move
   * @param {string[]} [orders]
   * @returns {Promise<boolean>}
   */
  play(move, orders) {
    if (this.pending) return Promise.resolve(false);
    return new Promise((done, fail) => {
      const pending = { move, number: this.table.number, orders, done };
      this.pending = pending;
      this.#deliver(pending).catch(fail);
    });
  }

  /** The move's number makes sending it again harmless. @param {NonNullable<Connection["pending"]>} pending */
  async #deliver(pending) {
    const { move, number, orders } = pending;
    for (let tries = 1; this.pending === pending && !this.#stopped; tries++) {
      try {
        const table = await this.ask("move", { number, move, orders });
        this.#report(null);
        this.accept(table);
      } catch (error) {
        if (this.pending !== pending) return;
        if (!(error instanceof ApiError && error.passing)) {
          this.pending = null;
          this.refresh();
          throw error;
        }
        this.#report(error);
        await new Promise((resend) => {
          this.#resendNow = () => resend(null);
          setTimeout(resend, Math.min(400 * tries, 3000));
        });
      }
    }
  }

  /** An older version never replaces a newer, whichever way each came. @param {ShownTable} table */
  accept(table, restored = false) {
    // The server's downtime moves the deadlines, and only ever later.
    const later = table.deadlines?.some(
      (deadline, at) => (deadline ?? 0) > (this.table.deadlines?.[at] ?? 0),
    );
    const isNewer = table.version > this.table.version || (table.version === this.table.version && later);
    if ((!isNewer && !restored) || this.#stopped) return;
    if (restored || table.era !== this.table.era) {
      this.setbacks++;
      if (!this.isBeside)
        toast(msg("The server has recovered from an error. You may have to make your last few moves again."));
    }
    this.table = table;
    const answered = this.pending && table.number > this.pending.number ? this.pending : null;
    if (answered) [this.pending, this.trouble] = [null, null];
    answered?.done(true);
  }

  /** @param {Presence} presence */
  see(presence) {
    if (JSON.stringify(presence) !== JSON.stringify(this.presence) && !this.#stopped)
      this.presence = presence;
  }

  /** Something got through. A pending move is still trouble until it is answered itself. */
  reached() {
    if (!this.pending) this.#report(null);
    else if (this.trouble?.status === 0) this.#resendNow();
  }

  /** @param {ApiError} error */
  failed(error) {
    if (error.status !== 401 && error.status !== 404) return this.#report(error);
    if (!this.#stopped) this.lost = error;
    this.stop();
  }

  /** @param {ApiError | null} trouble */
  #report(trouble) {
    if (trouble?.status !== this.trouble?.status && !this.#stopped) this.trouble = trouble;
  }
}
