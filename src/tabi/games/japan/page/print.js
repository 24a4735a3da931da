// The deck as sheets to print on both sides. A back is the face of a walk.
import { h, render } from "/static/shared/dom.js";
import { cardPages } from "/static/shared/sheets.js";
import { face, walkIn } from "./card.js";
import { nameOf } from "./icons.js";

/** @typedef {import("./types.js").Card & {deck: string}} Printed */

/** @param {import("./types.js").Card} card @param {string} words */
function printed(card, words) {
  const [edge, name, picture, highlight] = face(card);
  return h(
    ".sheets-card",
    h(".japan-card", { "data-city": card.city }, edge, name, picture, h("p.sheets-text", words), highlight),
  );
}

/** @param {HTMLElement} root @param {{cards: Record<string, Printed>}} catalog */
export function drawSheets(root, { cards }) {
  const deck = Object.values(cards).filter(({ id }) => id !== "walk");
  const back = (/** @type {Printed} */ card) =>
    printed(walkIn(cards, card.deck), `${nameOf(card.deck)} deck`);
  render(
    root,
    cardPages(deck, (card) => printed(card, card.text), back),
  );
}
