// The time to answer in a Mama window. It never looks at the hand, so when a page passes shows nothing.
import { element, h, render } from "/static/shared/dom.js";
import { msg } from "/static/shared/words.js";

/** @import { Context, Table } from "/static/shared/types.js" */

const SECONDS_AFTER_WAIT = 30;

export class TimeLimit {
  #clock = element(h("span.jalan-time-left", { role: "timer" }));
  #timer = 0;
  /** The seat's move number while it is being asked. @type {number | null} */
  #asked = null;
  #pass = "";

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
  }

  /** The server keeps the same limit for a hidden page. A shared device asks in the open, and has none.
   * @param {Table} table @param {boolean} shown Whether the table's question is on the screen. */
  update({ lets_pass, seconds_to_answer, number }, shown) {
    if (!lets_pass || !seconds_to_answer || !shown || document.hidden || this.context.screen === "shared")
      return this.stop();
    if (this.#asked === number) return;
    [this.#asked, this.#pass] = [number, lets_pass];
    this.#countDown(seconds_to_answer);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#asked = null;
  }

  /** The seconds left and the Wait button, while the time runs. */
  controls() {
    const wait = {
      key: "wait",
      explain: msg("Gives you {n} seconds to decide.", { n: SECONDS_AFTER_WAIT }),
      onclick: () => this.#countDown(SECONDS_AFTER_WAIT),
    };
    return (
      this.#asked !== null && [this.#clock, h("button.button.jalan-wait", wait, h("span", msg("More time")))]
    );
  }

  /** @param {number} seconds */
  #countDown(seconds) {
    clearTimeout(this.#timer);
    render(this.#clock, msg("Automatic pass in {n} s", { n: seconds }));
    if (seconds) this.#timer = setTimeout(() => this.#countDown(seconds - 1), 1000);
    else this.context.play(this.#pass);
  }
}
