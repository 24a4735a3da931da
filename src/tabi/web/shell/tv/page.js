// A table on a screen for the whole room. It sends no token, and so knows only what a spectator knows.
import { element, h } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { fetched } from "/static/shared/requests.js";
import { saved } from "/static/shared/storage.js";
import { afterDraw, whenChanged } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { showFault, showPage } from "../app.js";
import { idleContext } from "../frames.js";
import { findGame, loadPage, loadStyles, themed } from "../games.js";
import { Alerts } from "../table/alerts.js";
import { drawBanner } from "../table/banners.js";
import { Chat } from "../table/chat.js";
import { connect } from "../table/connection.js";
import { countdown, keepTime } from "../timing.js";
import { lobby } from "./lobby.js";
import { fitToScreen, keepAwake } from "./screen.js";

const TICK_MS = 2000;
/** For how long a result stays up once a waiting room has opened for the next game. */
const RESULT_MS = 15_000;
/** For how long a page of the ending stays up unturned, while some have yet to join the next game. */
const READING_MS = 60_000;

/** @param {string} table */
const peek = (table) => transport.askTable({ table, token: null }, "table").catch(() => null);

/** @param {string} id */
export async function showTv(id) {
  const [connection, games] = await Promise.all([connect(id, null), transport.ask("games")]);
  const game = themed(findGame(connection.table.game, games), connection.table);
  const [mount] = await Promise.all([loadPage(game), loadStyles(game)]);
  const root = element(h("main.shell-game"));
  const [waiting, alerts] = [lobby(game, connection), new Alerts(game)];
  const isGameOn = () => connection.table.status !== "waiting" && !connection.table.ended;

  const holdLog = (/** @type {number} */ lines) => (connection.heldLines = lines);
  const page = fetched(
    () => isGameOn() && [],
    async () => {
      const context = idleContext(game, await connection.ask("catalog"));
      return mount(root, { ...context, replaying: false, screen: "tv", holdLog });
    },
  );
  whenChanged(
    () => [page.value, connection.table, connection.presence],
    () => {
      const { table, presence } = connection;
      if (isGameOn())
        page.value?.update({ ...table, pending: null, suggested: null, connected: presence.connected });
      fitToScreen(root);
    },
  );
  afterDraw(() => alerts.update(connection.table, connection.heldLines));
  whenChanged(
    () => [connection.lost],
    () => connection.lost && showFault(connection.lost),
  );
  new Chat({ connection }, () => false); // For its bubbles.
  keepTime(() => connection.table);
  // A page goes on drawing by itself, as it shows one event after another.
  setInterval(() => {
    fitToScreen(root);
    if (!connection.lost) followTheGroup(connection);
  }, TICK_MS);
  addEventListener("resize", () => fitToScreen(root));
  document.documentElement.toggleAttribute("data-tv", true);
  keepAwake();
  connection.start();

  await showPage(() => {
    const { table } = connection;
    const ended = table.ended && table.notices?.findLast(({ kind }) => kind === "end")?.say;
    const coming = table.next && h("span.chip.accent", msg("The next game is being set up"));
    return [
      h("header.top-bar.shell-header", h("h1", game.title), countdown(table), coming),
      drawBanner(connection),
      ended ? h("main.page.shell-dead-end", icon("compass"), h("h2", ended)) : isGameOn() ? root : waiting(),
    ];
  });
}

/** Which page of the ending is on show, and since when. */
let shown = { page: "", since: 0 };

/** One player's hurry does not cut the ending short for the rest.
 * @param {import("../table/connection.js").Connection} connection */
async function followTheGroup({ table, heldLines }) {
  if (table.status !== "over") return;
  const page = heldLines ? `${table.telling} ${table.next?.table}` : "result";
  if (page !== shown.page) shown = { page, since: Date.now() };
  // After a cancelled table, the group opens its next one from the last game that it played.
  const came = saved.tv.get();
  const cancelled = table.ended === "cancelled";
  const played = cancelled && came.to === table.table ? await peek(came.from) : table;
  const there = played?.next && (await peek(played.next.table));
  if (!there || there.ended === "cancelled") return;
  const patience = cancelled ? 0 : !heldLines ? RESULT_MS : there.reserved ? READING_MS : 0;
  if (there.status === "waiting" && Date.now() - shown.since < patience) return;
  saved.tv.set({ from: played.table, to: there.table });
  location.replace(pageAddress(`/tv/${there.table}`));
}
