// The page of one table: the header, and below it the waiting room or the game.
import { ApiError, api, sentence } from "/static/shared/api.js";
import { element, h, render } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { announce, explain, toast } from "/static/shared/notices.js";
import { afterGame } from "./after.js";
import { Aids } from "./aids.js";
import { Alerts } from "./alerts.js";
import { Connection } from "./connection.js";
import { allGames, app, deadEnd, dress, findGame, loadPage } from "./frame.js";
import { Header } from "./header.js";
import { handOver } from "./players.js";
import { forgetSeat, keepSeat, noteScore, seatPath, tokenFor } from "./seats.js";
import { waitingRoom } from "./waiting.js";

/** @import { Game, Page, ServedTable } from "/static/shared/types.js" */

const linkedToken = () => /^#seat=([\w-]+)$/.exec(location.hash)?.[1] ?? null;

/** Try the seat in the link, then the one that this device holds, then watch. @param {string} id */
async function enter(id) {
  for (const find of [linkedToken, () => tokenFor(id), () => tokenFor(id)]) {
    const token = find();
    if (!token) continue;
    try {
      /** @type {ServedTable} */
      const table = await api("GET", `/tables/${id}`, { token });
      // Where the browser stores nothing, the address keeps the seat through a reload.
      history.replaceState(history.state, "", keepSeat(id, token) ? `/t/${id}` : seatPath(id, token));
      return new Connection(table, token);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
      forgetSeat(id, token);
      history.replaceState(history.state, "", `/t/${id}`);
      toast("That seat is no longer yours at this table.");
    }
  }
  return new Connection(await api("GET", `/tables/${id}`), null);
}

/** @param {string} id */
export async function showTable(id) {
  addEventListener("hashchange", () => linkedToken() && location.reload());
  const [connection, games] = await Promise.all([enter(id), allGames()]);
  const game = findGame(connection.table.game, games);
  await dress(game);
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
    this.aids = new Aids(game, connection, draw);
    this.alerts = new Alerts(game);
    this.waiting = waitingRoom(game, connection, draw);
    this.afterGame = afterGame(game, connection);
    connection.onchange = draw;
    connection.onlost = (error) => {
      connection.stop();
      if (error.status === 401) location.reload();
      else deadEnd("Off the map", error.message);
    };
    if (connection.table.status === "waiting") loadPage(game).catch(() => {}); // Ready for the start.
  }

  draw() {
    const { table, pending, presence } = this.connection;
    noteScore(table);
    this.alerts.update(table);
    this.aids.update();
    this.afterGame.update();
    render(app, this.header.draw(), this.#notice(), table.status === "waiting" ? this.waiting() : this.root);
    if (table.status === "waiting") return;
    if (!this.loading) this.#mount();
    const moment = {
      pending: pending?.move ?? null,
      suggested: this.aids.suggested,
      connected: presence.connected,
    };
    this.page?.update({ ...table, ...moment });
    this.aids.place();
  }

  async #mount() {
    this.loading = true;
    const { game, connection, aids } = this;
    try {
      const [mount, catalog] = await Promise.all([loadPage(game), connection.call("GET", "/catalog")]);
      scrollTo(0, 0);
      const shared = { game, catalog, explain, announce, replaying: false, afterGame: this.afterGame.node };
      this.page = mount(this.root, { ...shared, ...aids.forPage() });
    } catch (error) {
      if (error instanceof ApiError && error.passing) {
        setTimeout(() => this.#mount(), 2000);
        return;
      }
      console.error(error);
      connection.stop();
      return deadEnd("The game did not load", sentence(error), true);
    }
    this.draw();
  }

  #notice() {
    const { table, trouble, pending } = this.connection;
    const banner = (/** @type {any[]} */ ...content) => h(".shell-banner", { role: "status" }, content);
    if (trouble) {
      const cause = trouble.status ? "The server is having trouble." : "You are offline.";
      return banner(
        icon("offline"),
        `${cause} ${pending ? "Your move will be sent again." : "Reconnecting…"}`,
      );
    }
    if (table.status === "playing" && table.seat !== null && table.seats[table.seat]?.bot) {
      const onclick = () => handOver(this.connection, table.seat ?? 0, null);
      return banner(
        "A bot is playing for you.",
        h("button.button.primary.small", { onclick }, "Take my seat back"),
      );
    }
    return null;
  }
}
