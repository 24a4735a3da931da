// The home page's list of this device's tables, with those that wait for the player first.
import { h } from "/static/shared/dom.js";
import { ApiError } from "/static/shared/errors.js";
import { icon } from "/static/shared/icons.js";
import { transport } from "/static/shared/transport.js";
import { listing, locale, msg } from "/static/shared/words.js";
import { myMove } from "./alerts.js";
import { dotted } from "./app.js";
import { noteScore } from "./best-scores.js";
import { cover } from "./games.js";
import { heldSeats } from "./seats.js";

/** @import { Game, ServedTable } from "/static/shared/types.js" */
/** @typedef {{table: ServedTable, seen: number}} Entry */

const MOST = 40;
const ORDER = { playing: 1, waiting: 2, over: 3 };

/** A finished or vanished table is asked for once. @type {Map<string, ServedTable | null>} */
const settled = new Map();

/** @returns {Promise<Entry[]>} */
export async function fetchMyTables() {
  const held = Object.entries(heldSeats()).sort(([, a], [, b]) => b.seen - a.seen);
  const entries = await Promise.all(
    held.slice(0, MOST).map(async ([id, { token, seen }]) => {
      try {
        const table = settled.has(id)
          ? settled.get(id)
          : await transport.askTable({ table: id, token }, "table");
        if (table?.status === "over") settled.set(id, table);
        if (table) noteScore(table);
        return table ? [{ table, seen }] : [];
      } catch (error) {
        // The seat is kept all the same: the host may have started the server on another database today.
        if (!(error instanceof ApiError) || error.passing) throw error;
        settled.set(id, null);
        return [];
      }
    }),
  );
  const rank = (/** @type {Entry} */ { table }) => (myMove(table) ? 0 : ORDER[table.status]);
  return entries.flat().sort((a, b) => rank(a) - rank(b) || b.seen - a.seen);
}

/** @param {ServedTable} table */
function state(table) {
  if (myMove(table)) return h("span.chip.accent", msg("Your move"));
  if (table.status === "waiting") return h("span.chip", msg("Not started"));
  if (!table.result) return h("span.chip", msg("Their move"));
  return h(
    "span.chip",
    table.result.winners.includes(table.seat ?? -1) ? [icon("star"), msg("You won")] : msg("Finished"),
  );
}

/** @param {Entry} entry @param {Game} game */
function ticket({ table, seen }, game) {
  const others = table.names.filter((name, seat) => name && seat !== table.seat);
  const alone = table.daily
    ? msg("Deal of the day")
    : table.seats.length > 1
      ? msg("Nobody else yet")
      : msg("Solo");
  const day = new Date(seen).toLocaleDateString(locale(), { day: "numeric", month: "short" });
  const words = h(
    "span",
    h("strong", game.title),
    h("small", dotted(day, others.length ? msg("With {players}", { players: listing(others) }) : alone)),
  );
  return h(
    "li",
    { key: table.table },
    h("a.shell-my-table", { href: `/t/${table.table}` }, cover(game), words, state(table)),
  );
}

/** @param {Entry[]} entries @param {Game[]} games */
export function myTables(entries, games) {
  const list = (/** @type {Entry[]} */ some) =>
    h(
      "ul.shell-my-tables",
      some.map((entry) =>
        games.filter((game) => game.name === entry.table.game).map((game) => ticket(entry, game)),
      ),
    );
  const going = entries.filter(({ table }) => table.status !== "over");
  const finished = entries.filter(({ table }) => table.status === "over");
  return (
    entries.length > 0 &&
    h(
      "section.shell-section",
      { key: "tables" },
      h("h2", msg("Your tables")),
      going.length > 0 && list(going),
      finished.length > 0 &&
        h(
          "details.shell-more",
          h("summary", msg("Finished games ({count})", { count: finished.length })),
          list(finished),
        ),
    )
  );
}
