// "Again" and "another game": a waiting room for the same people, which each of them accepts.
import { h } from "/static/shared/dom.js";
import { toast } from "/static/shared/notices.js";
import { myToken } from "/static/shared/person.js";
import { oneAtATime } from "/static/shared/requests.js";
import { openSheet } from "/static/shared/sheet.js";
import { saved } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { confirmFirst } from "../confirm.js";
import { besideAt, connectBeside, keepBeside } from "../device/beside.js";
import { cover, findGame } from "../games.js";
import { goToSeat, tokenFor } from "../person/seats.js";

/** @import { Device } from "../device/device.js" */

/** How many of this device's latest tables are searched for the one that an invitation came from. */
const TABLES_SEARCHED = 10;

/** @param {import("./connection.js").Connection} sitter */
const named = ({ token, table }) => ({ token, name: table.names[table.seat ?? 0] });

/** Each token from the last table takes the seat that is reserved for it.
 * @param {string} id @param {string} own @param {{token: string | null, name: string}[]} people */
async function takeSeats(id, own, people) {
  const places = [];
  for (const { token, name } of people) {
    // If it has filled up meanwhile, there is still a game to watch.
    const place = await transport.askTable({ table: id, token }, "takeSeat", { name }).catch(() => null);
    if (place?.token) places.push({ table: id, token: place.token });
  }
  const others = places.filter(({ token }) => token !== own);
  if (others.length)
    keepBeside(
      id,
      others.map(({ token }) => ({ token, seat: null })),
    );
  return places;
}

/** Everyone on this device sits down. With nobody to wait for, it starts. @param {Device} device */
async function sitDown({ connection, seated, own: { token } }) {
  const { next, seats } = connection.table;
  const [id, own] = [next?.table ?? "", token ?? ""];
  const places = await takeSeats(id, own, seated.map(named));
  // Only the host's request can succeed, and another game may need more bots.
  if (seats.filter((each) => each?.person).length === places.length)
    await Promise.allSettled(places.map((place) => transport.askTable(place, "start")));
  goToSeat(id, own);
}

/** The table that led to this one, if this device held a seat there by a token other than its person's.
 * @param {string} id */
async function tableBefore(id) {
  const { tables } = await transport.ask("myTables", { skip: 0 });
  const shared = tables.map(({ table }) => table).filter((table) => besideAt(table).length);
  const held = Object.entries(saved.seats.get()).sort(([, a], [, b]) => b.seen - a.seen);
  const latest = [shared, held.map(([table]) => table)].flatMap((some) => some.slice(0, TABLES_SEARCHED));
  const ask = (/** @type {string} */ table) =>
    transport.askTable({ table, token: null }, "table").catch(() => null);
  return (await Promise.all([...new Set(latest)].map(ask))).find((table) => table?.next?.table === id)?.table;
}

/** Whether this device's person has a seat to go to at a table that looks full. That happens when someone who was
 * let into their last seat has sat down first. @param {string} id */
export const isInvitedTo = async (id) =>
  (await transport.ask("myTables", { skip: 0 })).tables.some(
    ({ table, seat }) => table === id && seat === null,
  );

/** A reserved seat opens only to a token from the last table, which a plain link does not carry.
 * @param {string} id @param {string} name @returns {Promise<boolean>} Whether this device had any such token. */
export async function takeReservedSeats(id, name) {
  const before = await tableBefore(id);
  if (!before) return false;
  const own = tokenFor(before) ?? myToken();
  await takeSeats(id, own, [{ token: own, name }, ...(await connectBeside(before)).map(named)]);
  goToSeat(id, own);
  return true;
}

/** Open the next table and go there. Somebody else may just have opened one, for another game.
 * @param {Device} device @param {string} game */
export const proposeNext = (device, game) =>
  oneAtATime(async () => {
    const { connection } = device;
    await connection.change("nextGame", { game });
    const { next, names } = connection.table;
    if (!next || next.game === game) return sitDown(device);
    const { title } = findGame(next.game, await transport.ask("games"));
    const words = msg("{name} has just opened a table for {game}.", { name: names[next.seat], game: title });
    confirmFirst(msg("Another player has already started a game"), words, msg("Join that table"), () =>
      sitDown(device),
    );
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
  openSheet(msg("Choose another game"), () =>
    others.length
      ? h("ul.shell-my-tables", others.map(one))
      : h("p", msg("No other game here can be played with this many players.")),
  );
}
