// The shell's place in the document: its element, the tab's title, and the page for when nothing can be shown.

import { h, render } from "/static/shared/dom.js";
import { ApiError, sentence } from "/static/shared/errors.js";
import { pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { topBar } from "/static/shared/parts.js";
import { drawn, keepDrawn } from "/static/shared/store.js";
import { isolated, msg, msgAs } from "/static/shared/words.js";

export const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** Side by side, leaving out those that are empty. @param {...(string | false | null)} parts */
export const dotted = (...parts) => parts.flatMap((part) => (part ? isolated(part) : [])).join(" · ");

/** @param {...(string | null)} parts */
export function setTitle(...parts) {
  document.title = dotted(...parts, msg("Tabi"));
}

export const loading = () => h("p.shell-loading", { role: "status" }, msg("Loading…"));

let stopDrawing = () => {};

/** Keep a page drawn, in place of the last. It resolves once the page is there.
 * @param {() => import("/static/shared/dom.js").Child} page */
export function showPage(page) {
  stopDrawing();
  stopDrawing = keepDrawn(() => render(app, page()));
  return drawn();
}

/** Load the page again, so that nothing of the last person stays in it.
 * @param {string} [path] Going there would load nothing if only the `#` differs. */
export function startAfresh(path) {
  if (path) history.replaceState(history.state, "", pageAddress(path));
  location.reload();
}

/** @param {any} error Why a page cannot be shown. */
export function showFault(error) {
  if (!(error instanceof ApiError)) console.error(error);
  if (error.status === 404) deadEnd(msg("Page not found"), sentence(error));
  else if (error.code === "daily_not_played") deadEnd(msg("This game is hidden for now"), sentence(error));
  else deadEnd(msg("This page did not load"), sentence(error), true);
}

/** @param {string} title @param {string} words @param {boolean} [mayPass] */
export function deadEnd(title, words, mayPass = false) {
  setTitle(title);
  const again = h("button.button.primary", { onclick: () => startAfresh() }, icon("again"), msg("Try again"));
  const home = h(
    "a.button",
    { href: pageAddress("/"), class: { primary: !mayPass } },
    icon("home"),
    msgAs("the home page", "Home"),
  );
  const actions = h(".row", mayPass && again, home);
  showPage(() => [
    topBar(),
    h("main.page.shell-dead-end", icon("compass"), h("h1", title), h("p", words), actions),
  ]);
}
