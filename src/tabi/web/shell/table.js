// The page of one table: the header, and below it the waiting room or the game.
import { element, h, render } from "/static/shared/dom.js";
import { ApiError, sentence } from "/static/shared/errors.js";
import { icon } from "/static/shared/icons.js";
import { announce, explain, toast } from "/static/shared/notices.js";
import { PERSON_TOKEN } from "/static/shared/person.js";
import { msg } from "/static/shared/words.js";
import { afterGame } from "./after-game.js";
import { Alerts } from "./alerts.js";
import { app, deadEnd } from "./app.js";
import { topBanner } from "./banners.js";
import { noteScore } from "./best-scores.js";
import { CatchUp } from "./catch-up.js";
import { loadPage } from "./games.js";
import { Header } from "./header.js";
import { PageContext } from "./page-context.js";
import { claimWasRefused } from "./seat-request.js";
import { waitingRoom } from "./waiting.js";

/** @import { Connection } from "./connection.js" */
/** @import { Game, Page } from "/static/shared/types.js" */

/** @param {Awaited<ReturnType<typeof import("./arrival.js").arrive>>} arrival */
export function showTable({ game, connection, catalog }) {
  const page = new TablePage(game, connection);
  page.earlyCatalog = catalog;
  if (connection.table.status === "waiting") loadPage(game).catch(() => {}); // Ready for the start.
  page.draw();
  connection.start();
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

  /** @param {Game} game @param {Connection} connection */
  constructor(game, connection) {
    this.game = game;
    this.connection = connection;
    const draw = () => this.draw();
    this.header = new Header(game, connection, draw);
    this.context = new PageContext(game, connection, draw);
    this.alerts = new Alerts(game);
    this.waiting = waitingRoom(game, connection, draw);
    this.afterGame = afterGame(game, connection);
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
    const { table } = this.connection;
    // A game's page is made for one seat.
    if (this.loading && table.seat !== this.mountedFor) return location.reload();
    if (claimWasRefused(table)) toast(msg("Your request for a seat was not taken up."));
    noteScore(table);
    this.context.update();
    this.afterGame.update();
    const closed =
      table.ended && this.#closed(table.notices?.findLast(({ kind }) => kind === "end")?.say ?? "");
    const main = closed || (table.status === "waiting" ? this.waiting() : this.root);
    render(
      app,
      this.header.draw(),
      topBanner(this.connection, () => this.draw()),
      main,
    );
    if (main === this.root) this.#drawGame();
    if (this.page) this.catchUp.update();
    this.alerts.update(table, this.connection.heldLines); // After the page, which may hold lines back.
  }

  #drawGame() {
    const { table, pending, presence } = this.connection;
    if (!this.loading) this.#mount();
    const moment = {
      pending: pending?.move ?? null,
      suggested: this.context.suggested,
      connected: presence.connected,
    };
    this.page?.update({ ...table, ...moment });
    this.context.place();
  }

  async #mount() {
    [this.loading, this.mountedFor] = [true, this.connection.table.seat];
    const { game, connection, context } = this;
    try {
      const asked = (await this.earlyCatalog) ?? connection.ask("catalog");
      const [mount, catalog] = await Promise.all([loadPage(game), asked]);
      scrollTo(0, 0);
      const shared = { game, catalog, explain, announce, replaying: false, afterGame: this.afterGame.node };
      this.page = mount(this.root, { ...shared, ...context.forPage() });
    } catch (error) {
      if (error instanceof ApiError && error.passing) {
        setTimeout(() => this.#mount(), 2000);
        return;
      }
      console.error(error);
      connection.stop();
      return deadEnd(msg("The game did not load"), sentence(error), true);
    }
    this.draw();
  }

  /** @param {string} words */
  #closed(words) {
    this.page?.unmount?.();
    this.page = null;
    return h("main.page.shell-dead-end", icon("compass"), h("h2", words), this.afterGame.node);
  }
}
