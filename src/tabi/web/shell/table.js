// The page of one table: the header, and below it the waiting room or the game.
import { element, h, render } from "/static/shared/dom.js";
import { ApiError, sentence } from "/static/shared/errors.js";
import { icon } from "/static/shared/icons.js";
import { announce, explain } from "/static/shared/notices.js";
import { msg, sentences } from "/static/shared/words.js";
import { afterGame } from "./after-game.js";
import { Alerts } from "./alerts.js";
import { app, deadEnd } from "./app.js";
import { noteScore } from "./best-scores.js";
import { loadPage } from "./games.js";
import { Header } from "./header.js";
import { PageContext } from "./page-context.js";
import { handOver } from "./players.js";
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
    connection.onchange = draw;
    connection.onlost = (error) => {
      connection.stop();
      if (error.status === 401) location.reload();
      else deadEnd(msg("Off the map"), error.message);
    };
  }

  draw() {
    const { table } = this.connection;
    noteScore(table);
    this.context.update();
    this.afterGame.update();
    render(app, this.header.draw(), this.#notice(), table.status === "waiting" ? this.waiting() : this.root);
    if (table.status !== "waiting") this.#drawGame();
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
    this.loading = true;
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

  #notice() {
    const { table, trouble, pending } = this.connection;
    const banner = (/** @type {any[]} */ ...content) => h(".shell-banner", { role: "status" }, content);
    if (trouble) {
      const cause = trouble.status ? msg("The server is having trouble.") : msg("You are offline.");
      return banner(
        icon("offline"),
        sentences(cause, pending ? msg("Your move will be sent again.") : msg("Reconnecting…")),
      );
    }
    if (table.status === "playing" && table.seat !== null && table.seats[table.seat]?.bot) {
      const onclick = () => handOver(this.connection, table.seat ?? 0, null);
      return banner(
        msg("A bot is playing for you."),
        h("button.button.primary.small", { onclick }, msg("Take my seat back")),
      );
    }
    return null;
  }
}
