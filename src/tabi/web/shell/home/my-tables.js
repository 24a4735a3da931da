// The home page's list of a person's tables, with those that wait for them first.

import { h } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { whoWins } from "/static/shared/parts.js";
import { listing, locale, msg } from "/static/shared/words.js";
import { dotted } from "../app.js";
import { besideAt } from "../device/beside.js";
import { cover, themed } from "../games.js";
import { PACES } from "../timing.js";

/** @import { Summary } from "/static/shared/api-types.js" */
/** @import { Game } from "/static/shared/types.js" */
/** @import { TableList } from "./table-list.js" */

const ORDER = { playing: 1, waiting: 2, over: 3 };

/** @param {Summary} table */
export const waitsForMe = ({ table, seat, waits_for: waited }) =>
  [{ seat }, ...besideAt(table)].some((each) => each.seat !== null && waited.includes(each.seat));

/** @param {Summary} table */
const isInvitation = (table) => table.seat === null && table.status === "waiting";

/** Whether nobody who plays it on this device is still in the game. @param {Summary} table */
const hasResigned = ({ table, seat, seats }) =>
  [{ seat }, ...besideAt(table)].every((each) => seats[each.seat ?? -1]?.resigned);

/** @param {Summary} table */
function state(table) {
  const call = (/** @type {string} */ words) => h("span.chip.accent", words);
  if (hasResigned(table) && table.status === "playing") return h("span.chip", msg("You resigned"));
  if (table.newcomer && table.status === "playing") return call(msg("Shared seat"));
  if (waitsForMe(table)) return call(msg("Your turn"));
  if (isInvitation(table)) return call(msg("Invitation"));
  if (table.claims) return call(msg("Seat requested"));
  if (table.status === "waiting") return h("span.chip", msg("Not started"));
  if (table.status === "playing") return h("span.chip", msg("Their turn"));
  return table.result?.winners.includes(table.seat ?? -1) && h("span.shell-won", icon("star"));
}

/** @param {Summary} table */
function outcome(table) {
  if (!table.result) return msg("No result");
  const { winners } = table.result;
  // A game may have opponents of its own, who have no seat.
  if (winners.every((seat) => seat < table.names.length))
    return whoWins(besideAt(table.table).length ? { ...table, seat: null } : table, winners);
  return winners.includes(table.seat ?? -1) ? msg("Tie") : msg("You lost");
}

/** @param {Summary} table @param {Game} game @param {TableList} list */
function ticket(table, game, list) {
  const others = table.names.filter((name, seat) => name && seat !== table.seat);
  const alone = table.daily
    ? msg("Daily challenge")
    : table.seats.length > 1
      ? msg("No other players yet")
      : msg("Solo");
  const when = (table.finished ?? table.updated) * 1000;
  const day = new Date(when).toLocaleDateString(locale(), { day: "numeric", month: "short" });
  const company = others.length ? msg("With {players}", { players: listing(others) }) : alone;
  const words = h(
    "span",
    h("strong", game.title),
    h(
      "small",
      dotted(isInvitation(table) ? PACES[table.pace] : day, table.practice ? msg("Practice") : company),
    ),
    table.status === "over" &&
      h("small.shell-outcome", dotted(hasResigned(table) && msg("You resigned"), outcome(table))),
  );
  const remove = {
    type: "button",
    "aria-label": msg("Remove {game} from the list", { game: game.title }),
    "data-once": true,
    onclick: () => list.remove(table),
  };
  return h(
    "li",
    { key: table.table },
    h("a.shell-my-table", { href: pageAddress(`/t/${table.table}`) }, cover(game), words, state(table)),
    h("button.button.quiet", remove, icon("close")),
  );
}

/** @param {TableList} list @param {Game[]} games */
export function myTables(list, games) {
  const rank = (/** @type {Summary} */ table) =>
    waitsForMe(table) || isInvitation(table) ? 0 : ORDER[table.status];
  const tickets = (/** @type {Summary[]} */ some) =>
    h(
      "ul.shell-my-tables",
      some
        .toSorted((a, b) => rank(a) - rank(b))
        .map((table) =>
          games
            .filter(({ name }) => name === table.game)
            .map((game) => ticket(table, themed(game, table), list)),
        ),
    );
  const going = list.tables.filter(({ status }) => status !== "over");
  const finished = list.tables.filter(({ status }) => status === "over");
  const more = list.hasMore && h("button.button.small", { onclick: () => list.showMore() }, msg("Show more"));
  const count = finished.length;
  return (
    list.tables.length > 0 &&
    h(
      "section.shell-section",
      { key: "tables" },
      h("h2", msg("Your games")),
      list.stale &&
        h("p.soft.shell-small", icon("offline"), " ", msg("This list may be out of date. Trying again…")),
      going.length > 0 && tickets(going),
      count > 0
        ? h(
            "details.shell-more",
            h("summary", list.hasMore ? msg("Finished games") : msg("Finished games ({count})", { count })),
            h(".stack", tickets(finished), more),
          )
        : more,
    )
  );
}
