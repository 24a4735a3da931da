// Several people at one table on this device. It follows each of their seats, and decides which of them the
// page's one connection speaks for. While nobody holds the device, that connection is a spectator's.
import { sentence } from "/static/shared/errors.js";
import { toast } from "/static/shared/notices.js";
import { onStored, recall, remember } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { myMove } from "../table/alerts.js";
import { besideAt, forgetBeside, noteSeatsBeside, seatBeside, tablesBeside } from "./beside.js";

/** @import { Following } from "/static/shared/transport-types.js" */
/** @import { Game, ServedTable } from "/static/shared/types.js" */
/** @import { Connection } from "../table/connection.js" */
/** @import { Seen } from "./beside.js" */
/** @typedef {Seen & {following?: Following}} Sitter */

const LAG_MS = 1200;
const ANIMATION_MS = 150;

/** Until the spectator's table comes. @param {ServedTable} table @returns {ServedTable} */
const emptied = ({ lets_pass, orders, newcomer, ...table }) => ({
  ...table,
  ...{ version: table.version - 1, seat: null, view: null, moves: [], take_back: false, log: [], events: [] },
});

export class Device {
  /** None at a table where this device holds one seat at most. @type {Sitter[]} */
  #sitters = [];
  /** Whose table is on show. @type {Sitter | null} */
  holder = null;
  /** With no holder: whether the public table is on show, and not the curtain. */
  isPublic = false;
  /** Those who have a move to make, clockwise from the last holder. @type {Sitter[]} */
  due = [];
  /** How often the screen has changed hands. */
  changes = 0;
  #lastSeat = 0;
  /** Who has put the device down, at a place in the public log that is not yet known. @type {number | null} */
  #leaving = null;
  /** The version at which the holder was chosen by hand, or null before the start. @type {number | null} */
  #chosenAt = null;
  /** How long each one's log was when all of them let a question pass. @type {Map<Sitter, number>} */
  #passing = new Map();
  /** The version that the page was last given while it waited to change hands. */
  #drawn = -1;
  #sending = false;
  #fetching = false;
  #timer = 0;

