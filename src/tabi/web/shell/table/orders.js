// At a slow table, some moves go with private orders, by which the server answers later questions.
import { h } from "/static/shared/dom.js";
import { toggle } from "/static/shared/parts.js";
import { openSheet } from "/static/shared/sheet.js";
import { stored } from "/static/shared/store.js";
import { msg } from "/static/shared/words.js";

/**
 * @param {NonNullable<import("/static/shared/api-types.js").ShownTable["orders"]>} asked
 * @param {string} move Its label.
 * @returns {Promise<string[] | null>} Null if the player closes the sheet, and so makes no move.
 */
export function askForOrders({ question, choices }, move) {
  const isOn = stored(/** @type {Record<string, boolean>} */ ({}));
  const chosen = () => Object.keys(isOn).filter((order) => isOn[order]);
  return new Promise((answer) => {
    const onclick = () => {
      answer(chosen());
      sheet.close();
    };
    const content = () => [
      h("p", question),
      h(
        ".shell-orders",
        choices.map(({ order, label }) => toggle(label, "", !!isOn[order], (on) => (isOn[order] = on))),
      ),
      h(
        ".shell-go",
        h(
          "button.button.primary",
          { onclick, "data-once": true },
          chosen().length ? msg("Confirm") : msg("Confirm without blocking any cards"),
        ),
      ),
    ];
    const sheet = openSheet(move, content, { onclose: () => answer(null) });
  });
}
