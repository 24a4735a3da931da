// The pictures in rules.html, drawn as the table draws them.
import { h } from "/static/shared/dom.js";
import { figures, front } from "./destinations.js";
import { plan } from "./plan.js";
import { cardFace, glyph, tile } from "./stage.js";

/** @import { Catalog } from "./types.js" */

/** The worked example: a Dare Devil and Waterbug, and a plan of three. */
const EXAMPLE = {
  tiles: [0, 1],
  places: ["Mentawai Islands", "Raja Ampat", "Komodo Island"],
  totals: [5, 8, 0, 1, 7],
};

/** @param {string} name @param {Catalog} catalog */
export function illustrate(name, catalog) {
  const stage = { catalog };
  const card = catalog.actions.findIndex(({ id }) => name === `card-${id}`);
  if (card > 0) return h("span.jalan-specimen", { "aria-hidden": true }, cardFace(stage, card));
  const ids = EXAMPLE.places.map((place) => catalog.destinations.findIndex((each) => each.name === place));
  const place = catalog.destinations[ids[1]];
  switch (name) {
    case "interests":
      return h(
        ".jalan-shown",
        catalog.interests.map((interest, at) => h("span", tile(stage, at), interest.name)),
      );
    case "destination":
      return h(
        ".jalan-shown",
        h(".jalan-postcard", h(".jalan-front", front(place)), figures(stage, place.points, EXAMPLE.tiles)),
      );
    case "scoring":
      return h(
        ".jalan-shown",
        plan(stage, { plan: ids, totals: EXAMPLE.totals, rounds: ids.length }, EXAMPLE.tiles),
      );
    case "secret":
      return tile(stage, null);
    default:
      return glyph(name);
  }
}
