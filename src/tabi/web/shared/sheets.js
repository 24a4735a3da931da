// The parts of a kit to print: cards nine to a page, tokens, and the rules in brief.
import { h } from "./dom.js";
import { msg } from "./words.js";

/** @import { Child, Shape } from "./dom.js" */
/**
 * @typedef {object} Kit
 * @property {string} title
 * @property {string} blurb
 * @property {Record<string, number[]> | null} changed For each file, the only rows to print. Null for the whole kit.
 */

/** Those of a file's cards that are to be printed. @template T @param {T[]} cards @param {Kit} kit @param {string} file */
export const wanted = (cards, { changed }, file) => (changed ? changed[file].map((at) => cards[at]) : cards);

/** @template T @param {number} count @param {T} thing @returns {T[]} */
export const copies = (count, thing) => Array.from({ length: count }, () => thing);

/**
 * With `back`, each page is followed by its backs, mirrored for printing on both sides.
 * @template T
 * @param {T[]} cards
 * @param {(card: T) => Shape} front
 * @param {(card: T) => Shape} [back]
 * @param {boolean} [small] For square tiles, which take half the height.
 */
export function cardPages(cards, front, back, small = false) {
  const bleed = "bleed" in document.documentElement.dataset;
  const across = bleed ? 2 : 3;
  const most = across * across * (small ? 2 : 1);
  const placed = (/** @type {T} */ card) => (bleed ? h("div", front(card)) : front(card));
  const mirrored = (/** @type {T} */ card, /** @type {number} */ at) =>
    h(
      ".sheets-back-place",
      {
        style: { display: "grid", "grid-area": `${Math.floor(at / across) + 1} / ${across - (at % across)}` },
      },
      back?.(card),
    );
  return Array.from({ length: Math.ceil(cards.length / most) }, (_, page) => {
    const these = cards.slice(page * most, (page + 1) * most);
    return [
      h("section.sheets-page", { class: { small, bleed } }, these.map(placed)),
      back && h("section.sheets-page", { class: { small, bleed } }, these.map(mirrored)),
    ];
  });
}

/** @param {...Child} parts */
const wholePage = (...parts) => h("section.sheets-page.whole", parts);

/** A page to cut up or lay out. Its back is left empty, so that a two-sided printer keeps in step. @param {...Child} parts */
export const oneSided = (...parts) => [wholePage(parts), wholePage(h("i"))];

/** Squares to cut out. `small` ones fit the spaces of a track.
 * @param {[count: number, picture: Child, name: string][]} kinds */
export const tokens = (kinds, small = false) =>
  h(
    ".sheets-tokens",
    { class: { small } },
    kinds.map(([count, picture, name]) => copies(count, h(".sheets-token", picture, h("span", name)))),
  );

/** A grid to write in. @param {Child[]} heads @param {Child[]} rows */
export const scoreSheet = (heads, rows) =>
  h(
    "table.sheets-scores",
    h(
      "tr",
      h("td"),
      heads.map((head) => h("th", head)),
    ),
    rows.map((row) => h("tr", h("th", row), copies(heads.length, h("td")))),
  );

/** @param {Kit} kit @param {[heading: string, ...lines: Child[]][]} parts */
export const summary = ({ title, blurb }, parts) =>
  wholePage(
    h("h1", msg("{title}: the rules in brief", { title })),
    h("p.sheets-text", blurb),
    h(
      ".sheets-rules",
      parts.map(([heading, ...lines]) =>
        h(
          "section",
          h("h2", heading),
          lines.filter(Boolean).map((line) => h("p", line)),
        ),
      ),
    ),
  );
