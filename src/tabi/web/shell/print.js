// A game's kit, to print and play at home.
import { element, h } from "/static/shared/dom.js";
import { ApiError } from "/static/shared/errors.js";
import { pageAddress } from "/static/shared/files.js";
import { loadWords } from "/static/shared/language.js";
import { addStyles } from "/static/shared/styles.js";
import { transport } from "/static/shared/transport.js";
import { msg, msgAs } from "/static/shared/words.js";
import { setTitle, showPage } from "./app.js";
import { findGame } from "./games.js";

/** @param {string} name */
export async function showKit(name) {
  const game = findGame(name, await transport.ask("games"));
  const { title, blurb, credit } = game;
  if (!game.page.includes("print.js"))
    throw new ApiError(404, msg("{title} has no sheets to print.", { title }));
  const [catalog, { drawSheets }] = await Promise.all([
    transport.ask("usualCatalog", { game: name }),
    loadWords(name).then(() => import(`/games/${name}/print.js`)),
  ]);
  // The sheets are laid out by their own styles alone, as in the file that `tabi sheets` writes.
  const shells = [...document.querySelectorAll("[rel=stylesheet]")];
  await addStyles("/static/shared/sheets.css");
  await addStyles(`/games/${name}/print.css`);
  for (const link of shells) link.remove();
  document.documentElement.dataset.theme = "light";
  setTitle(msg("{title}: play-at-home sheets", { title }));
  const sheets = element(h("main"));
  drawSheets(sheets, catalog, { title, blurb, credit, changed: null });
  const advice = msg(
    "Print double-sided (flip on the long edge) on A4 or Letter paper, at 100% size, with backgrounds turned on.",
  );
  await showPage(() => [
    h(
      ".sheets-note",
      h("button", { type: "button", onclick: () => print() }, msg("Print")),
      h("a", { href: pageAddress("/") }, msgAs("the home page", "Home")),
      h("p", advice),
    ),
    sheets,
  ]);
}
