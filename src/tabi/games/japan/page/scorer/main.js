// Starts the scorer page, for owners of the printed game, once its words and figures have come.
import { h, render } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { loadWords } from "/static/shared/language.js";
import { topBar } from "/static/shared/parts.js";
import { msg } from "/static/shared/words.js";
import { useFigures } from "../figures.js";
import { askFigures } from "./tools.js";

const root = /** @type {HTMLElement} */ (document.getElementById("scorer"));

async function show() {
  await loadWords("japan");
  document.title = msg("Scorer for Let's Go! To Japan · Tabi");
  useFigures(await askFigures());
  (await import("./page.js")).showScorer(root);
}

show().catch((error) => {
  const again = h("button.button.primary", { onclick: () => location.reload() }, msg("Try again"));
  const words = [h("h1", msg("This page did not load")), h("p", sentence(error))];
  render(root, topBar(), h("main.page.stack", words, h(".row", again)));
});
