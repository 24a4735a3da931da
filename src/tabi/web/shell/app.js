// The shell's place in the document: its element, the tab's title, and the page for when nothing can be shown.

import { h, render } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { topBar } from "/static/shared/parts.js";
import { isolated, msg, msgAs } from "/static/shared/words.js";

export const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** Side by side, leaving out those that are empty. @param {...(string | false | null)} parts */
export const dotted = (...parts) => parts.flatMap((part) => (part ? isolated(part) : [])).join(" · ");

/** @param {...(string | null)} parts */
export function setTitle(...parts) {
  document.title = dotted(...parts, msg("Tabi"));
}

/** @param {string} title @param {string} words @param {boolean} [mayPass] */
export function deadEnd(title, words, mayPass = false) {
  setTitle(title);
  const again = h(
    "button.button.primary",
    { onclick: () => location.reload() },
    icon("again"),
    msg("Try again"),
  );
  const home = h(
    "a.button",
    { href: pageAddress("/"), class: { primary: !mayPass } },
    icon("home"),
    msgAs("the home page", "Home"),
  );
  const actions = h(".row", mayPass && again, home);
  render(
    app,
    topBar(),
    h("main.page.shell-dead-end", icon("compass"), h("h1", title), h("p", words), actions),
  );
}
