// An installed game, and the files of its page.
import { h } from "/static/shared/dom.js";
import { ApiError } from "/static/shared/errors.js";
import { can, fileAddress } from "/static/shared/files.js";
import { loadWords } from "/static/shared/language.js";
import { pictureAddress } from "/static/shared/pictures.js";
import { addStyles } from "/static/shared/styles.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";

/** @import { Theme } from "/static/shared/api-types.js" */
/** @import { Game, Mount } from "/static/shared/types.js" */

/** @param {string} name @param {Game[]} games */
export function findGame(name, games) {
  const game = games.find((game) => game.name === name);
  if (!game) throw new ApiError(404, msg("This server does not have that game."));
  return game;
}

/** The game as one table has it, which may be with a theme. @param {Game} game @param {{theme?: Theme}} table */
export const themed = (game, { theme }) =>
  theme ? { ...game, title: theme.title, blurb: theme.blurb, theme } : game;

/** @param {Game} game */
export function cover({ name, page, theme }) {
  const usual = page.includes("cover.svg") && !theme;
  const drawn = fileAddress(usual ? `/games/${name}/cover.svg` : "/static/shell/cover.svg");
  const own = pictureAddress(theme?.cover);
  const onerror = (/** @type {any} */ { target }) =>
    target.getAttribute("src") === drawn || target.setAttribute("src", drawn);
  return h("img.shell-cover", { src: own ?? drawn, alt: "", onerror: own && onerror });
}

/** Load a game's styles, which give the whole page its accent. @param {Game} game */
export async function loadStyles(game) {
  document.documentElement.dataset.game = game.name;
  if (game.page.includes("table.css")) await addStyles(`/games/${game.name}/table.css`);
}

/** @type {Promise<unknown>} */
let lastLoad = Promise.resolve();

/** A game's own `table.js`. One loads at a time, since its modules need its words. @param {string} name */
export function loadTable(name) {
  const loaded = lastLoad.then(() => loadWords(name)).then(() => import(`/games/${name}/table.js`));
  lastLoad = loaded.catch(() => {});
  return loaded;
}

/** Where the table will open in place, it can load meanwhile. If that fails, the table says why. @param {Game} game */
export function prepare({ name, page }) {
  if (!can("offline")) return;
  transport.prepareGame(name);
  import("./table/page.js").catch(() => {});
  if (page.includes("table.js")) loadTable(name).catch(() => {});
}

/** @param {Game} game @returns {Promise<Mount>} */
export async function loadPage(game) {
  if (game.page.includes("table.js")) return (await loadTable(game.name)).mount;
  await loadWords(game.name);
  return (await import("./plain-table.js")).mount;
}
