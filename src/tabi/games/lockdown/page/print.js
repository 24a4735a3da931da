// The board, a sheet for moods and the scenario cards, to print. Add a die and a piece for each player.
import { h, render } from "/static/shared/dom.js";
import { sceneShape } from "/static/shared/scenes.js";
import { cardPages } from "/static/shared/sheets.js";
import { msg } from "/static/shared/words.js";
import { PILES } from "./stage.js";

/** @import { Catalog, Scenario, Square } from "./types.js" */

/** @param {Catalog} catalog @returns {Record<string, string>} */
const captions = ({ passing_go: passing, landing_on_go: landing, amulet_roll: least }) => ({
  go: msg("Pass +{passing}, land +{landing}. Threat falls by 1", { passing, landing }),
  home: msg("Draw a Home card"),
  work: msg("Draw a Work card"),
  shrine: msg("Roll {least} or 6: an amulet", { least }),
  hospital: msg("Roll even to leave, or just visit"),
  fortune: msg("Roll: share out odd losses or even gains"),
  go_to_hospital: msg("Lose 1 mood"),
});

/** @param {number} last */
const boxes = (last) =>
  h(
    "ol.lockdown-boxes",
    Array.from({ length: last + 1 }, (_, level) => h("li", level)),
  );

/** @param {HTMLElement} root @param {Catalog} catalog */
export function drawSheets(root, catalog) {
  const { board, columns, rows, scenarios, max_mood: mood, panic_at: panic } = catalog;
  const square = (/** @type {Square} */ { kind, name, x, y }) =>
    h(
      ".lockdown-print-square",
      { "data-kind": kind, style: { "grid-area": `${y + 1} / ${x + 1}` } },
      h("b", name),
      captions(catalog)[kind],
    );
  const middle = h(
    ".lockdown-print-middle",
    h("h1", msg("Tokyo Lockdown")),
    h("p", msg("Move clockwise. Threat level, with panic at {panic}:", { panic })),
    boxes(panic),
  );
  const ring = h(
    ".lockdown-print-board",
    { style: { "--columns": columns, "--rows": rows } },
    board.map(square),
    middle,
  );
  const moods = Array.from({ length: catalog.most_players }, () =>
    h(".lockdown-print-mood", h("span", msg("Mood of")), boxes(mood)),
  );
  const front = (/** @type {Scenario} */ { card, pile, kind, title, text, effect, scene }) =>
    h(
      ".sheets-card",
      { "data-kind": kind },
      h("header", h("h2", title), [PILES[pile].toUpperCase(), card].filter(Boolean).join(" · ")),
      sceneShape({ name: title, motifs: scene }),
      h("p.sheets-text", text),
      h("p.effect", effect),
    );
  const back = (/** @type {Scenario} */ { pile }) =>
    h(".sheets-card.sheets-back", { "data-kind": pile }, h("h1", PILES[pile].toUpperCase()));
  // The empty page is the back of the board, so that fronts and backs pair up on a two-sided printer.
  render(
    root,
    h("section.sheets-page.whole", ring, moods),
    h("section.sheets-page", h("i")),
    cardPages(scenarios, front, back),
  );
}