  /** @param {Game} game @param {Connection} connection @param {Seen[]} beside */
  constructor(game, connection, beside) {
    this.game = game;
    this.connection = connection;
    this.id = connection.table.table;
    this.#join(beside);
    // Another tab has seated somebody.
    onStored("beside", () => this.#welcome().catch(() => {}));
  }

  get isInUse() {
    return this.#sitters.length > 0;
  }

  /** In the order of their seats. */
  get seated() {
    return this.#sitters
      .filter(({ table }) => table.seat !== null)
      .sort((a, b) => seatOf(a) - seatOf(b))
      .filter((each, at, all) => seatOf(each) !== all[at - 1]?.table.seat);
  }

  get isShared() {
    return this.seated.length > 1;
  }

  get isCurtained() {
    return this.isInUse && !this.holder && !(this.isPublic && this.connection.table.view);
  }

  /** Who needs the device, once its holder has nothing left to do. */
  get next() {
    if (this.holder && (myMove(this.connection.table) || this.connection.pending)) return undefined;
    return this.due.find((each) => each !== this.holder);
  }

  /** Whether the device is answering for people who have said that they let a question pass. */
  get isPassing() {
    const { next } = this;
    return this.#sending || (!!next?.table.lets_pass && this.#passing.get(next) === next.table.logged);
  }

  /** @param {string} name */
  async add(name) {
    await seatBeside(this.id, name);
    await this.#welcome();
  }

  /** Before the start. @param {Sitter} sitter */
  async unseat(sitter) {
    await transport.askTable({ table: this.id, token: sitter.token }, "freeSeat", { seat: seatOf(sitter) });
    if (sitter.token !== this.connection.ownToken) this.drop(sitter);
  }

  /** They go on from a device of their own. @param {Sitter} sitter */
  drop(sitter) {
    sitter.following?.stop();
    forgetBeside(this.id, sitter.token);
    this.#sitters = this.#sitters.filter((each) => each !== sitter);
    this.due = this.due.filter((each) => each !== sitter);
    if (this.holder === sitter) this.#hand(null);
    this.connection.onchange();
  }

  /** Show somebody's table, or with nobody, draw the curtain. @param {Sitter | null} sitter */
  handTo(sitter, isPublic = false) {
    if (this.connection.pending) return;
    if (this.holder && !sitter) this.#lastSeat = (seatOf(this.holder) + 1) % this.holder.table.seats.length;
    this.#hand(sitter, isPublic);
    this.#chosenAt = this.#newest().version;
    this.connection.onchange();
  }

  /** Decline a question that is asked in the open, for one person or for all of them. @param {Sitter[]} some */
  letPass(some) {
    this.#passing = new Map(some.map((each) => [each, each.table.logged]));
    this.connection.onchange();
  }

  /** Make a move for somebody who is not holding the device. @param {Sitter} sitter @param {string} move */
  async playFor(sitter, move) {
    if (this.#sending) return;
    this.#sending = true;
    const { token, table } = sitter;
    try {
      const after = await transport.askTable({ table: this.id, token }, "move", {
        number: table.number,
        move,
      });
      if (after.version > sitter.table.version) sitter.table = after;
    } catch (error) {
      this.#passing.clear();
      toast(sentence(error));
    }
    this.#sending = false;
    this.connection.onchange();
  }

  /** How long the public log was when each seat's person last put the device down. @returns {Record<number, number>} */
  looked() {
    return recall(`looked.${this.id}`, {}, "sessionStorage");
  }

  /** Before each drawing of the page. */
  update() {
    if (!this.isInUse) return;
    const { connection, holder } = this;
    if (holder && connection.table.version > holder.table.version) holder.table = connection.table;
    const newest = this.#newest();
    const late = this.#sitters.filter(({ table }) => table.version < newest.version);
    clearTimeout(this.#timer);
    if (late.length) this.#timer = setTimeout(() => late.map((each) => each.following?.refresh()), LAG_MS);
    else this.#noteWhoIsDue(newest);
    this.#chooseHolder(newest, !late.length);
    if (!this.holder && (this.isPublic || newest.status !== "over")) this.#watch(newest);
    const { next } = this;
    if (!late.length && next?.table.lets_pass && this.isPassing) this.playFor(next, next.table.lets_pass);
  }

  #newest() {
    return this.#sitters.map(({ table }) => table).reduce((a, b) => (b.version > a.version ? b : a));
  }

  /** @param {ServedTable} newest */
  #noteWhoIsDue({ seats }) {
    const distance = (/** @type {Sitter} */ each) =>
      (seatOf(each) - this.#lastSeat + seats.length) % seats.length;
    this.due = this.seated.filter(({ table }) => myMove(table)).sort((a, b) => distance(a) - distance(b));
    noteSeatsBeside(this.id, (token) => this.#sitters.find((each) => each.token === token)?.table.seat);
  }

  /** @param {ServedTable} newest @param {boolean} settled Whether every seat has heard of it. */
  #chooseHolder({ status, host, version }, settled) {
    const { seated, holder, next } = this;
    const first = seated[0] ?? this.#sitters[0];
    // Somebody who takes their own seat off the device is still looking at it.
    const staysDown = !holder && seated.length > 0 && this.game.secrets && status === "playing";
    if (!this.isShared) return staysDown || this.#hand(first);
    if (status === "waiting") return this.#hand(seated.find((each) => seatOf(each) === host) ?? first);
    if (status === "over") {
      if (holder || first.table.status !== "over") return;
      return this.isCurtained ? this.#hand(first) : this.#afterAnimation(first);
    }
    if (!this.game.secrets) {
      if (!holder) this.#hand(next ?? first);
      else if (next && settled && version !== this.#chosenAt) this.#afterAnimation(next);
    } else if (this.#chosenAt === null) {
      this.#hand(null);
      this.#chosenAt = version;
    }
    if (!this.holder && this.next?.table.lets_pass) this.isPublic = true;
  }

  /** All get to see what the last move did. @param {Sitter} sitter */
  #afterAnimation(sitter) {
    const { connection } = this;
    const shown = connection.table.version === this.#drawn;
    this.#drawn = connection.table.version;
    if (shown && !document.querySelector(".dock.busy")) this.#hand(sitter);
    else this.#timer = setTimeout(() => connection.onchange(), ANIMATION_MS);
  }

  /** @param {Sitter | null} sitter */
  #hand(sitter, isPublic = false) {
    const { connection, holder } = this;
    this.isPublic = isPublic;
    if (sitter === holder && connection.token === (sitter?.token ?? null)) return;
    if (holder && this.#chosenAt !== null) this.#leaving = holder.table.seat;
    if (sitter && sitter.table.status !== "waiting") this.#lastSeat = seatOf(sitter);
    this.holder = sitter;
    this.changes++;
    connection.become(sitter?.token ?? null, sitter?.table ?? emptied(connection.table));
  }

  /** Nobody is following as a spectator, since the others would be told that somebody watches.
   * @param {ServedTable} newest */
  async #watch(newest) {
    const { connection } = this;
    if (connection.table.view && this.#leaving !== null) {
      remember(
        `looked.${this.id}`,
        { ...this.looked(), [this.#leaving]: connection.table.logged },
        "sessionStorage",
      );
      this.#leaving = null;
    }
    if (this.#fetching || connection.table.version >= newest.version) return;
    this.#fetching = true;
    await connection.change("table").catch(() => new Promise((again) => setTimeout(again, LAG_MS)));
    this.#fetching = false;
    connection.onchange();
  }

  async #welcome() {
    const isNew = (/** @type {{token: string}} */ { token }) =>
      !this.#sitters.some((each) => each.token === token);
    if (!besideAt(this.id).some(isNew)) return;
    this.#join((await tablesBeside(this.id)).filter(isNew));
    this.connection.onchange();
  }

  /** @param {Seen[]} beside */
  #join(beside) {
    const { connection } = this;
    const others = beside.filter(({ token }) => token !== connection.ownToken);
    if (others.length && !this.isInUse) {
      connection.unfollow();
      this.holder = this.#follow({ token: connection.ownToken ?? "", table: connection.table });
    }
    for (const each of others) this.#follow(each);
  }

  /** @param {Sitter} sitter */
  #follow(sitter) {
    const { connection } = this;
    this.#sitters.push(sitter);
    sitter.following = transport.follow(
      { table: this.id, token: sitter.token },
      {
        get table() {
          return sitter.table;
        },
        get trouble() {
          return connection.trouble;
        },
        accept: (table, restored) => {
          if (table.version >= sitter.table.version || restored) sitter.table = table;
          if (sitter === this.holder) connection.accept(table, restored);
          else if (restored && !this.holder) connection.become(null, emptied(table));
          connection.onchange();
        },
        see: (presence) => connection.see(presence),
        reached: () => connection.reached(),
        failed: (error) =>
          error.status === 401 && sitter.token !== connection.ownToken
            ? this.drop(sitter)
            : connection.failed(error),
      },
    );
    connection.onstop.push(() => sitter.following?.stop());
    return sitter;
  }
}

/** @param {Seen} sitter */
export const seatOf = ({ table }) => table.seat ?? 0;

/** @param {Seen} sitter */
export const nameOf = (sitter) => sitter.table.names[seatOf(sitter)];
