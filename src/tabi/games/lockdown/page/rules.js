// The pictures in rules.html, drawn with the table's own parts.
import { h } from "/static/shared/dom.js";
import { msg } from "/static/shared/words.js";
import { scenario } from "./middle.js";
import { die, glyph, piece } from "./stage.js";
import { building } from "./town.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Catalog } from "./types.js" */

/** @param {string} kind @param {...Child} pieces */
const square = (kind, ...pieces) =>
  h("span.lockdown-sample", { "data-square": kind }, building(kind, 0), h("span", pieces));

/** A player's piece, their roll, and how their mood went. @param {number} seat @param {number} roll @param {number[]} moods */
const guest = (seat, roll, moods) =>
  h("p.lockdown-example", piece(seat), die(roll, "still"), glyph("heart"), moods.join(" → "));

/** @param {string} name @param {Catalog} catalog @returns {Child} */
export function illustrate(name, catalog) {
  const [what, kind] = name.split(" ");
  if (what === "icon") return glyph(kind);
  if (what === "square") return square(kind);
  if (what === "cards") {
    const kinds = kind.split(",");
    const cards = catalog.scenarios.filter(
      (card, at, all) => all.findIndex((c) => c.kind === card.kind) === at,
    );
    const shown = cards.filter((card) => kinds.includes(card.kind));
    return h(
      ".lockdown-samples",
      shown.map((card, at) => scenario(card, at, msg("Plain"), null)),
    );
  }
  if (what === "meeting")
    return [square("shrine", piece(0), piece(1)), guest(0, 5, [3, 4]), guest(1, 2, [3, 4, 3])];
  return null;
}
