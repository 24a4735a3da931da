// The page of one table: the header, and below it the waiting room or the game.
import { element, h, render } from "/static/shared/dom.js";
import { ApiError, sentence } from "/static/shared/errors.js";
import { icon } from "/static/shared/icons.js";
import { announce, explain, toast } from "/static/shared/notices.js";
import { transport } from "/static/shared/transport.js";
import { msg, sentences } from "/static/shared/words.js";
import { afterGame } from "./after-game.js";
import { Alerts } from "./alerts.js";
import { app, deadEnd } from "./app.js";
import { noteScore } from "./best-scores.js";
import { Connection } from "./connection.js";
import { findGame, loadPage, loadStyles } from "./games.js";
import { Header } from "./header.js";
import { PageContext } from "./page-context.js";
import { handOver } from "./players.js";
import { forgetSeat, keepSeat, seatPath, tokenFor } from "./seats.js";
import { waitingRoom } from "./waiting.js";

/** @import { Game, Page } from "/static/shared/types.js" */

const linkedToken = () => /^#seat=([\w-]+)$/.exec(location.hash)?.[1] ?? null;

/** Try the seat in the link, then the one that this device holds, then watch. @param {string} id */
async function enter(id) {
  for (const find of [linkedToken, () => tokenFor(id), () => tokenFor(id)]) {
    const token = find();
    if (!token) continue;
    try {
      const table = await transport.askTable({ table: id, token }, "table");
      // Where the browser stores nothing, the address keeps the seat through a reload.
      history.replaceState(history.state, "", keepSeat(id, token) ? `/t/${id}` : seatPath(id, token));
      return new Connection(table, token);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
      forgetSeat(id, token);
      history.replaceState(history.state, "", `/t/${id}`);
      toast(msg("That seat is no longer yours at this table."));
    }
  }
  return new Connection(await transport.askTable({ table: id, token: null }, "table"), null);
}

/** @param {string} id */
export async function showTable(id) {
  addEventListener("hashchange", () => linkedToken() && location.reload());
  const [connection, games] = await Promise.all([enter(id), transport.ask("games")]);
  const game = findGame(connection.table.game, games);
  await loadStyles(game);
  new TablePage(game, connection).draw();
  connection.start();
}

class TablePage {
  root = element(h("main.shell-game"));
  /** @type {Page | null} */
  page = null;
  loading = false;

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
    if (connection.table.status === "waiting") loadPage(game).catch(() => {}); // Ready for the start.
  }

  draw() {
    const { table, pending, presence } = this.connection;
    noteScore(table);
    this.alerts.update(table);
    this.context.update();
    this.afterGame.update();
    render(app, this.header.draw(), this.#notice(), table.status === "waiting" ? this.waiting() : this.root);
    if (table.status === "waiting") return;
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
      const [mount, catalog] = await Promise.all([loadPage(game), connection.ask("catalog")]);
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
