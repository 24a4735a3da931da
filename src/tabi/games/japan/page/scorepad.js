// The scorepad, for the table and for the scorer.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { DAYS } from "./card.js";

/** @import { Scorepad } from "./types.js" */
/** @import { Child } from "/static/shared/dom.js" */

const ROWS = [...DAYS, "Mood", "Experience", "Trains", "Research"];

/**
 * @param {{name: string, pad: Scorepad, won: boolean}[]} players
 * @param {(figure: string, player: number, row: number) => Child} [cell]
 */
export function scorepad(players, cell = (figure) => figure) {
  const columns = players.map(({ pad }) => [...pad.days, pad.mood, pad.experience, pad.trains, pad.research]);
  const figure = (/** @type {number} */ number) => `${number}`.replace("-", "−");
  const row = (/** @type {string} */ name, /** @type {number} */ at) =>
    h(
      "tr",
      h("th", { scope: "row" }, name),
      columns.map((column, player) => h("td", cell(figure(column[at]), player, at))),
    );
  return h(
    "table.japan-scorepad",
    h("caption.visually-hidden", "Scorepad"),
    h(
      "thead",
      h(
        "tr",
        h("td"),
        players.map(({ name }) => h("th", { scope: "col" }, name)),
      ),
    ),
    h("tbody", ROWS.map(row)),
    h(
      "tfoot",
      h(
        "tr",
        h("th", { scope: "row" }, "Total"),
        players.map(({ pad, won }) =>
          h("td", { class: { won } }, won && icon("star", "Winner"), figure(pad.total)),
        ),
      ),
    ),
  );
}
