// A tied vote, and who settled it. It stays in view until the next cards are placed.
import { h } from "/static/shared/dom.js";
import { msg } from "/static/shared/words.js";
import { glyph } from "./stage.js";

/** @param {import("./stage.js").Stage} stage */
export function tie({ view, table, catalog }) {
  const event = view.events.findLast(({ kind }) => kind === "chosen" || kind === "placed");
  if (event?.kind !== "chosen" || event.how !== "leader" || view.phase === "discussion") return null;
  const values = {
    n: event.votes_for,
    name: table.names[event.seat],
    place: catalog.destinations[event.place].name,
  };
  const words =
    event.seat === table.seat
      ? msg("The vote was tied {n} to {n}. As leader, you chose {place}.", values)
      : msg("The vote was tied {n} to {n}. As leader, {name} chose {place}.", values);
  return h("p.jalan-tie", glyph("leader"), h("span", words));
}
