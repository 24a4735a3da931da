// Combining two people on this device who are really one. It is the only thing that moves what a person holds.

import { h } from "/static/shared/dom.js";
import { openForm } from "/static/shared/form-sheet.js";
import { toast } from "/static/shared/notices.js";
import { complain } from "/static/shared/requests.js";
import { copyKeys, saved, wipe } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { listing, msg, plural } from "/static/shared/words.js";
import { dotted } from "../app.js";
import { takeScoresOf } from "./best-scores.js";
import { requireRoom } from "./full-storage.js";
import { adoptHeldSeats } from "./seats.js";
import { fetchHoldings } from "./sign-in.js";

/** @import { Person } from "/static/shared/person.js" */

/** @param {Person} other @returns {Promise<string[]>} */
async function whatMoves(other) {
  await adoptHeldSeats(other);
  const [{ tables, clubs }, games] = await Promise.all([
    fetchHoldings(other.token, Number.POSITIVE_INFINITY),
    transport.ask("games"),
  ]);
  const going = tables.filter(({ status }) => status !== "over");
  const finished = tables.length - going.length;
  return [
    ...clubs.map(({ name }) => msg("Membership of {club}, with its results", { club: name })),
    ...going.map(({ game, names, seat }) => {
      const others = names.filter((name, at) => name && at !== seat);
      return dotted(
        games.find(({ name }) => name === game)?.title ?? game,
        others.length > 0 && msg("With {players}", { players: listing(others) }),
      );
    }),
    ...(finished ? [plural(finished, "{n} finished game", "{n} finished games")] : []),
  ];
}

/** What only this device knows goes along. @param {string} id */
function takeStored(id) {
  takeScoresOf(id);
  saved.seats.set({ ...saved.seats.get(id), ...saved.seats.get() });
  saved.beside.set({ ...saved.beside.get(id), ...saved.beside.get() });
  copyKeys(id);
  wipe(id);
}

/** Into whoever is using the device.
 * @param {Person} other @param {{from: string, into: string}} names */
export async function openCombine(other, { from, into }) {
  const lines = await whatMoves(other).catch(complain);
  if (!lines) return;
  const fields = () => [
    h(
      "p",
      msg("Do this only if {from} and {into} are the same person. It cannot be undone.", { from, into }),
    ),
    h(
      "p",
      lines.length
        ? msg("These will move from {from} to {into}:", { from, into })
        : msg("{from} has no games or clubs on their list.", { from }),
    ),
    lines.length > 0 &&
      h(
        "ul.shell-steps",
        lines.map((line) => h("li", line)),
      ),
    h("p.soft.shell-small", msg("Afterwards, both sign-in links will open the same games and clubs.")),
  ];
  openForm(msg("Combine {from} with {into}?", { from, into }), fields, msg("Combine them"), async () => {
    requireRoom(msg("Free up some space before combining people."));
    await transport.ask("combine", { token: other.token });
    takeStored(other.id);
    toast(msg("{from} has been combined with {into}.", { from, into }));
  });
}
