// The page of one table: the header, and below it the waiting room or the game.
import { element, h, render } from "/static/shared/dom.js";
import { ApiError, sentence } from "/static/shared/errors.js";
import { icon } from "/static/shared/icons.js";
import { announce, explain, hush, toast } from "/static/shared/notices.js";
import { PERSON_TOKEN } from "/static/shared/person.js";
import { serverTime } from "/static/shared/server-time.js";
import { msg } from "/static/shared/words.js";
import { app, deadEnd } from "../app.js";
import { curtain } from "../device/curtain.js";
import { Device } from "../device/device.js";
import { loadPage } from "../games.js";
import { noteScore } from "../person/best-scores.js";
import { waitingRoom } from "../waiting/room.js";
import { afterGame } from "./after-game.js";
import { Alerts } from "./alerts.js";
import { topBanner } from "./banners.js";
import { CatchUp } from "./catch-up.js";
import { Header } from "./header.js";
import { PageContext } from "./page-context.js";
import { claimWasRefused } from "./seat-request.js";

/** @import { Mount, Page } from "/static/shared/types.js" */

/** @param {Awaited<ReturnType<typeof import("./arrival.js").arrive>>} arrival */
export function showTable({ game, connection, catalog, beside }) {
  const device = new Device(game, connection, beside);
  const page = new TablePage(device);
  page.earlyCatalog = catalog;
  if (connection.table.status === "waiting") loadPage(game).catch(() => {}); // Ready for the start.
  page.draw();
  if (!device.isInUse) connection.start();
}

class TablePage {
  root = element(h("main.shell-game"));
  /** @type {Page | null} */
  page = null;
  loading = false;
  /** @type {number | null} */
  mountedFor = null;
  /** @type {Promise<unknown> | null} */
  earlyCatalog = null;

  /** @type {{mount: Mount, catalog: unknown} | null} */
  loaded = null;
  /** How often the device had changed hands when it was last drawn. */
  changes = 0;
  /** Whether the game was still going when it was last drawn. */
  wasGoing = false;

  /** @param {Device} device */
  constructor(device) {
    const { game, connection } = device;
    this.device = device;
    this.curtain = curtain(device);
    this.game = game;
    this.connection = connection;
    const draw = () => this.draw();
    this.header = new Header(device, draw);
    this.context = new PageContext(device, draw);
    this.alerts = new Alerts(game);
    this.waiting = waitingRoom(device, draw);
    this.afterGame = afterGame(device);
    this.catchUp = new CatchUp(connection);
    connection.onchange = draw;
    connection.onlost = (error) => {
      connection.stop();
      const sheet = document.querySelector("dialog:modal");
      // The player may have just replaced their link, and still be reading the new one.
      if (error.status === 401 && sheet && PERSON_TOKEN.test(connection.token ?? ""))
        sheet.addEventListener("close", () => location.reload());
      else if (error.status === 401) location.reload();
      else deadEnd(msg("Off the map"), error.message);
    };
  }

  draw() {
    const { device } = this;
    device.update();
    if (device.changes !== this.changes) this.#changeHands();
    const { table } = this.connection;
    // A game's page is made for one seat.
    if (this.loading && !device.isInUse && table.seat !== this.mountedFor) return location.reload();
    if (claimWasRefused(table)) toast(msg("Your request for a seat was not taken up."));
    noteScore(table, this.wasGoing ? serverTime() : null);
    this.wasGoing = table.status !== "over";
    this.context.update();
    this.afterGame.update();
    const closed =
      table.ended && this.#closed(table.notices?.findLast(({ kind }) => kind === "end")?.say ?? "");
    const { isCurtained } = device;
    const main =
      closed || (table.status === "waiting" ? this.waiting() : isCurtained ? this.curtain() : this.root);
    render(
      app,
      this.header.draw(),
      topBanner(this.connection, () => this.draw()),
      main,
    );
    if (main === this.root) this.#drawGame();
    else if (isCurtained && !this.loading) this.#load();
    // A curtain tells each person what they have missed.
    if (this.page && !(device.isShared && this.game.secrets)) this.catchUp.update();
    const shown = this.context.table;
    if (shown) this.alerts.update(shown, this.connection.heldLines, device.due.length > 0); // After the page, which may hold lines back.
  }

  /** Nothing that was shown or said to the last person stays in the document. */
  #changeHands() {
    this.changes = this.device.changes;
    this.page?.unmount?.();
    this.page = null;
    this.root = element(h("main.shell-game"));
    for (const sheet of document.querySelectorAll("dialog")) {
      sheet.close();
      sheet.replaceChildren();
    }
    hush();
    this.context.forget();
    this.alerts.forget();
  }

  #drawGame() {
    const { pending, presence } = this.connection;
    const { table } = this.context;
    if (!this.loading) this.#load();
    if (!this.page) this.#mount();
    const moment = {
      pending: pending?.move ?? null,
      suggested: this.context.suggested,
      connected: presence.connected,
      telling: this.context.telling,
    };
    if (table) this.page?.update({ ...table, ...moment });
    this.context.place();
  }

  async #load() {
    [this.loading, this.mountedFor] = [true, this.connection.table.seat];
    try {
      const asked = (await this.earlyCatalog) ?? this.connection.ask("catalog");
      const [mount, catalog] = await Promise.all([loadPage(this.game), asked]);
      this.loaded = { mount, catalog };
    } catch (error) {
      if (error instanceof ApiError && error.passing) setTimeout(() => this.#load(), 2000);
      else this.#fail(error);
      return;
    }
    this.draw();
  }

  #mount() {
    if (!this.loaded) return;
    const { mount, catalog } = this.loaded;
    const shared = {
      game: this.game,
      catalog,
      explain,
      announce,
      replaying: false,
      afterGame: this.afterGame.node,
    };
    scrollTo(0, 0);
    try {
      this.page = mount(this.root, { ...shared, ...this.context.forPage() });
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    console.error(error);
    this.connection.stop();
    deadEnd(msg("The game did not load"), sentence(error), true);
  }

  /** @param {string} words */
  #closed(words) {
    this.page?.unmount?.();
    this.page = null;
    return h("main.page.shell-dead-end", icon("compass"), h("h2", words), this.afterGame.node);
  }
}
