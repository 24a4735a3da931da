// The seats that this device holds at one table, each with its own connection, and whose table is on show.
// While nobody holds the device, it shows a spectator's.

import { complain, fetched } from "/static/shared/requests.js";
import { clearScreen } from "/static/shared/sheet.js";
import { saved } from "/static/shared/storage.js";
import { afterDraw, Stored, whenChanged } from "/static/shared/store.js";
import { myMove } from "../table/alerts.js";
import { Connection } from "../table/connection.js";
import { besideAt, connectBeside, forgetBeside, noteSeatsBeside, seatBeside } from "./beside.js";

/** @import { ShownTable } from "/static/shared/api-types.js" */
/** @import { Game } from "/static/shared/types.js" */

const LAG_MS = 1200;
const ANIMATION_MS = 150;

/** Until its table comes, it has nothing private. It is never started: the others would be told that somebody watches.
 * @param {ShownTable} table */
function spectator({ lets_pass, orders, newcomer, ...table }) {
  const hidden = { seat: null, view: null, moves: [], take_back: false, log: [], events: [] };
  return new Connection({ ...table, ...hidden, version: table.version - 1 }, null, true);
}

export class Device extends Stored {
  /** First comes the one with which the page arrived. @type {Connection[]} */
  connections = [];
  /** With no holder: whether the public table is on show, and not the curtain. */
  isPublic = false;
  /** Those who have a move to make, clockwise from the last holder. @type {Connection[]} */
  due = [];
  /** How long each one's log was when all of them let a question pass. @type {Map<Connection, number>} */
  passing = new Map();
  /** Whether a move is on its way for somebody who is not holding the device. */
  sending = false;
  #lastSeat = 0;
  /** Who has put the device down, at a place in the public log that is not yet known. @type {number | null} */
  #leaving = null;
  /** The version at which the holder was chosen by hand, or null before the start. @type {number | null} */
  #chosenAt = null;
  #timer = 0;

