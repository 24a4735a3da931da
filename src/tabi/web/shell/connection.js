// Keeps one table fresh, by socket or else by polling, and sends each move until it is answered.
import { ApiError, api, inLanguage } from "/static/shared/api.js";
import { toast } from "/static/shared/notices.js";

/** @import { ServedTable } from "/static/shared/types.js" */

const TICK_MS = 1500;
const SILENCE_MS = 45_000;
const AFTER_WAKING_MS = 25_000;
const OPENING_MS = 8000;
const LONGEST_RETRY_MS = 20_000;
const PATIENCE_SECONDS = 8;

/** @param {ServedTable} table */
const progress = ({ version, number, chat, view }) => JSON.stringify([version, number, chat, view]);

export class Connection {
  /** @type {{move: string, number: number, done: (stands: boolean) => void} | null} */
  pending = null;
  /** @type {{connected: number[], watching: number}} */
  presence = { connected: [], watching: 0 };
  /** Why nothing gets through, or null. @type {ApiError | null} */
  trouble = null;
  /** How often the table may have gone back, so that what was fetched about it no longer holds. */
  setbacks = 0;
  /** Called after any of these, or the table, has changed. */
  onchange = () => {};
  /** Called when the table or the seat no longer exists. @type {(error: ApiError) => void} */
  onlost = () => {};

  /** @type {WebSocket | null} */
  #socket = null;
  #live = false;
  #heardAt = 0;
  #retryAt = 0;
  #failures = 0;
  #polling = false;
  #timer = 0;
  #stopped = new AbortController();
  #resendNow = () => {};

  /** @param {ServedTable} table @param {string | null} token */
  constructor(table, token) {
    this.table = table;
    this.token = token;
  }

  start() {
    const { signal } = this.#stopped;
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), { signal });
    addEventListener("pageshow", (event) => event.persisted && this.#wake(), { signal });
    addEventListener("online", () => this.#wake(), { signal });
    addEventListener("offline", () => this.#poll(), { signal });
    this.#timer = setInterval(() => this.#tick(), TICK_MS);
    this.#open();
  }

  stop() {
    this.#stopped.abort();
    clearInterval(this.#timer);
    this.#hangUp();
  }

  /** A request about this table. @param {string} method @param {string} path @param {unknown} [body] */
  call(method, path, body, seconds = 30) {
    return api(method, `/tables/${this.table.table}${path}`, { body, token: this.token, seconds });
  }

  /** A request whose caller sends it again, and meanwhile says what the trouble is.
   * @param {string} method @param {string} path @param {unknown} [body] */
  #try(method, path, body) {
    const more = { body, token: this.token, seconds: PATIENCE_SECONDS, resend: false };
    return api(method, `/tables/${this.table.table}${path}`, more);
  }

  /** A request that is answered with the table. @param {string} method @param {string} path @param {unknown} [body] */
  async change(method, path, body) {
    this.#accept(await this.call(method, path, body));
  }

  /**
   * Resolves to whether the move stands; a refusal is thrown. One move travels at a time.
   * @param {string} move
   * @returns {Promise<boolean>}
   */
  play(move) {
    if (this.pending) return Promise.resolve(false);
    return new Promise((done, fail) => {
      const pending = { move, number: this.table.number, done };
      this.pending = pending;
      this.#deliver(pending).catch(fail);
      this.onchange();
    });
  }

  /** The move's number makes sending it again harmless. @param {NonNullable<Connection["pending"]>} pending */
  async #deliver(pending) {
    const { move, number } = pending;
    for (let tries = 1; this.pending === pending && !this.#stopped.signal.aborted; tries++) {
      try {
        const table = await this.#try("POST", "/moves", { number, move });
        this.#report(null);
        this.#accept(table);
      } catch (error) {
        if (this.pending !== pending) return;
        if (!(error instanceof ApiError && error.passing)) {
          this.pending = null;
          this.onchange();
          this.#poll();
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

  /** An older version never replaces a newer, whichever way each came. @param {ServedTable} table */
  #accept(table, restored = false) {
    if ((table.version <= this.table.version && !restored) || this.#stopped.signal.aborted) return;
    if (restored || table.era !== this.table.era) {
      this.setbacks++;
      toast("The server has recovered from a fault. The last few moves may have to be made again.");
    }
    this.table = table;
    const answered = this.pending && table.number > this.pending.number ? this.pending : null;
    if (answered) [this.pending, this.trouble] = [null, null];
    answered?.done(true);
    this.onchange();
  }

  /** @param {Connection["presence"]} presence */
  #see(presence) {
    if (JSON.stringify(presence) === JSON.stringify(this.presence) || this.#stopped.signal.aborted) return;
    this.presence = presence;
    this.onchange();
  }

  /** @param {ApiError | null} trouble */
  #report(trouble) {
    if (trouble?.status === this.trouble?.status || this.#stopped.signal.aborted) return;
    this.trouble = trouble;
    this.onchange();
  }

  /** Something got through. A pending move is still trouble until it is answered itself. */
  #reached() {
    if (!this.pending) this.#report(null);
    else if (this.trouble?.status === 0) this.#resendNow();
  }

  async #poll() {
    if (this.#polling) return;
    this.#polling = true;
    try {
      const before = this.table;
      const table = await this.#try("GET", "");
      // Asked for after `before` came, it cannot be a late copy: the host has restored a backup.
      const restored =
        this.table === before && table.version <= before.version && progress(table) !== progress(before);
      this.#accept(table, restored);
      if (this.trouble) [this.#retryAt, this.#failures] = [0, 0];
      this.#reached();
      if (!this.#live) this.#see(await this.#try("GET", "/presence"));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status !== 401 && error.status !== 404) this.#report(error);
      else if (!this.#stopped.signal.aborted) this.onlost(error);
    } finally {
      this.#polling = false;
    }
  }

  #tick() {
    if (this.#socket && Date.now() - this.#heardAt > (this.#live ? SILENCE_MS : OPENING_MS)) this.#hangUp();
    if (!this.#socket && Date.now() >= this.#retryAt) this.#open();
    if (!this.#live || this.trouble) this.#poll();
  }

  /** After sleep a socket can look open and be dead, so the whole table is fetched. */
  #wake() {
    if (Date.now() - this.#heardAt > AFTER_WAKING_MS) this.#hangUp();
    if (!this.#socket) this.#open();
    this.#resendNow();
    this.#poll();
  }

  #open() {
    this.#heardAt = Date.now();
    this.#retryAt = Date.now() + Math.min(500 * 2 ** this.#failures++, LONGEST_RETRY_MS);
    let socket;
    try {
      socket = new WebSocket(
        inLanguage(`${location.origin.replace(/^http/, "ws")}/api/tables/${this.table.table}/live`),
      );
    } catch {
      return; // Forbidden outright. Polling carries on.
    }
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token, presence: true }));
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      const first = !this.#live;
      [this.#live, this.#heardAt, this.#failures] = [true, Date.now(), 0];
      this.#reached();
      if (!("version" in message)) this.#see(message);
      else if (message.version < this.table.version && first) this.#poll();
      else this.#accept(message);
    };
    socket.onclose = () => {
      this.#hangUp();
      this.#poll();
    };
  }

  #hangUp() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    [this.#socket, this.#live] = [null, false];
  }
}
