// The deck as sheets to print on both sides. A back is the face of a walk.
import { h, render } from "/static/shared/dom.js";
import { cardPages } from "/static/shared/sheets.js";
import { msg } from "/static/shared/words.js";
import { face, walkIn } from "./card.js";
import { figures, useFigures } from "./figures.js";
import { nameOf } from "./icons.js";

/** @import { Card, Catalog } from "./types.js" */

/** @param {Card} card @param {string} words */
function printed(card, words) {
  const [edge, name, picture, highlight] = face(card);
  return h(
    ".sheets-card",
    h(".japan-card", { "data-city": card.city }, edge, name, picture, h("p.sheets-text", words), highlight),
  );
}

/** @param {HTMLElement} root @param {Catalog} catalog */
export function drawSheets(root, catalog) {
  useFigures(catalog);
  const deck = Object.values(catalog.cards).filter(({ id }) => id !== figures.walk.id);
  const back = (/** @type {Card} */ card) =>
    printed(walkIn(card.deck), msg("{city} deck", { city: nameOf(card.deck) }));
  render(
    root,
    cardPages(deck, (card) => printed(card, card.text), back),
  );
}