  /** @param {Game} game @param {Connection} own @param {Connection[]} beside */
  constructor(game, own, beside) {
    super();
    this.game = game;
    this.id = own.table.table;
    /** The one on show. */
    this.connection = own;
    this.take(own, beside);
    // Another tab has seated somebody.
    saved.beside.onChange(() => this.#welcome().catch(() => {}));
    setInterval(() => this.#late.map((each) => each.refresh()), LAG_MS);
    afterDraw(() => this.#update());
    // A spectator's table that is on hand may be from a future that has been lost.
    whenChanged(
      () => [this.own.setbacks],
      () => {
        if (!this.holder) this.connection = spectator(this.own.table);
      },
    );
    const isWatching = () => !this.holder && (this.isPublic || this.#newest.status !== "over");
    fetched(
      () => isWatching() && this.connection.table.version < this.#newest.version && [this.#newest.version],
      () => this.connection.change("table"),
    );
  }

  get own() {
    return this.connections[0];
  }

  get holder() {
    return this.connections.includes(this.connection) ? this.connection : null;
  }

  /** In the order of their seats. */
  get seated() {
    return this.connections
      .filter(({ table }) => table.seat !== null)
      .sort((a, b) => seatOf(a) - seatOf(b))
      .filter((each, at, all) => seatOf(each) !== all[at - 1]?.table.seat);
  }

  get isShared() {
    return this.seated.length > 1;
  }

  get isCurtained() {
    return !this.holder && !(this.isPublic && this.connection.table.view);
  }

  /** What goes below the header. */
  get showing() {
    const { ended, status } = this.connection.table;
    return ended ? "ended" : status === "waiting" ? "waiting" : this.isCurtained ? "curtain" : "game";
  }

  /** Who needs the device, once its holder has nothing left to do. */
  get next() {
    const { holder } = this;
    if (holder && (myMove(holder.table) || holder.pending)) return undefined;
    return this.due.find((each) => each !== holder);
  }

  /** Whether the device is answering for people who have said that they let a question pass. */
  get isPassing() {
    const { next } = this;
    return this.sending || (!!next?.table.lets_pass && this.passing.get(next) === next.table.logged);
  }

  get #newest() {
    return this.connections.map(({ table }) => table).reduce((a, b) => (b.version > a.version ? b : a));
  }

  get #late() {
    return this.connections.filter(({ table }) => table.version < this.#newest.version);
  }

  /** Hold these seats, in place of any others. @param {Connection} own @param {Connection[]} beside */
  take(own, beside) {
    this.stop();
    [this.connection, this.connections, this.#chosenAt] = [own, [], null];
    for (const each of [own, ...beside]) this.#join(each);
  }

  stop() {
    for (const each of this.connections) each.stop();
  }

  /** @param {string} name */
  async add(name) {
    await seatBeside(this.id, name);
    await this.#welcome();
  }

  /** Before the start. @param {Connection} sitter */
  async unseat(sitter) {
    await sitter.ask("freeSeat", { seat: seatOf(sitter) });
    if (sitter.isBeside) this.drop(sitter);
  }

  /** They go on from a device of their own. @param {Connection} sitter */
  drop(sitter) {
    sitter.stop();
    forgetBeside(this.id, sitter.token);
    if (this.holder === sitter) this.#hand(null);
    this.connections = this.connections.filter((each) => each !== sitter);
    this.due = this.due.filter((each) => each !== sitter);
  }

  /** Show somebody's table, or with nobody, draw the curtain. @param {Connection | null} sitter */
  handTo(sitter, isPublic = false) {
    if (this.connection.pending) return;
    if (this.holder && !sitter) this.#lastSeat = (seatOf(this.holder) + 1) % this.holder.table.seats.length;
    this.#hand(sitter, isPublic);
    this.#chosenAt = this.#newest.version;
  }

  /** Decline a question that is asked in the open, for one person or for all of them. @param {Connection[]} some */
  letPass(some) {
    this.passing = new Map(some.map((each) => [each, each.table.logged]));
  }

  /** Make a move for somebody who is not holding the device. @param {Connection} sitter @param {string} move */
  async playFor(sitter, move) {
    if (this.sending) return;
    this.sending = true;
    await sitter.play(move).catch((error) => {
      this.letPass([]);
      complain(error);
    });
    this.sending = false;
  }

  #update() {
    clearInterval(this.#timer);
    for (const each of this.connections) if (each.isBeside && each.lost?.status === 401) this.drop(each);
    const isSettled = !this.#late.length;
    if (isSettled) this.#noteWhoIsDue();
    this.#chooseHolder(isSettled);
    if (!this.holder) this.#watch();
    const { next } = this;
    if (isSettled && next?.table.lets_pass && this.isPassing) this.playFor(next, next.table.lets_pass);
  }

  #noteWhoIsDue() {
    const { length } = this.#newest.seats;
    const distance = (/** @type {Connection} */ each) => (seatOf(each) - this.#lastSeat + length) % length;
    const due = this.seated.filter(({ table }) => myMove(table)).sort((a, b) => distance(a) - distance(b));
    if (due.length !== this.due.length || due.some((each, at) => each !== this.due[at])) this.due = due;
    noteSeatsBeside(this.id, (token) => this.connections.find((each) => each.token === token)?.table.seat);
  }

  /** @param {boolean} isSettled Whether every seat has heard of the newest version. */
  #chooseHolder(isSettled) {
    const [{ seated, holder, next }, { status, host, version }] = [this, this.#newest];
    const first = seated[0] ?? this.own;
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
      else if (next && isSettled && version !== this.#chosenAt) this.#afterAnimation(next);
    } else if (this.#chosenAt === null) {
      this.#hand(null);
      this.#chosenAt = version;
    }
    if (!this.holder && this.next?.table.lets_pass) this.isPublic = true;
  }

  /** All get to see what the last move did. @param {Connection} sitter */
  #afterAnimation(sitter) {
    this.#timer = setInterval(() => document.querySelector(".dock.busy") || this.#hand(sitter), ANIMATION_MS);
  }

  /** @param {Connection | null} sitter */
  #hand(sitter, isPublic = false) {
    const { holder } = this;
    this.isPublic = isPublic;
    if (sitter === holder) return;
    if (holder && this.#chosenAt !== null) this.#leaving = holder.table.seat;
    if (sitter && sitter.table.status !== "waiting") this.#lastSeat = seatOf(sitter);
    this.connection = sitter ?? spectator(this.connection.table);
    clearScreen();
  }

  #watch() {
    const { connection, own } = this;
    [connection.presence, connection.trouble] = [own.presence, own.trouble];
    if (!connection.table.view || this.#leaving === null) return;
    const looked = saved.looked(this.id);
    looked.set({ ...looked.get(), [this.#leaving]: connection.table.logged });
    this.#leaving = null;
  }

  /** @param {{token: string | null}} seat */
  #isNew = ({ token }) => !this.connections.some((each) => each.token === token);

  async #welcome() {
    if (besideAt(this.id).some(this.#isNew))
      for (const each of await connectBeside(this.id)) this.#join(each);
  }

  /** @param {Connection} connection */
  #join(connection) {
    if (!this.#isNew(connection)) return;
    this.connections = [...this.connections, connection];
    connection.start();
  }
}

/** @param {Connection} sitter */
export const seatOf = ({ table }) => table.seat ?? 0;

/** @param {Connection} sitter */
export const nameOf = (sitter) => sitter.table.names[seatOf(sitter)];
