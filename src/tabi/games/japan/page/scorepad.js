// The scorepad, for the table and for the scorer.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { msg } from "/static/shared/words.js";
import { figures } from "./figures.js";
import { withMinus } from "./words.js";

/** @import { Scorepad } from "./types.js" */
/** @import { Child } from "/static/shared/dom.js" */

/**
 * @param {{name: string, pad: Scorepad, won: boolean, mark?: Child}[]} players
 * @param {(figure: string, player: number, row: number) => Child} [cell]
 */
export function scorepad(players, cell = (figure) => figure) {
  const columns = players.map(({ pad }) => [...pad.days, pad.mood, pad.experience, pad.trains, pad.research]);
  const row = (/** @type {string} */ name, /** @type {number} */ at) =>
    h(
      "tr",
      h("th", { scope: "row" }, name),
      columns.map((column, player) => h("td", cell(withMinus(column[at]), player, at))),
    );
  return h(
    "table.japan-scorepad",
    h("caption.visually-hidden", msg("Scorepad")),
    h(
      "thead",
      h(
        "tr",
        h("td"),
        players.map(({ name, mark }) => h("th", { scope: "col" }, name, mark)),
      ),
    ),
    h("tbody", figures.scorepad_rows.map(row)),
    h(
      "tfoot",
      h(
        "tr",
        h("th", { scope: "row" }, msg("Total")),
        players.map(({ pad, won }) =>
          h("td", { class: { won } }, won && icon("star", msg("Winner")), withMinus(pad.total)),
        ),
      ),
    ),
  );
}
