// A game's rules: as a page of their own, and as help at the table.
import { inLanguage } from "/static/shared/api.js";
import { element, h, render } from "/static/shared/dom.js";
import { topBar } from "/static/shared/parts.js";
import { openSheet } from "/static/shared/sheet.js";
import { allGames, app, cover, dress, findGame } from "./frame.js";

/** @import { Game } from "/static/shared/types.js" */

/** @param {Game} game */
function rulesText(game) {
  const text = element(h(".prose"));
  if (!game.page.includes("rules.html"))
    render(text, h("p", game.blurb || "This game brings no rules page."));
  else {
    fetch(inLanguage(`/games/${game.name}/rules.html`))
      .then((response) => (response.ok ? response.text() : Promise.reject()))
      // The fragment is part of the installed game, as its script is. No player's text is in it.
      .then((html) => text.replaceChildren(document.createRange().createContextualFragment(html)))
      .catch(() =>
        render(text, h("p.fault", "The rules did not load. Check your connection, and try again.")),
      );
  }
  return [text, game.credit && h("p.soft.shell-credit", game.credit)];
}

/** @param {Game} game */
export function openRules(game) {
  const text = rulesText(game);
  openSheet(`How to play ${game.title}`, () => text, { class: "wide" });
}

/** @param {string} name */
export async function showRulesPage(name) {
  const game = findGame(name, await allGames());
  await dress(game);
  document.title = `How to play ${game.title} · Tabi`;
  const head = h(".shell-rules-head", cover(game), h("p.eyebrow", "How to play"), h("h1", game.title));
  const play = h("a.button.primary", { href: `/#${game.name}` }, `Play ${game.title}`);
  render(app, topBar(), h("main.page", head, rulesText(game), play));
}
