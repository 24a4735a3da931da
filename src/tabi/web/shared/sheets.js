// Cards laid out nine to a page, for printing.
import { h } from "./dom.js";

/** @import { Shape } from "./dom.js" */

const [ACROSS, A_PAGE] = [3, 9];

/**
 * With `back`, each page is followed by its backs, mirrored for printing on both sides.
 * @template T
 * @param {T[]} cards
 * @param {(card: T) => Shape} front
 * @param {(card: T) => Shape} [back]
 */
export function cardPages(cards, front, back) {
  const mirrored = (/** @type {T} */ card, /** @type {number} */ at) =>
    h(
      ".sheets-back-place",
      {
        style: { display: "grid", "grid-area": `${Math.floor(at / ACROSS) + 1} / ${ACROSS - (at % ACROSS)}` },
      },
      back?.(card),
    );
  return Array.from({ length: Math.ceil(cards.length / A_PAGE) }, (_, page) => {
    const these = cards.slice(page * A_PAGE, (page + 1) * A_PAGE);
    return [
      h("section.sheets-page", these.map(front)),
      back && h("section.sheets-page", these.map(mirrored)),
    ];
  });
}
