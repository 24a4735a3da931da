// Follows one table on the server, by socket or else by polling.

import { api } from "../api.js";
import { ApiError } from "../errors.js";
import { base } from "../files.js";
import { inLanguage } from "../words.js";

/** @import { Follower, Place } from "../transport-types.js" */

const TICK_MS = 1500;
const SILENCE_MS = 45_000;
const AFTER_WAKING_MS = 25_000;
const OPENING_MS = 8000;
const LONGEST_RETRY_MS = 20_000;
/** For a request whose caller sends it again, and meanwhile says what the trouble is. */
const ONE_TRY = { seconds: 8, resend: false };

/** @param {import("../api-types.js").ShownTable} table */
const progress = ({ version, number, chat, view }) => JSON.stringify([version, number, chat, view]);

/** @param {Place} place */
const tablePath = ({ table }) => `/tables/${encodeURIComponent(table)}`;

class LiveTable {
  /** @type {WebSocket | null} */
  #socket = null;
  #live = false;
  #heardAt = 0;
  #retryAt = 0;
  #failures = 0;
  #polling = false;
  #timer = 0;
  #stopped = new AbortController();

  /** @param {Place} place @param {Follower} follower */
  constructor(place, follower) {
    this.place = place;
    this.follower = follower;
    const { signal } = this.#stopped;
    document.addEventListener("visibilitychange", () => this.#tellLooking(), { signal });
    addEventListener("pageshow", (event) => event.persisted && this.#wake(), { signal });
    addEventListener("online", () => this.#wake(), { signal });
    addEventListener("offline", () => this.refresh(), { signal });
    this.#timer = setInterval(() => this.#tick(), TICK_MS);
    this.#open();
  }

  stop() {
    this.#stopped.abort();
    clearInterval(this.#timer);
    this.#hangUp();
  }

  async refresh() {
    if (this.#polling) return;
    this.#polling = true;
    const { follower } = this;
    try {
      const before = follower.table;
      const table = await this.#get("");
      // Asked for after `before` came, it cannot be a late copy: the host has restored a backup.
      const restored =
        follower.table === before && table.version <= before.version && progress(table) !== progress(before);
      follower.accept(table, restored);
      if (follower.trouble) [this.#retryAt, this.#failures] = [0, 0];
      follower.reached();
      if (!this.#live)
        follower.see(await this.#get(document.hidden ? "/presence?looking=false" : "/presence"));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      follower.failed(error);
    } finally {
      this.#polling = false;
    }
  }

  /** @param {string} path */
  #get(path) {
    return api("GET", tablePath(this.place) + path, { token: this.place.token, ...ONE_TRY });
  }

  #tick() {
    if (this.#socket && Date.now() - this.#heardAt > (this.#live ? SILENCE_MS : OPENING_MS)) this.#hangUp();
    if (!this.#socket && Date.now() >= this.#retryAt) this.#open();
    if (!this.#live || this.follower.trouble) this.refresh();
  }

  /** The server answers for a hidden page where it can, and sends it notifications. */
  #tellLooking() {
    if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify({ looking: !document.hidden }));
    if (!document.hidden) this.#wake();
  }

  /** After sleep a socket can look open and be dead, so the whole table is fetched. */
  #wake() {
    if (Date.now() - this.#heardAt > AFTER_WAKING_MS) this.#hangUp();
    if (!this.#socket) this.#open();
    this.refresh();
  }

  #open() {
    const { place, follower } = this;
    this.#heardAt = Date.now();
    this.#retryAt = Date.now() + Math.min(500 * 2 ** this.#failures++, LONGEST_RETRY_MS);
    let socket;
    try {
      socket = new WebSocket(
        inLanguage(`${location.origin.replace(/^http/, "ws")}${base}/api${tablePath(place)}/live`),
      );
    } catch {
      return; // Forbidden outright. Polling carries on.
    }
    this.#socket = socket;
    socket.onopen = () =>
      socket.send(
        JSON.stringify({ token: place.token, presence: true, brief: true, looking: !document.hidden }),
      );
    /** What a message leaves out is as it was. */
    let position = {};
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      if ("view" in message) position = { view: message.view, moves: message.moves };
      const first = !this.#live;
      [this.#live, this.#heardAt, this.#failures] = [true, Date.now(), 0];
      follower.reached();
      if (!("version" in message)) follower.see(message);
      else if (message.version < follower.table.version && first) this.refresh();
      else follower.accept({ ...position, ...message });
    };
    socket.onclose = () => {
      this.#hangUp();
      this.refresh();
    };
  }

  #hangUp() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    [this.#socket, this.#live] = [null, false];
  }
}

/** @param {Place} place @param {Follower} follower */
export const follow = (place, follower) => new LiveTable(place, follower);
