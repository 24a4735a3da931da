// For games in which one move sets off several things: they are shown one by one, before the view that follows.
// The picture is a view with the table's latest `events`, and `told`, how many there have ever been.
import { reducedMotion } from "./glide.js";

/** @import { Table } from "./types.js" */

const HURRY_FROM = 16;
const GIVE_UP_FROM = 60;

export class Playback {
  /** The view as far as it has been shown. @type {any} */
  picture = null;
  /** @type {{event: any, view: any}[]} */
  #queue = [];
  /** @type {Iterator<number> | null} */
  #beats = null;
  /** @type {any} */
  #latest = null;
  /** @type {any} */
  #served = null;
  #timer = 0;
  #taken = Number.POSITIVE_INFINITY;

  /**
   * @param {(picture: any, event: any, goal: any) => Iterator<number>} act Changes the picture to
   *   show one event, and yields the milliseconds for which each change should be seen.
   * @param {() => void} draw
   */
  constructor(act, draw) {
    this.act = act;
    this.draw = draw;
  }

  get busy() {
    return this.#timer !== 0;
  }

  /** The events that the picture has reached since this was last asked, animated or not. At first, none. */
  takeNewEvents() {
    const { told, events } = this.picture;
    const count = told - this.#taken;
    this.#taken = told;
    return count > 0 ? events.slice(-count) : [];
  }

  /** @param {Table} table */
  show({ view: served, events, logged }) {
    if (served === this.#served) return this.draw();
    this.#served = served;
    const view = { ...served, events, told: logged };
    const fresh = this.#latest ? view.told - this.#latest.told : -1;
    this.#latest = view;
    const lost = fresh < 0 || fresh > view.events.length || this.#queue.length > GIVE_UP_FROM;
    if (lost || reducedMotion() || document.hidden) return this.skip();
    for (const event of view.events.slice(view.events.length - fresh)) this.#queue.push({ event, view });
    this.#queue.push({ event: null, view });
    if (this.busy) this.draw();
    else this.#step();
  }

  /** Show events that are not the table's, such as a story's, from the first. @param {object[]} events */
  tell(events) {
    this.#latest = { events, told: events.length };
    if (reducedMotion()) return this.skip();
    this.stop();
    this.picture = { events: [], told: 0 };
    this.#queue = events.map((event) => ({ event, view: this.#latest }));
    this.#step();
  }

  skip() {
    this.stop();
    this.picture = structuredClone(this.#latest);
    this.draw();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#queue = [];
    this.#beats = null;
  }

  #step() {
    this.#timer = 0;
    for (;;) {
      const beat = this.#beats?.next();
      if (beat && !beat.done) {
        const pace = Math.min(1, HURRY_FROM / this.#queue.length);
        this.#timer = setTimeout(() => this.#step(), beat.value * pace);
        break;
      }
      const next = this.#queue.shift();
      if (!next) break;
      if (next.event) {
        this.picture.told += 1;
        this.picture.events.push(next.event);
        this.#beats = this.act(this.picture, next.event, next.view);
      } else {
        this.picture = structuredClone(next.view);
      }
    }
    this.draw();
  }
}
