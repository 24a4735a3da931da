// A game's page as one seat has it, with its context: moves, take-back, hints, previews and lessons.
// It is dropped whole when the device changes hands.
import { element, h, render } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { announce, explain } from "/static/shared/notices.js";
import { complain } from "/static/shared/requests.js";
import { saved } from "/static/shared/storage.js";
import { drawn, Stored } from "/static/shared/store.js";
import { answered } from "/static/shared/taps.js";
import { msg, rich } from "/static/shared/words.js";
import { app } from "../app.js";
import { dockButton } from "../bar-button.js";
import { handOver, whoHolds } from "../device/hand-over.js";
import { askForOrders } from "./orders.js";
import { attempt } from "./players.js";
import { spectatorsNote } from "./seat-request.js";

/** @import { Hint } from "/static/shared/api-types.js" */
/** @import { ShownTable } from "/static/shared/api-types.js" */
/** @import { Mount, Page } from "/static/shared/types.js" */
/** @import { Device } from "../device/device.js" */

const TAKE_BACK = "take back";

/** A label may end in a card's own text, which has its stop already. @param {string} move */
const asSentence = (move) => (/\p{Sentence_Terminal}\u2069?$/u.test(move) ? move : msg("{move}.", { move }));

const float = element(h("aside.shell-float", { "aria-label": msg("Advice") }));
app.after(float);

/** Keep the note above the dock, unless the page has given it a place. @param {HTMLElement} note */
export function placeNote(note) {
  if (!note.isConnected) float.append(note);
  const top = app.querySelector(".dock")?.getBoundingClientRect().top ?? innerHeight;
  const height = top > innerHeight / 3 ? Math.max(0, Math.round(innerHeight - top)) : 0;
  document.documentElement.style.setProperty("--dock-height", `${height}px`);
}

export class SeatView extends Stored {
  root = element(h("main.shell-game"));
  takeBackButton = dockButton("undo", msg("Undo"), () => this.#play(TAKE_BACK));
  hintButton = dockButton("hint", msg("Hint"), () => this.#askHint());
  note = element(h(".shell-note", { hidden: true }));
  /** @type {(Hint & {number: number}) | null} */
  lastHint = null;
  /** @type {{key: string, text: string, number: number} | null} */
  lesson = null;
  /** @type {{version: number, changes?: string, answer: Promise<any>} | null} */
  #preview = null;
  /** @type {Page | null} */
  #page = null;
  /** @type {number | null} */
  #mountedFor = null;
  #isClosed = false;
  asking = false;

  /** @param {Device} device @param {HTMLElement} afterGame */
  constructor(device, afterGame) {
    super();
    this.device = device;
    this.afterGame = afterGame;
    this.connection = device.connection;
    this.taught = saved.taught(device.game.name);
  }

  get isMounted() {
    return this.#page !== null;
  }

  /** A page may still be at work for one person when the device has gone to the next. */
  get isCurrent() {
    const { connection } = this;
    return (
      !this.#isClosed &&
      connection === this.device.connection &&
      (!this.#page || this.#mountedFor === connection.table.seat)
    );
  }

  /** The page is updated when any of these changes. @returns {unknown[]} */
  get news() {
    const { table, pending, presence } = this.connection;
    return [this, table, pending, presence, this.#hint, this.#telling, String(this.taught.get())];
  }

  /** @param {Mount} mount @param {unknown} catalog */
  mount(mount, catalog) {
    const { device, connection, takeBackButton, hintButton, note, afterGame } = this;
    scrollTo(0, 0);
    this.#mountedFor = connection.table.seat;
    this.#page = mount(this.root, {
      ...{ game: device.game, catalog, explain, announce, takeBackButton, hintButton, note, afterGame },
      replaying: false,
      screen: device.isShared ? "shared" : "own",
      play: (move) => this.#play(move),
      takeBack: () => this.#play(TAKE_BACK),
      tell: (step) => this.#tell(step),
      preview: (changes) => this.#askPreview(changes),
      teach: (key, text) => this.#teach(key, text),
      holdLog: (lines) => (connection.heldLines = lines),
    });
  }

  /** @param {ShownTable} table */
  show(table) {
    const { pending, presence } = this.connection;
    const moment = { pending: pending?.move ?? null, suggested: this.#hint?.move ?? null };
    this.#page?.update({ ...table, ...moment, connected: presence.connected, telling: this.#telling });
  }

  unmount() {
    this.#page?.unmount?.();
    this.#page = null;
  }

  close() {
    this.#isClosed = true;
    this.unmount();
    this.#learned();
    this.note.remove();
  }

  /** A hint holds for the decision that it was asked about. */
  get #hint() {
    const [hint, { number, moves }] = [this.lastHint, this.connection.table];
    return hint?.number === number && moves.some(({ move }) => move === hint.move) ? hint : null;
  }

  /** Whether another screen may be showing this table. */
  get #inCompany() {
    const { table, presence } = this.connection;
    const people = table.seats.filter((seat) => seat?.person).length;
    return people > Math.max(1, this.device.seated.length) || presence.watching > 0;
  }

  /** Over days, people come to the ending one by one, and none is hurried by those who came before. */
  get #telling() {
    const { pace, telling = 0 } = this.connection.table;
    return pace !== "slow" && this.#inCompany ? telling : undefined;
  }

