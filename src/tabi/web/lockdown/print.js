// The board, a sheet for moods and the scenario cards, to print. Add a die and a piece for each player.
import { h, render } from "/static/shared/dom.js";
import { sceneShape } from "/static/shared/scenes.js";
import { cardPages } from "/static/shared/sheets.js";

/** @typedef {{kind: string, name: string, x: number, y: number}} PrintedSquare */
/** @typedef {{card: string, pile: string, kind: string, title: string, text: string, effect: string, scene: string}} PrintedCard */

/** @type {Record<string, string>} */
const DOES = {
  go: "Pass +1, land +2. Threat falls by 1",
  home: "Draw a Home card",
  work: "Draw a Work card",
  shrine: "Roll 5 or 6: an amulet",
  hospital: "Roll even to leave, or just visit",
  fortune: "Roll: share out odd losses or even gains",
  go_to_hospital: "Lose 1 mood",
};
const MOST_PLAYERS = 6;

/** @param {number} last */
const boxes = (last) =>
  h(
    "ol.lockdown-boxes",
    Array.from({ length: last + 1 }, (_, level) => h("li", level)),
  );

/**
 * @param {HTMLElement} root
 * @param {{board: PrintedSquare[], columns: number, rows: number, scenarios: PrintedCard[], max_mood: number, panic_at: number}} catalog
 */
export function drawSheets(root, { board, columns, rows, scenarios, max_mood: mood, panic_at: panic }) {
  const square = (/** @type {PrintedSquare} */ { kind, name, x, y }) =>
    h(
      ".lockdown-print-square",
      { "data-kind": kind, style: { "grid-area": `${y + 1} / ${x + 1}` } },
      h("b", name),
      DOES[kind],
    );
  const middle = h(
    ".lockdown-print-middle",
    h("h1", "Tokyo Lockdown"),
    h("p", `Move clockwise. Threat level, with panic at ${panic}:`),
    boxes(panic),
  );
  const ring = h(
    ".lockdown-print-board",
    { style: { "--columns": columns, "--rows": rows } },
    board.map(square),
    middle,
  );
  const moods = Array.from({ length: MOST_PLAYERS }, () =>
    h(".lockdown-print-mood", h("span", "Mood of"), boxes(mood)),
  );
  const front = (/** @type {PrintedCard} */ { card, pile, kind, title, text, effect, scene }) =>
    h(
      ".sheets-card",
      { "data-kind": kind },
      h("header", h("h2", title), [pile.toUpperCase(), card].filter(Boolean).join(" · ")),
      sceneShape({ name: title, motifs: scene }),
      h("p.sheets-text", text),
      h("p.effect", effect),
    );
  const back = (/** @type {PrintedCard} */ { pile }) =>
    h(".sheets-card.sheets-back", { "data-kind": pile }, h("h1", pile.toUpperCase()));
  // The empty page is the back of the board, so that fronts and backs pair up on a two-sided printer.
  render(
    root,
    h("section.sheets-page.whole", ring, moods),
    h("section.sheets-page", h("i")),
    cardPages(scenarios, front, back),
  );
}
