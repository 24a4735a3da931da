// An installed game, and the files of its page.
import { element, h } from "/static/shared/dom.js";
import { ApiError } from "/static/shared/errors.js";
import { fileAddress } from "/static/shared/files.js";
import { loadWords } from "/static/shared/language.js";
import { msg } from "/static/shared/words.js";

/** @import { Game, Mount } from "/static/shared/types.js" */

/** @param {string} name @param {Game[]} games */
export function findGame(name, games) {
  const game = games.find((game) => game.name === name);
  if (!game) throw new ApiError(404, msg("This server does not have that game."));
  return game;
}

/** @param {Game} game */
export function cover(game) {
  const path = game.page.includes("cover.svg") ? `/games/${game.name}/cover.svg` : "/static/shell/cover.svg";
  return h("img.shell-cover", { src: fileAddress(path), alt: "" });
}

/** Load a game's styles, which give the whole page its accent. @param {Game} game */
export async function loadStyles(game) {
  const href = fileAddress(`/games/${game.name}/table.css`);
  document.documentElement.dataset.game = game.name;
  if (!game.page.includes("table.css") || document.querySelector(`[rel=stylesheet][href="${href}"]`)) return;
  await new Promise((done) => {
    document.head.append(element(h("link", { rel: "stylesheet", href, onload: done, onerror: done })));
  });
}

/** A game's own `table.js`. @param {string} name */
export async function loadTable(name) {
  await loadWords(name);
  return import(`/games/${name}/table.js`);
}

/** @param {Game} game @returns {Promise<Mount>} */
export async function loadPage(game) {
  if (game.page.includes("table.js")) return (await loadTable(game.name)).mount;
  await loadWords(game.name);
  return (await import("./plain-table.js")).mount;
}
