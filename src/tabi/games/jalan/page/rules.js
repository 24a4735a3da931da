// The pictures in rules.html, drawn as the table draws them.
import { h } from "/static/shared/dom.js";
import { msg } from "/static/shared/words.js";
import { figures, front } from "./destinations.js";
import { plan } from "./plan.js";
import { cardFace, glyph, tile } from "./stage.js";

/** @import { Catalog } from "./types.js" */

/** The worked example: the first two interests, and a plan of three. A table without these uses its first three. */
const EXAMPLE = { tiles: [0, 1], places: ["Mentawai Islands", "Raja Ampat", "Komodo Island"] };

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number);
/** @param {number[]} numbers */
const working = (numbers) => `${numbers.join(" + ")} = ${sum(numbers)}`;

/** @param {string} name @param {Catalog} usual @param {Catalog} [catalog] That of a table with a theme. */
export function illustrate(name, usual, catalog = usual) {
  const stage = { catalog };
  const card = catalog.actions.findIndex(({ id }) => name === `card-${id}`);
  if (card > 0) return h("span.jalan-specimen", { "aria-hidden": true }, cardFace(stage, card));
  const found = EXAMPLE.places.map((place) => catalog.destinations.findIndex((each) => each.name === place));
  const ids = found.includes(-1) ? [0, 1, 2] : found;
  const place = catalog.destinations[ids[1]];
  const columns = catalog.interests.map((_, at) => ids.map((id) => catalog.destinations[id].points[at]));
  const [a, b] = EXAMPLE.tiles.map((at) => catalog.interests[at].name);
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
    case "worth":
      return h(
        "span",
        msg("If your interests are {a} and {b}, {place} is worth {sum}.", {
          a,
          b,
          place: place.name,
          sum: working(EXAMPLE.tiles.map((at) => place.points[at])),
        }),
      );
    case "score":
      return h(
        "span",
        msg(
          "This plan gives {first} to {a} and {second} to {b}. A player with those two interests scores {n}.",
          {
            a,
            b,
            first: working(columns[0]),
            second: working(columns[1]),
            n: sum([...columns[0], ...columns[1]]),
          },
        ),
      );
    case "scoring":
      return h(
        ".jalan-shown",
        plan(stage, { plan: ids, totals: columns.map(sum), rounds: ids.length }, EXAMPLE.tiles),
      );
    case "secret":
      return tile(stage, null);
    default:
      return glyph(name);
  }
}
