// At a slow table, some moves go with private orders, by which the server answers later questions.
import { h } from "/static/shared/dom.js";
import { toggle } from "/static/shared/parts.js";
import { openSheet } from "/static/shared/sheet.js";
import { msg } from "/static/shared/words.js";

/**
 * @param {NonNullable<import("/static/shared/types.js").ServedTable["orders"]>} asked
 * @param {string} move Its label.
 * @returns {Promise<string[] | null>} Null if the player closes the sheet, and so makes no move.
 */
export function askForOrders({ question, choices }, move) {
  /** @type {Set<string>} */
  const chosen = new Set();
  return new Promise((answer) => {
    const set = (/** @type {string} */ order) => (/** @type {boolean} */ on) => {
      if (on) chosen.add(order);
      else chosen.delete(order);
      sheet.draw();
    };
    const onclick = () => {
      answer([...chosen]);
      sheet.close();
    };
    const content = () => [
      h("p", question),
      h(
        ".shell-orders",
        choices.map(({ order, label }) => toggle(label, "", chosen.has(order), set(order))),
      ),
      h(
        ".shell-go",
        h(
          "button.button.primary",
          { onclick, "data-once": true },
          chosen.size ? msg("Confirm my move") : msg("Confirm my move, and let all pass"),
        ),
      ),
    ];
    const sheet = openSheet(move, content, { onclose: () => answer(null) });
  });
}
