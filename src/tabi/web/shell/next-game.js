// "Again" and "another game": a waiting room for the same people, which each of them accepts.
import { h } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { toast } from "/static/shared/notices.js";
import { openSheet } from "/static/shared/sheet.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { confirmFirst } from "./confirm.js";
import { cover, findGame } from "./games.js";
import { goToSeat } from "./seats.js";

/** @import { Connection } from "./connection.js" */

let going = false;

/** With nobody to wait for, it starts. @param {Connection} connection */
async function sitDown(connection) {
  const { next, seat, names, seats } = connection.table;
  const place = { table: next?.table ?? "", token: connection.token ?? "" };
  // If it has filled up meanwhile, there is still a game to watch.
  const seated = await transport.askTable(place, "takeSeat", { name: names[seat ?? 0] }).catch(() => null);
  if (seated && seats.filter((each) => each?.person).length === 1) {
    await transport.askTable(seated, "start").catch(() => {}); // Another game may need more bots.
  }
  goToSeat(place.table, place.token);
}

/** @param {() => Promise<unknown>} work */
async function oneAtATime(work) {
  if (going) return;
  going = true;
  await work().catch((error) => toast(sentence(error)));
  going = false;
}

/** Open the next table and go there. Somebody else may just have opened one, for another game.
 * @param {Connection} connection @param {string} game */
export const proposeNext = (connection, game) =>
  oneAtATime(async () => {
    await connection.change("next", { game });
    const { next, names } = connection.table;
    if (!next || next.game === game) return sitDown(connection);
    const { title } = findGame(next.game, await transport.ask("games"));
    const words = msg("{name} has just opened a table for {game}.", { name: names[next.seat], game: title });
    confirmFirst(msg("Somebody was quicker"), words, msg("Join that table"), () => sitDown(connection));
  });

/** @param {Connection} connection @param {() => void} gone Called if that table is over, or was cancelled. */
export const joinNext = (connection, gone) =>
  oneAtATime(async () => {
    const place = { table: connection.table.next?.table ?? "", token: null };
    if ((await transport.askTable(place, "table")).status !== "over") return sitDown(connection);
    toast(msg("That table has closed."));
    gone();
  });

/** @param {Connection} connection */
export async function chooseAnotherGame(connection) {
  const people = connection.table.seats.filter((seat) => seat?.person).length;
  const others = (await transport.ask("games")).filter(
    (game) => game.name !== connection.table.game && people <= Math.max(...game.players),
  );
  const one = (/** @type {import("/static/shared/types.js").Game} */ game) =>
    h(
      "li",
      h(
        "button.shell-my-table",
        { onclick: () => proposeNext(connection, game.name) },
        cover(game),
        h("span", h("strong", game.title), h("small", game.blurb)),
      ),
    );
  openSheet(msg("Another game"), () =>
    others.length
      ? h("ul.shell-my-tables", others.map(one))
      : h("p", msg("No other game here seats so many.")),
  );
}
