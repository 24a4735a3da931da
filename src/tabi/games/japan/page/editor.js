// The card editor, for the form that takes a deck file and for the designers' page.
import { h } from "/static/shared/dom.js";
import { oneAtATime } from "/static/shared/requests.js";
import { openSheet } from "/static/shared/sheet.js";
import { addStyles } from "/static/shared/styles.js";
import { msg } from "/static/shared/words.js";
import { rowOf } from "./editor/card.js";
import { editCard } from "./editor/edit.js";
import { describe, sync } from "./editor/library.js";
import { deckFile, myCards, namedCards } from "./editor/my-cards.js";
import { useFigures } from "./figures.js";
import { askTool } from "./tool-page.js";

const BLANK = { icons: "", requires: "", reward: "" };

async function prepare() {
  const [figures] = await Promise.all([askTool("figures", {}), addStyles("/games/japan/editor/editor.css")]);
  useFigures(figures);
}

/** One card of a designer's file. @param {Record<string, string>} row @param {(cells: Record<string, string>) => unknown} done */
export async function editRow(row, done) {
  await prepare();
  const [{ card }] = await describe([row]);
  editCard(card, (now) => now && done({ ...BLANK, ...rowOf(now), deck: row.deck }), false);
}

/** @param {(file: File) => unknown} use */
export async function openEditor(use) {
  await prepare();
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
