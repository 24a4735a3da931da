// Starts a page that needs no table, once its words and figures have come.
import { h, render } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { loadWords } from "/static/shared/language.js";
import { topBar } from "/static/shared/parts.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { useFigures } from "./figures.js";

/** Python does all the scoring, and reads every file. @param {string} name @param {unknown} input */
export const askTool = (name, input) => transport.ask("tool", { game: "japan", name, input });

/** @param {(root: HTMLElement) => Promise<unknown>} show It imports the page, whose words are then at hand. */
export async function startTool(show) {
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  try {
    await loadWords("japan");
    render(root, topBar(), h("main.page", h("p.soft", { role: "status" }, msg("Loading…"))));
    useFigures(await askTool("figures", {}));
    await show(root);
  } catch (error) {
    const again = h("button.button.primary", { onclick: () => location.reload() }, msg("Try again"));
    document.title = msg("{title} · Tabi", { title: msg("This page did not load") });
    const words = [h("h1", msg("This page did not load")), h("p", sentence(error))];
    render(root, topBar(), h("main.page.stack", words, h(".row", again)));
  }
}
