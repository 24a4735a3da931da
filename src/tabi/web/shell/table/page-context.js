// What a game's page gets in its context at a live table: moves, take-back, hints, previews and lessons.
import { element, h, render } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { icon } from "/static/shared/icons.js";
import { announce, toast } from "/static/shared/notices.js";
import { recall, remember } from "/static/shared/storage.js";
import { answered } from "/static/shared/taps.js";
import { transport } from "/static/shared/transport.js";
import { msg, rich } from "/static/shared/words.js";
import { app } from "../app.js";
import { handOver, whoHolds } from "../device/hand-over.js";
import { askForOrders } from "./orders.js";
import { attempt } from "./players.js";
import { spectatorsNote } from "./seat-request.js";

/** @import { Hint } from "/static/shared/transport-types.js" */
/** @import { Game, ServedTable } from "/static/shared/types.js" */
/** @import { IconName } from "/static/shared/icons.js" */
/** @import { Device } from "../device/device.js" */
/** @import { Connection } from "./connection.js" */

const TAKE_BACK = "take back";

/** @param {IconName} picture @param {string} words @param {() => unknown} act */
export function dockButton(picture, words, act) {
  // Not `disabled`, which would throw a keyboard's focus away in the middle of a turn.
  const onclick = () => button.ariaDisabled === "true" || act();
  const props = { type: "button", "aria-label": words, onclick };
  const button = element(h("button.button.shell-dock-button", props, icon(picture), h("span.words", words)));
  return button;
}

/** A label may end in a card's own text, which has its stop already. @param {string} move */
const asSentence = (move) => (/\p{Sentence_Terminal}\u2069?$/u.test(move) ? move : msg("{move}.", { move }));

/** A seat's events are the public ones with its secrets in between, so the two lists are matched from their ends.
 * @param {ServedTable} own @param {ServedTable} told As a spectator has it. @returns {ServedTable} */
function inPublicWords(own, told) {
  const left = [...told.events];
  const reworded = (/** @type {any} */ event) =>
    event.kind === left.at(-1)?.kind ? { ...event, say: left.pop().say } : event;
  return { ...own, log: told.log, events: [...own.events].reverse().map(reworded).reverse() };
}

