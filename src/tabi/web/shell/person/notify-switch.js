// The one switch for notifications, and the one time that it is offered.

import { h } from "/static/shared/dom.js";
import { ApiError } from "/static/shared/errors.js";
import { can } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { toggle } from "/static/shared/parts.js";
import { saved } from "/static/shared/storage.js";
import { changed, stored } from "/static/shared/store.js";
import { msg } from "/static/shared/words.js";
import { mustInstall, openInstallSteps } from "./install.js";
import {
  askPermission,
  canNotify,
  canPush,
  isSubscribed,
  permission,
  syncPush,
  wantsNotifying,
} from "./push.js";

/** Where the switch is while the browser and the server are being asked. */
const switching = stored({ to: /** @type {boolean | null} */ (null) });

function detail() {
  if (!isSecureContext)
    return msg("Notifications need an HTTPS address. Whoever runs this server can set one up.");
  if (mustInstall()) return msg("On an iPhone or iPad, add Tabi to your Home Screen to get notifications.");
  if (!canNotify())
    return msg("This browser does not support notifications. Open your sign-in link in another browser.");
  if (!canPush() || (wantsNotifying() && !switching.to && !isSubscribed()))
    return msg("Tells you when it is your turn, but only while the game is open in this browser.");
  return msg("Tells you about your turns, nudges and invitations, even when Tabi is closed.");
}

/** @param {boolean} on */
async function set(on) {
  saved.notifyOffered.set(true);
  if (!canNotify()) {
    if (mustInstall()) openInstallSteps();
    else toast(detail());
    return changed(); // The switch goes back.
  }
  switching.to = on;
  const allowed = on && (await askPermission());
  if (on && !allowed)
    toast(msg("This browser blocks notifications from Tabi. Allow them in its site settings."));
  saved.notify.set(allowed);
  switching.to = allowed;
  const fault = await syncPush();
  switching.to = null;
  if (fault && allowed) toast(fault instanceof ApiError ? fault.message : detail());
}

export const notifySwitch = () =>
  can("push") && toggle(msg("Notifications"), detail(), switching.to ?? wantsNotifying(), set);

/** For the moment at which someone starts to wait for others. It stays until it is answered.
 * @param {string} selector @param {string} question */
export function notifyOffer(selector, question) {
  const isPossible = mustInstall() || (canPush() && permission() !== "denied");
  if (!can("push") || !isPossible || wantsNotifying() || saved.notifyOffered.get()) return null;
  return h(
    selector,
    { key: "notify", role: "status" },
    h("p", question),
    h("button.button.small.primary", { "data-once": true, onclick: () => set(true) }, msg("Notify me")),
    h(
      "button.button.quiet.small",
      { "aria-label": msg("No thanks"), "data-once": true, onclick: () => saved.notifyOffered.set(true) },
      icon("close"),
    ),
  );
}
