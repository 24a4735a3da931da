// Tabi on the home screen.

import { h } from "/static/shared/dom.js";
import { can } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { me } from "/static/shared/person.js";
import { openSheet } from "/static/shared/sheet.js";
import { stored } from "/static/shared/store.js";
import { msg, sentences } from "/static/shared/words.js";
import { openPasteLink } from "./paste-link.js";
import { adoptHeldSeats } from "./seats.js";
import { linkOf } from "./sign-in-link.js";

/** Only Safari has it. On a Mac it is false too, but there is no touch screen. */
const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);
const isInstalled = () => standalone === true || matchMedia("(display-mode: standalone)").matches;
const isAppleTab = () => standalone === false && navigator.maxTouchPoints > 0;

export const mustInstall = () => isSecureContext && isAppleTab() && !("PushManager" in window);

/** A browser's own offer, where it makes one. */
const browser = stored({ offer: /** @type {{prompt: () => unknown} | null} */ (null) });
addEventListener("beforeinstallprompt", (event) => (browser.offer = /** @type {any} */ (event)));

export function openInstallSteps() {
  if (!can("sign-in")) {
    const words = sentences(
      msg("In the browser's Share menu, choose Add to Home Screen."),
      msg("Games that you began in the browser stay there."),
    );
    return void openSheet(msg("Add Tabi to your Home Screen"), () => h("p", words));
  }
  adoptHeldSeats().catch(() => {});
  const link = linkOf(me());
  openSheet(msg("Add Tabi to your Home Screen"), () =>
    h(
      ".stack",
      h(
        "ol.shell-steps",
        h("li", msg("Copy your sign-in link below. The installed app starts without your games.")),
        h("li", msg("In the browser's Share menu, choose Add to Home Screen.")),
        h("li", msg("Open Tabi from your Home Screen, and paste the link.")),
        isSecureContext && h("li", msg("Turn on Notifications at the bottom of the home page.")),
      ),
      link.draw(),
    ),
  );
}

/** An installed page has no address bar, so its button takes links. */
export function installButton() {
  if (isInstalled())
    return (
      can("sign-in") &&
      h("button.button.small", { onclick: openPasteLink }, icon("copy"), msg("Paste a link"))
    );
  const onclick = () => {
    if (browser.offer) browser.offer.prompt();
    else openInstallSteps();
    browser.offer = null; // It can be used once.
  };
  return (
    (browser.offer || isAppleTab()) &&
    h("button.button.small", { onclick }, icon("download"), msg("Install Tabi"))
  );
}

/** For a home page that has no tables. On iOS, an installed page shares no storage with the browser. */
export const bringTables = () =>
  standalone === true &&
  h(
    ".shell-offer",
    { key: "bring" },
    h("p", msg("Have you played in the browser? Paste your sign-in link to bring your games here.")),
    h("button.button.small.primary", { onclick: openPasteLink }, msg("Paste link")),
  );