export class PageContext {
  takeBackButton = dockButton("undo", msg("Take back"), () => this.play(TAKE_BACK));
  hintButton = dockButton("hint", msg("Hint"), () => this.#askHint());
  note = element(h(".shell-note", { hidden: true }));
  #float = element(h("aside.shell-float", { "aria-label": msg("Advice") }));
  /** @type {(Hint & {number: number}) | null} */
  #hint = null;
  /** @type {{key: string, text: string, number: number} | null} */
  #lesson = null;
  /** @type {{version: number, answer: Promise<any>} | null} */
  #preview = null;
  #asking = false;
  /** The finished game as a spectator is told it, or null while that is fetched. @type {ServedTable | null | undefined} */
  #public;

  /** @param {Device} device @param {() => void} redraw */
  constructor(device, redraw) {
    this.device = device;
    this.game = device.game;
    this.connection = device.connection;
    this.redraw = redraw;
    app.after(this.#float);
    addEventListener("resize", () => this.place());
    // A page redraws its dock on taps that the shell never hears of.
    addEventListener("click", () => requestAnimationFrame(() => this.place()));
  }

  get suggested() {
    return this.#hint?.move ?? null;
  }

  /** The table to show. On a shared device everyone reads the ending, so it waits for sentences that name all. */
  get table() {
    const { table } = this.connection;
    if (!this.device.isShared || !table.result) return table;
    if (this.#public === undefined) this.#fetchPublic(table);
    if (table.seat === null) return table;
    return this.#public ? inPublicWords(table, this.#public) : null;
  }

  /** @param {ServedTable} own */
  async #fetchPublic(own) {
    this.#public = null;
    this.#public = await transport.askTable({ table: own.table, token: null }, "table").catch(() => own);
    this.redraw();
  }

  forPage() {
    const { takeBackButton, hintButton, note } = this;
    const { token } = this.connection;
    // A page may still be at work for one person when the device has gone to the next.
    const play = async (/** @type {string} */ move) => token === this.connection.token && this.play(move);
    return {
      screen: /** @type {"shared" | "own"} */ (this.device.isShared ? "shared" : "own"),
      takeBackButton,
      hintButton,
      note,
      play,
      takeBack: () => play(TAKE_BACK),
      tell: (/** @type {number} */ step) => this.#tell(step),
      preview: () => this.#askPreview(),
      teach: (/** @type {string} */ key, /** @type {string} */ text) => this.#teach(key, text),
      holdLog: (/** @type {number} */ lines) => this.#holdLog(lines),
    };
  }

  /** Drop all that was the last holder's. */
  forget() {
    this.#learned();
    [this.#hint, this.#preview] = [null, null];
  }

  /** Whether another screen may be showing this table. */
  get #inCompany() {
    const { table, presence } = this.connection;
    const people = table.seats.filter((seat) => seat?.person).length;
    return people > Math.max(1, this.device.seated.length) || presence.watching > 0;
  }

  /** Over days, people come to the ending one by one, and none is hurried by those who came before. */
  get telling() {
    const { pace, telling = 0 } = this.connection.table;
    return pace !== "slow" && this.#inCompany ? telling : undefined;
  }

  /** @param {number} step */
  #tell(step) {
    const { seat, telling = 0 } = this.connection.table;
    if (seat !== null && this.#inCompany && step > telling) attempt(this.connection, "tell", { step });
  }

  /** @param {number} lines */
  #holdLog(lines) {
    if (lines === this.connection.heldLines) return;
    this.connection.heldLines = lines;
    queueMicrotask(this.redraw); // The page may be in the middle of its own drawing.
  }

  /** @param {string} move */
  async play(move) {
    answered();
    const { orders: asked, moves } = this.connection.table;
    const offer = moves.find((each) => each.move === move);
    const orders =
      asked && offer && !this.connection.pending ? await askForOrders(asked, offer.label) : undefined;
    if (orders === null) return false;
    try {
      return await this.connection.play(move, orders);
    } catch (error) {
      toast(sentence(error));
      return false;
    }
  }

  update() {
    const { table, pending } = this.connection;
    const playing = table.status === "playing" && table.seat !== null;
    const hint = this.#hint;
    if (hint && (hint.number !== table.number || !table.moves.some(({ move }) => move === hint.move))) {
      this.#hint = null;
    }
    if (this.#lesson && (this.#lesson.number !== table.number || !playing)) this.#learned();
    this.takeBackButton.hidden = !playing;
    this.takeBackButton.ariaDisabled = String(!table.take_back || !!pending);
    this.hintButton.hidden = !playing || !table.hints;
    this.hintButton.ariaDisabled = String(!table.moves.length || this.#asking);
    this.#drawNote();
  }

  /** Keep the note above the dock, unless the page has given it a place. */
  place() {
    if (!this.note.isConnected) this.#float.append(this.note);
    const top = app.querySelector(".dock")?.getBoundingClientRect().top ?? innerHeight;
    const height = top > innerHeight / 3 ? Math.max(0, Math.round(innerHeight - top)) : 0;
    document.documentElement.style.setProperty("--dock-height", `${height}px`);
  }

  #drawNote() {
    const [hint, lesson] = [this.#hint, this.#lesson];
    const { seat, status, names } = this.connection.table;
    const watching = seat === null && status === "playing";
    const [passing, holding] = [handOver(this.device), whoHolds(this.device)];
    this.note.hidden = !hint && !lesson && !watching && !passing && !holding;
    if (this.device.isCurtained) this.note.hidden = true;
    if (this.note.hidden) return render(this.note);
    if (passing) return render(this.note, passing);
    if (watching) return render(this.note, spectatorsNote(this.connection));
    if (!hint && !lesson) return render(this.note, holding);
    const dismiss = () => {
      if (hint) this.#hint = null;
      else this.#learned();
      this.redraw();
    };
    const words = hint
      ? rich("{move} {reason}", { move: h("strong", asSentence(hint.label)), reason: hint.reason })
      : holding
        ? msg("{name}: {text}", { name: names[seat ?? 0], text: lesson?.text ?? "" })
        : lesson?.text;
    const close = {
      type: "button",
      "aria-label": hint ? msg("Hide the hint") : msg("Got it"),
      onclick: dismiss,
    };
    render(this.note, icon(hint ? "hint" : "compass"), h("p", words), h("button", close, icon("close")));
  }

  /** @returns {string[]} */
  #known = () => recall(`taught.${this.game.name}`, []);

  /** @param {string} key @param {string} text */
  #teach(key, text) {
    const { seat, number, status } = this.connection.table;
    if (seat === null || status !== "playing" || this.#known().includes(key)) return;
    if (this.#lesson?.key !== key) announce(text);
    this.#lesson = { key, text, number };
    this.#drawNote();
  }

  #learned() {
    if (this.#lesson) remember(`taught.${this.game.name}`, [...this.#known(), this.#lesson.key]);
    this.#lesson = null;
  }

  async #askHint() {
    const { number, seat } = this.connection.table;
    this.#asking = true;
    this.update();
    try {
      const hint = await this.connection.ask("hint");
      if (seat === this.connection.table.seat) {
        this.#hint = { ...hint, number };
        announce(msg("Hint: {move} {reason}", { move: asSentence(hint.label), reason: hint.reason }));
      }
    } catch (error) {
      toast(sentence(error));
    }
    this.#asking = false;
    this.redraw();
  }

  async #askPreview() {
    const { version, number, seat, status } = this.connection.table;
    if (seat === null || status !== "playing") return null;
    if (this.#preview?.version !== version)
      this.#preview = { version, answer: this.connection.ask("preview") };
    try {
      const answer = await this.#preview.answer;
      // Others' moves leave a seat's sums true; its own do not.
      return answer.number === number && number === this.connection.table.number ? answer.preview : null;
    } catch {
      this.#preview = null;
      return null;
    }
  }
}
