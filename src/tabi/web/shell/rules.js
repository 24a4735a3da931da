// A game's rules: as a page of their own, and as help at the table.

import { element, h, render } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { pageAddress, placed } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { loadWords } from "/static/shared/language.js";
import { topBar } from "/static/shared/parts.js";
import { openSheet } from "/static/shared/sheet.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { setTitle, showPage } from "./app.js";
import { cover, findGame, loadStyles } from "./games.js";

/** @import { Game } from "/static/shared/types.js" */

/** @typedef {() => unknown} OwnCatalog How to get the catalog of the table at which the rules are read. */

/** @param {Game} game @param {HTMLElement} text @param {OwnCatalog} [ownCatalog] */
async function addPictures(game, text, ownCatalog) {
  const [{ illustrate }, catalog, own] = await Promise.all([
    loadWords(game.name).then(() => import(`/games/${game.name}/rules.js`)),
    transport.ask("usualCatalog", { game: game.name }),
    game.theme && ownCatalog?.(),
  ]);
  for (const place of text.querySelectorAll("[data-show]")) {
    const holder = place.localName === "figure" ? "div.shell-picture" : "span";
    place.prepend(element(h(holder, illustrate(place.getAttribute("data-show"), catalog, own))));
  }
}

/** @param {string} html */
function fragment(html) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const name of ["src", "href"])
    for (const each of content.querySelectorAll(`[${name}]`))
      each.setAttribute(name, placed(each.getAttribute(name) ?? "", each.localName !== "a"));
  return content;
}

/** @param {Game} game @param {OwnCatalog} [ownCatalog] */
function rulesText(game, ownCatalog) {
  const text = element(h(".prose", { style: { "--ruling": JSON.stringify(msg("Tabi's own rule")) } }));
  if (!game.page.includes("rules.html"))
    render(text, h("p", game.blurb || msg("This game has no rules page.")));
  else {
    transport.rules(game.name).then(
      // The fragment is part of the installed game, as its script is. No player's text is in it.
      (html) => {
        text.replaceChildren(fragment(html));
        // The words stand without their pictures.
        if (game.page.includes("rules.js")) addPictures(game, text, ownCatalog).catch(console.warn);
      },
      (error) => render(text, h("p.fault", sentence(error))),
    );
  }
  return [text, game.credit && h("p.soft.shell-credit", game.credit)];
}

/** @param {Game} game @param {OwnCatalog} [ownCatalog] */
export function openRules(game, ownCatalog) {
  const text = rulesText(game, ownCatalog);
  openSheet(msg("How to play {game}", { game: game.title }), () => text, { class: "wide" });
}

/** @param {string} name */
export async function showRulesPage(name) {
  const game = findGame(name, await transport.ask("games"));
  await loadStyles(game);
  setTitle(msg("How to play {game}", { game: game.title }));
  const head = h(".shell-rules-head", cover(game), h("p.eyebrow", msg("How to play")), h("h1", game.title));
  const play = h(
    "a.button.primary",
    { href: pageAddress(`/#${game.name}`) },
    msg("Play {game}", { game: game.title }),
  );
  const learn =
    game.guide &&
    h(
      "a.button",
      { href: pageAddress(`/learn/${game.name}`) },
      icon("compass"),
      msg("Learn in three minutes"),
    );
  const print =
    game.page.includes("print.js") &&
    h("a.button", { href: pageAddress(`/print/${game.name}`) }, icon("print"), msg("Print and play"));
  const text = rulesText(game);
  await showPage(() => [topBar(), h("main.page", head, h(".row", learn, print), text, play)]);
}
