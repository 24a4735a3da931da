// The page of one table: the header, and below it the waiting room or the game.
import { h } from "/static/shared/dom.js";
import { ApiError, sentence } from "/static/shared/errors.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { PERSON_TOKEN } from "/static/shared/person.js";
import { fetched } from "/static/shared/requests.js";
import { serverTime } from "/static/shared/server-time.js";
import { clearScreen } from "/static/shared/sheet.js";
import { afterDraw, Stored, whenChanged } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { deadEnd, loading, showFault, showPage, startAfresh } from "../app.js";
import { curtain } from "../device/curtain.js";
import { Device } from "../device/device.js";
import { loadPage } from "../games.js";
import { noteScore } from "../person/best-scores.js";
import { keepTime } from "../timing.js";
import { waitingRoom } from "../waiting/room.js";
import { afterGame } from "./after-game.js";
import { Alerts } from "./alerts.js";
import { findSeats, linkedToken } from "./arrival.js";
import { drawBanner } from "./banners.js";
import { CatchUp } from "./catch-up.js";
import { Header } from "./header.js";
import { claimWasRefused } from "./seat-request.js";
import { placeNote, SeatView } from "./seat-view.js";

/** @import { ShownTable } from "/static/shared/api-types.js" */
/** @import { Connection } from "./connection.js" */

/** @param {Awaited<ReturnType<typeof import("./arrival.js").arrive>>} arrival */
export function showTable({ game, connection, catalog, beside }) {
  const page = new TablePage(new Device(game, connection, beside), catalog);
  if (connection.table.status === "waiting") loadPage(game).catch(() => {}); // Ready for the start.
  return showPage(() => page.draw());
}

/** A seat's events are the public ones with its secrets in between, so the two lists are matched from their ends.
 * @param {ShownTable} own @param {ShownTable} told As a spectator has it. @returns {ShownTable} */
function inPublicWords(own, told) {
  const left = [...told.events];
  const reworded = (/** @type {any} */ event) =>
    event.kind === left.at(-1)?.kind ? { ...event, say: left.pop().say } : event;
  return { ...own, log: told.log, events: [...own.events].reverse().map(reworded).reverse() };
}

class TablePage extends Stored {
  /** Effects run in the order in which they are added here. The device's own come first.
   * @param {Device} device @param {Promise<unknown> | null} earlyCatalog */
  constructor(device, earlyCatalog) {
    super();
    const table = () => device.connection.table;
    this.device = device;
    this.alerts = new Alerts(device.game);
    this.afterGame = afterGame(device);
    this.seat = new SeatView(device, this.afterGame);
    afterDraw(() => this.seat.isCurrent || this.#changeSeat());
    this.header = new Header(device);
    this.waiting = waitingRoom(device);
    this.curtain = curtain(device);
    this.files = fetched(
      () => ["curtain", "game"].includes(device.showing) && [],
      () => this.#load(earlyCatalog),
    );
    this.told = fetched(
      () => device.isShared && table().result && [],
      () => transport.askTable({ table: device.id, token: null }, "table").catch(table),
    );
    afterDraw(() => this.seat.noteLearned());
    whenChanged(
      () => [device.showing, this.files.value, this.told.value, ...this.seat.news],
      () => this.#showGame(),
    );
    // The rest come after the game's page, which may hold lines of the log back.
    const catchUp = new CatchUp(device);
    afterDraw(() => {
      const shown = this.#shown;
      if (device.showing === "game") placeNote(this.seat.note);
      // A curtain tells each person what they have missed.
      if (this.seat.isMounted && !(device.isShared && device.game.secrets)) catchUp.update();
      if (shown) this.alerts.update(shown, device.connection.heldLines, device.due.length > 0);
      if (claimWasRefused(table())) toast(msg("Your request for a seat was not approved."));
    });
    whenChanged(
      () => [table()],
      (before) => noteScore(table(), before && before[0].status !== "over" ? serverTime() : null),
    );
    whenChanged(
      () => [device.own.lost],
      () => this.#lose(device.own),
    );
    keepTime(table);
    addEventListener("hashchange", () => {
      if (PERSON_TOKEN.test(linkedToken() ?? "")) startAfresh();
      else if (linkedToken()) this.#enterAgain();
    });
    addEventListener("resize", () => placeNote(this.seat.note));
    // A page redraws its dock on taps that the shell never hears of.
    addEventListener("click", () => requestAnimationFrame(() => placeNote(this.seat.note)));
  }

  draw() {
    const { showing, connection } = this.device;
    const ending = connection.table.notices?.findLast(({ kind }) => kind === "end")?.say;
    const main = {
      ended: () => h("main.page.shell-dead-end", icon("compass"), h("h2", ending), this.afterGame),
      waiting: this.waiting,
      curtain: this.curtain,
      game: () => this.seat.root,
    };
    this.seat.draw();
    const isLoading = showing === "game" && !this.files.value;
    return [this.header.draw(), drawBanner(connection), isLoading && loading(), main[showing]()];
  }

  /** On a shared device everyone reads the ending, so it waits for sentences that name all. */
  get #shown() {
    const { table } = this.device.connection;
    if (!this.device.isShared || !table.result || table.seat === null) return table;
    return this.told.value && inPublicWords(table, this.told.value);
  }

  /** A game's page is made for one seat. */
  #changeSeat() {
    if (this.seat.connection === this.device.connection) clearScreen();
    this.seat.close();
    this.alerts.forget();
    this.seat = new SeatView(this.device, this.afterGame);
  }

  #showGame() {
    const [{ showing }, files, table] = [this.device, this.files.value, this.#shown];
    if (showing === "ended") this.seat.unmount();
    if (showing !== "game" || !files) return;
    try {
      if (!this.seat.isMounted) this.seat.mount(...files);
    } catch (error) {
      this.#fail(error);
    }
    if (table) this.seat.show(table);
  }

  /** @param {Promise<unknown> | null} earlyCatalog */
  async #load(earlyCatalog) {
    const { game, connection } = this.device;
    return Promise.all([loadPage(game), (await earlyCatalog) ?? connection.ask("catalog")]).catch((error) => {
      if (error instanceof ApiError && error.passing) throw error;
      this.#fail(error);
    });
  }

  /** @param {unknown} error */
  #fail(error) {
    console.error(error);
    this.device.stop();
    deadEnd(msg("The game did not load"), sentence(error), true);
  }

  /** @param {Connection} own */
  #lose({ lost, token }) {
    if (!lost) return;
    this.device.stop();
    const sheet = document.querySelector("dialog:modal");
    if (lost.status !== 401) showFault(lost);
    // The player may have just replaced their link, and still be reading the new one.
    else if (sheet && PERSON_TOKEN.test(token ?? ""))
      sheet.addEventListener("close", () => this.#enterAgain());
    else this.#enterAgain();
  }

  #enterAgain() {
    this.device.stop();
    clearScreen();
    findSeats(this.device.id).then(
      ({ connection, beside }) => this.device.take(connection, beside),
      showFault,
    );
  }
}
