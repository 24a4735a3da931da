// What every page of the shell needs: its place in the document, the games, and a way to give up.
import { ApiError, api } from "/static/shared/api.js";
import { element, h, render } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { loadWords } from "/static/shared/language.js";
import { topBar } from "/static/shared/parts.js";

/** @import { Game, Mount } from "/static/shared/types.js" */

export const app = /** @type {HTMLElement} */ (document.getElementById("app"));
export const MAX_FILE = 2 * 1024 * 1024;

/** @returns {Promise<Game[]>} */
export const allGames = () => api("GET", "/games");

/** @param {string} name @param {Game[]} games */
export function findGame(name, games) {
  const game = games.find((game) => game.name === name);
  if (!game) throw new ApiError(404, "This server does not have that game.");
  return game;
}

/** @param {Game} game */
export function cover(game) {
  const src = game.page.includes("cover.svg") ? `/games/${game.name}/cover.svg` : "/static/shell/cover.svg";
  return h("img.shell-cover", { src, alt: "" });
}

/** Load a game's styles, which give the whole page its accent. @param {Game} game */
export async function dress(game) {
  const href = `/games/${game.name}/table.css`;
  document.documentElement.dataset.game = game.name;
  if (!game.page.includes("table.css") || document.querySelector(`link[href="${href}"]`)) return;
  await new Promise((done) => {
    document.head.append(element(h("link", { rel: "stylesheet", href, onload: done, onerror: done })));
  });
}

/** @param {Game} game @returns {Promise<Mount>} */
export async function loadPage(game) {
  await loadWords(game.name);
  return (await import(game.page.includes("table.js") ? `/games/${game.name}/table.js` : "./plain.js")).mount;
}

/** @param {string} title @param {string} words @param {boolean} [mayPass] */
export function deadEnd(title, words, mayPass = false) {
  document.title = `${title} · Tabi`;
  const again = h("button.button.primary", { onclick: () => location.reload() }, icon("again"), "Try again");
  const home = h("a.button", { href: "/", class: { primary: !mayPass } }, icon("home"), "Home");
  const actions = h(".row", mayPass && again, home);
  render(
    app,
    topBar(),
    h("main.page.shell-dead-end", icon("compass"), h("h1", title), h("p", words), actions),
  );
}
