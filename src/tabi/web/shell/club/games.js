// A club's games in progress, and starting another.

import { h } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { openSheet } from "/static/shared/sheet.js";
import { listing, msg, plural } from "/static/shared/words.js";
import { dotted } from "../app.js";
import { cover, themed } from "../games.js";
import { waitsForMe } from "../home/my-tables.js";
import { openNewTable } from "../new-table.js";
import { PACES } from "../timing.js";
import { nothingYet, part } from "./parts.js";

/** @import { Summary } from "/static/shared/api-types.js" */
/** @import { Game } from "/static/shared/types.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session @param {Game[]} games */
export function chooseGame(session, games) {
  /** @param {Game} game @param {boolean} alone */
  const open = (game, alone) => {
    sheet.close();
    openNewTable(game, alone, { club: session.id, invite: !alone }, session.club.members.length);
  };
  /** @param {Game} game */
  const choice = (game) =>
    h(
      "li",
      { key: game.name },
      cover(game),
      h("h3", game.title),
      h(
        ".row",
        { role: "group", "aria-label": game.title },
        game.players.some((count) => count > 1) &&
          h("button.button.small.primary", { onclick: () => open(game, false) }, msg("Invite the club")),
        game.players[0] === 1 &&
          h("button.button.small", { onclick: () => open(game, true) }, msg("Play solo")),
      ),
    );
  const sheet = openSheet(msg("Start a game"), () => h("ul.shell-club-choices", games.map(choice)));
}

/** @param {Summary} table */
const mayJoin = (table) => table.status === "waiting" && table.seat === null && table.seats.includes(null);

/** @param {Summary} table */
export const callsMe = (table) => waitsForMe(table) || mayJoin(table);

/** @param {Summary} table */
const urgency = (table) => (waitsForMe(table) ? 2 : Number(mayJoin(table)));

/** @param {Summary} table @param {Game} game */
function ticket(table, game) {
  const free = table.seats.filter((seat) => !seat).length;
  const call = waitsForMe(table) ? msg("Your turn") : mayJoin(table) && msg("Take a seat");
  const state =
    table.status === "waiting" ? msg("Not started") : table.seat === null ? msg("Watch") : msg("Their turn");
  return h(
    "li",
    { key: table.table },
    h(
      "a.shell-my-table",
      { href: pageAddress(`/t/${table.table}`) },
      cover(game),
      h(
        "span",
        h("strong", game.title),
        h("small", listing(table.names.filter(Boolean))),
        free > 0 && h("small", dotted(PACES[table.pace], plural(free, "{n} seat free", "{n} seats free"))),
      ),
      h("span.chip", { class: { accent: call } }, call || state),
    ),
  );
}

/** @param {Session} session @param {Game[]} games */
export function gamesGoing({ club }, games) {
  const tickets = club.tables
    .toSorted((a, b) => urgency(b) - urgency(a) || a.table.localeCompare(b.table))
    .flatMap((table) =>
      games.filter(({ name }) => name === table.game).map((game) => ticket(table, themed(game, table))),
    );
  return part(
    msg("Games in progress"),
    tickets.length
      ? h("ul.shell-club-tickets", tickets)
      : nothingYet(msg("No games are in progress. When you start one, every member is invited.")),
  );
}
