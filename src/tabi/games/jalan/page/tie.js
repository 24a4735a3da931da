// A tied vote, and who settled it. It stays in view until the next cards are placed.
import { h } from "/static/shared/dom.js";
import { glyph } from "./stage.js";

/** @param {import("./stage.js").Stage} stage */
export function tie({ view, table, catalog }) {
  const [kind, seat, place, how, votes] =
    view.events.findLast((/** @type {any[]} */ [kind]) => kind === "chosen" || kind === "placed") ?? [];
  if (kind !== "chosen" || how !== "leader" || view.phase === "discussion") return null;
  const name = catalog.destinations[place].name;
  const words =
    seat === table.seat
      ? `The vote was tied ${votes} to ${votes}. As leader, you chose ${name}.`
      : `The vote was tied ${votes} to ${votes}. As leader, ${table.names[seat]} chose ${name}.`;
  return h("p.jalan-tie", glyph("leader"), h("span", words));
}
