// The pictures in rules.html, drawn with the table's own parts.
import { h } from "/static/shared/dom.js";
import { face, spoken, topEdge, walkIn } from "./card.js";
import { figures, useFigures } from "./figures.js";
import { mark } from "./icons.js";
import { experienceTracks, moodTrack } from "./tracks.js";
import { crossing } from "./week.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Card, Catalog } from "./types.js" */

/** @param {Card} card @param {{covered?: boolean, train?: string}} [more] */
const sample = (card, { covered = false, train } = {}) =>
  h(
    ".japan-card",
    {
      role: "img",
      "aria-label": spoken(card, !covered),
      "data-city": card.city,
      class: { covered, back: card.id === figures.walk.id },
    },
    covered ? [topEdge(card), h("span.japan-name", card.name)] : face(card),
    train && crossing(train),
  );

/** Cards from the top of a day. A train's name stands before the card that it leads to.
 * @param {Catalog} catalog @param {string[]} parts */
function day({ cards, train_points }, parts) {
  const shown = parts.map((part, at) => {
    const train = parts[at - 1] in train_points ? parts[at - 1] : undefined;
    return part in cards && sample(cards[part], { covered: at < parts.length - 1, train });
  });
  return h(".japan-day.japan-sample", shown);
}

/** @param {string} name @param {Catalog} catalog @returns {Child} */
export function illustrate(name, catalog) {
  useFigures(catalog);
  const [what, ...parts] = name.split(" ");
  const tracks = (/** @type {Child} */ track) => h(".japan-sample.wide", track);
  const numbers = parts.map(Number);
  if (what === "icon") return parts.map((part) => mark(part, true));
  if (what === "cards") return parts.map((id) => day(catalog, [id]));
  if (what === "day") return day(catalog, parts);
  if (what === "walk") return h(".japan-sample", sample(walkIn(parts[0])));
  if (what === "mood") return tracks(moodTrack({ counts: [], mood: numbers }));
  if (what === "experience") return tracks(experienceTracks({ counts: numbers, mood: [] }));
  return null;
}
