// A table on a screen for the whole room. It sends no token, and so knows only what a spectator knows.
import { element, h, render } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { recall, remember } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { app, deadEnd } from "../app.js";
import { idleContext } from "../frames.js";
import { findGame, loadPage, loadStyles, themed } from "../games.js";
import { Alerts } from "../table/alerts.js";
import { topBanner } from "../table/banners.js";
import { Chat } from "../table/chat.js";
import { Connection } from "../table/connection.js";
import { Countdown } from "../timing.js";
import { lobby } from "./lobby.js";
import { fitToScreen, keepAwake } from "./screen.js";

/** @import { Game, Mount, Page } from "/static/shared/types.js" */

const TICK_MS = 2000;
/** For how long a result stays up once a waiting room has opened for the next game. */
const RESULT_MS = 15_000;
/** For how long a page of the ending stays up unturned, while some have yet to join the next game. */
const READING_MS = 60_000;

/** @param {string} table */
const peek = (table) => transport.askTable({ table, token: null }, "table").catch(() => null);

/** @param {string} id */
export async function showTv(id) {
  const [table, games] = await Promise.all([
    transport.askTable({ table: id, token: null }, "table"),
    transport.ask("games"),
  ]);
  const game = themed(findGame(table.game, games), table);
  const [mount] = await Promise.all([loadPage(game), loadStyles(game)]);
  document.documentElement.toggleAttribute("data-tv", true);
  new Television(game, new Connection(table, null), mount).start();
}

class Television {
  root = element(h("main.shell-game"));
  /** @type {Page | null} */
  #page = null;
  #mounting = false;
  #countdown = new Countdown();
  /** Which page of the ending is on show, and since when. */
  #shown = { page: "", since: 0 };
  /** @type {number | undefined} */
  #timer;

  /** @param {Game} game @param {Connection} connection @param {Mount} mount */
  constructor(game, connection, mount) {
    this.game = game;
    this.connection = connection;
    this.mount = mount;
    this.lobby = lobby(game, connection);
    this.alerts = new Alerts(game);
    this.chat = new Chat(connection, () => {});
  }

  start() {
    const { connection } = this;
    connection.onchange = () => this.#draw();
    connection.onlost = (error) => {
      connection.stop();
      clearInterval(this.#timer);
      deadEnd(msg("Off the map"), error.message);
    };
    // A page goes on drawing by itself, as it shows one event after another.
    this.#timer = setInterval(() => this.#tick(), TICK_MS);
    addEventListener("resize", () => fitToScreen(this.root));
    keepAwake();
    connection.start();
    this.#draw();
  }

  #draw() {
    const { game, connection, root } = this;
    const { table, presence } = connection;
    const ended = table.ended && table.notices?.findLast(({ kind }) => kind === "end")?.say;
    const main = ended
      ? h("main.page.shell-dead-end", icon("compass"), h("h2", ended))
      : table.status === "waiting"
        ? this.lobby()
        : root;
    this.#countdown.update(table);
    const coming = table.next && h("span.chip.accent", msg("The next game is being set up"));
    const header = h("header.top-bar.shell-header", h("h1", game.title), this.#countdown.node, coming);
    render(
      app,
      header,
      topBanner(connection, () => this.#draw()),
      main,
    );
    if (main === root) {
      if (!this.#page) this.#mount();
      this.#page?.update({ ...table, pending: null, suggested: null, connected: presence.connected });
    }
    fitToScreen(root);
    this.chat.update(false);
    this.alerts.update(table, connection.heldLines);
  }

  async #mount() {
    if (this.#mounting) return;
    this.#mounting = true;
    const { game, connection } = this;
    const catalog = await connection.ask("catalog").catch(() => undefined);
    this.#mounting = false;
    if (catalog === undefined) return;
    const holdLog = (/** @type {number} */ lines) => (connection.heldLines = lines);
    this.#page = this.mount(this.root, {
      ...idleContext(game, catalog),
      replaying: false,
      screen: "tv",
      holdLog,
    });
    this.#draw();
  }

  #tick() {
    if (!this.#page) this.#draw();
    else fitToScreen(this.root);
    this.#followTheGroup();
  }

  /** One player's hurry does not cut the ending short for the rest. */
  async #followTheGroup() {
    const { table, heldLines } = this.connection;
    if (table.status !== "over") return;
    const page = heldLines ? `${table.telling} ${table.next?.table}` : "result";
    if (page !== this.#shown.page) this.#shown = { page, since: Date.now() };
    // After a cancelled table, the group opens its next one from the last game that it played.
    const came = recall("tv", { from: "", to: "" }, "sessionStorage");
    const cancelled = table.ended === "cancelled";
    const played = cancelled && came.to === table.table ? await peek(came.from) : table;
    const there = played?.next && (await peek(played.next.table));
    if (!there || there.ended === "cancelled") return;
    const patience = cancelled ? 0 : !heldLines ? RESULT_MS : there.reserved ? READING_MS : 0;
    if (there.status === "waiting" && Date.now() - this.#shown.since < patience) return;
    remember("tv", { from: played.table, to: there.table }, "sessionStorage");
    location.replace(pageAddress(`/tv/${there.table}`));
  }
}
