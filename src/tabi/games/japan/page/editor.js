// The card editor, for the form that takes a deck file.
import { h } from "/static/shared/dom.js";
import { oneAtATime } from "/static/shared/requests.js";
import { openSheet } from "/static/shared/sheet.js";
import { addStyles } from "/static/shared/styles.js";
import { msg } from "/static/shared/words.js";
import { sync } from "./editor/library.js";
import { deckFile, myCards, namedCards } from "./editor/my-cards.js";
import { useFigures } from "./figures.js";
import { askTool } from "./tool-page.js";

/** @param {(file: File) => unknown} use */
export async function openEditor(use) {
  const [figures] = await Promise.all([askTool("figures", {}), addStyles("/games/japan/editor/editor.css")]);
  useFigures(figures);
  sync();
  async function done() {
    use(await deckFile());
    sheet.close();
  }
  const button = () =>
    h(
      "button.button.primary",
      { type: "button", disabled: !namedCards().length, onclick: () => oneAtATime(done) },
      msg("Use these cards"),
    );
  const sheet = openSheet(msg("My cards"), () => myCards(button()), { class: "wide" });
}
