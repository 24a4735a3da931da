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

/** Tabi's whole kit, or the designer's own cards that the address names. @param {import("/static/shared/types.js").Game} game */
async function wantedCards({ name: game, options, cards: option }) {
  const asked = new URLSearchParams(location.hash.slice(1));
  const upload = asked.get("upload");
  if (!upload) return { catalog: await transport.ask("usualCatalog", { game }), changed: null };
  const { catalog, cards } = await transport.ask("design", { game, upload, own: Number(asked.get("own")) });
  const places = cards.flatMap((card) => card.places);
  const changed = Object.fromEntries(options.map(({ name }) => [name, name === option ? places : []]));
  return { catalog, changed: places[0] ? changed : null };
}

/** @param {string} name */
export async function showKit(name) {
  const game = findGame(name, await transport.ask("games"));
  const { title, blurb, credit } = game;
  if (!game.page.includes("print.js"))
    throw new ApiError(404, msg("{title} has no sheets to print.", { title }));
  const [{ catalog, changed }, { drawSheets }] = await Promise.all([
    wantedCards(game),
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
  const draw = (/** @type {boolean} */ bleed) => {
    document.documentElement.toggleAttribute("data-bleed", bleed);
    drawSheets(sheets, catalog, { title, blurb, changed });
  };
  draw(false);
  const onchange = (/** @type {any} */ event) => draw(event.target.checked);
  const advice = msg(
    "Print double-sided (flip on the long edge) on A4 or Letter paper, at 100% size, with backgrounds turned on.",
  );
  await showPage(() => [
    h(
      ".sheets-note",
      h("button", { type: "button", onclick: () => print() }, msg("Print")),
      h("a", { href: pageAddress("/") }, msgAs("the home page", "Home")),
      h("p", advice),
      h(
        "label",
        h("input", { type: "checkbox", onchange }),
        " ",
        msg("Add a 3 mm bleed and crop marks to the cards"),
      ),
    ),
    h("p.sheets-credit", credit),
    sheets,
  ]);
}
