// "Again" and "another game": a waiting room for the same people, which each of them accepts.
import { h } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { toast } from "/static/shared/notices.js";
import { openSheet } from "/static/shared/sheet.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { confirmFirst } from "./confirm.js";
import { keepBeside } from "./device/beside.js";
import { cover, findGame } from "./games.js";
import { goToSeat } from "./seats.js";

/** @import { Device } from "./device/device.js" */

let going = false;

/** Everyone on this device sits down. With nobody to wait for, it starts. @param {Device} device */
async function sitDown({ connection, seated, isInUse }) {
  const { next, seats } = connection.table;
  const [id, own] = [next?.table ?? "", connection.ownToken ?? ""];
  const places = [];
  for (const { token, table } of isInUse ? seated : [{ token: own, table: connection.table }]) {
    const name = table.names[table.seat ?? 0];
    // If it has filled up meanwhile, there is still a game to watch.
    const place = await transport.askTable({ table: id, token }, "takeSeat", { name }).catch(() => null);
    if (place) places.push(place);
  }
  const others = places.filter(({ token }) => token !== own);
  if (others.length)
    keepBeside(
      id,
      others.map(({ token }) => ({ token, seat: null })),
    );
  // Only the host's request can succeed, and another game may need more bots.
  if (seats.filter((each) => each?.person).length === places.length)
    await Promise.allSettled(places.map((place) => transport.askTable(place, "start")));
  goToSeat(id, own);
}

/** @param {() => Promise<unknown>} work */
async function oneAtATime(work) {
  if (going) return;
  going = true;
  await work().catch((error) => toast(sentence(error)));
  going = false;
}

/** Open the next table and go there. Somebody else may just have opened one, for another game.
 * @param {Device} device @param {string} game */
export const proposeNext = (device, game) =>
  oneAtATime(async () => {
    const { connection } = device;
    await connection.change("next", { game });
    const { next, names } = connection.table;
    if (!next || next.game === game) return sitDown(device);
    const { title } = findGame(next.game, await transport.ask("games"));
    const words = msg("{name} has just opened a table for {game}.", { name: names[next.seat], game: title });
    confirmFirst(msg("Somebody was quicker"), words, msg("Join that table"), () => sitDown(device));
  });

/** @param {Device} device @param {() => void} gone Called if that table is over, or was cancelled. */
export const joinNext = (device, gone) =>
  oneAtATime(async () => {
    const place = { table: device.connection.table.next?.table ?? "", token: null };
    if ((await transport.askTable(place, "table")).status !== "over") return sitDown(device);
    toast(msg("That table has closed."));
    gone();
  });

/** @param {Device} device */
export async function chooseAnotherGame(device) {
  const { connection } = device;
  const people = connection.table.seats.filter((seat) => seat?.person).length;
  const others = (await transport.ask("games")).filter(
    (game) => game.name !== connection.table.game && people <= Math.max(...game.players),
  );
  const one = (/** @type {import("/static/shared/types.js").Game} */ game) =>
    h(
      "li",
      h(
        "button.shell-my-table",
        { onclick: () => proposeNext(device, game.name) },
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