  /** @param {number} step */
  #tell(step) {
    const { seat, telling = 0 } = this.connection.table;
    if (seat !== null && this.#inCompany && step > telling) attempt(this.connection, "tell", { step });
  }

  /** @param {string} move */
  async #play(move) {
    if (!this.isCurrent) return false;
    answered();
    const { orders: asked, moves } = this.connection.table;
    const offer = moves.find((each) => each.move === move);
    const orders =
      asked && offer && !this.connection.pending ? await askForOrders(asked, offer.label) : undefined;
    if (orders === null) return false;
    const stands = await this.connection.play(move, orders).catch(complain);
    await drawn();
    return !!stands;
  }

  draw() {
    const { table, pending } = this.connection;
    const playing = table.status === "playing" && table.seat !== null;
    this.takeBackButton.hidden = !playing;
    this.takeBackButton.ariaDisabled = String(!table.take_back || !!pending);
    this.hintButton.hidden = !playing || !table.hints;
    this.hintButton.ariaDisabled = String(!table.moves.length || this.asking);
    this.#drawNote();
  }

  #drawNote() {
    const [hint, lesson] = [this.#hint, this.lesson];
    const { seat, status, names } = this.connection.table;
    const watching = seat === null && status === "playing";
    const [passing, holding] = [handOver(this.device), whoHolds(this.device)];
    this.note.hidden = !hint && !lesson && !watching && !passing && !holding;
    if (this.device.isCurtained) this.note.hidden = true;
    if (this.note.hidden) return render(this.note);
    if (passing) return render(this.note, passing);
    if (watching) return render(this.note, spectatorsNote(this.connection));
    if (!hint && !lesson) return render(this.note, holding);
    const dismiss = hint ? () => (this.lastHint = null) : () => this.#learned();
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

  /** @param {string} key @param {string} text */
  #teach(key, text) {
    const { seat, number, status } = this.connection.table;
    if (!this.isCurrent || seat === null || status !== "playing" || this.taught.get().includes(key)) return;
    if (this.lesson?.key !== key) announce(text);
    this.lesson = { key, text, number };
  }

  /** A lesson is over with the player's next move. */
  noteLearned() {
    const { number, status } = this.connection.table;
    if (this.lesson && (this.lesson.number !== number || status !== "playing")) this.#learned();
  }

  #learned() {
    if (this.lesson) this.taught.set([...this.taught.get(), this.lesson.key]);
    this.lesson = null;
  }

  async #askHint() {
    const { number } = this.connection.table;
    this.asking = true;
    const hint = await this.connection.ask("hint").catch(complain);
    this.asking = false;
    if (!hint || !this.isCurrent) return;
    this.lastHint = { ...hint, number };
    announce(msg("Hint: {move} {reason}", { move: asSentence(hint.label), reason: hint.reason }));
  }

  /** @param {string} [changes] */
  async #askPreview(changes) {
    const { version, number, seat, status } = this.connection.table;
    if (seat === null || status !== "playing") return null;
    if (this.#preview?.version !== version || this.#preview.changes !== changes)
      this.#preview = {
        version,
        changes,
        answer: this.connection.ask("preview", changes ? { changes } : {}),
      };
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
