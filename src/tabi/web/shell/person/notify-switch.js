// The one switch for notifications, and the one time that it is offered.

import { h } from "/static/shared/dom.js";
import { ApiError } from "/static/shared/errors.js";
import { isSite } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { toggle } from "/static/shared/parts.js";
import { recall, remember } from "/static/shared/storage.js";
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

let subscribing = false;

function detail() {
  if (!isSecureContext) return msg("It needs an HTTPS address, which this server's host can set up.");
  if (mustInstall()) return msg("On an iPhone or iPad, it needs Tabi on the Home Screen.");
  if (!canNotify()) return msg("This browser has no notifications. Open your sign-in link in another.");
  if (!canPush() || (wantsNotifying() && !subscribing && !isSubscribed()))
    return msg("When it is your move, but only while the table is open in this browser.");
  return msg("For your move, a nudge or an invitation, even when Tabi is closed.");
}

/** @param {boolean} on @param {() => void} redraw */
async function set(on, redraw) {
  remember("notify.offered", true);
  if (!canNotify()) {
    if (mustInstall()) openInstallSteps();
    else toast(detail());
    return redraw();
  }
  const allowed = on && (await askPermission());
  if (on && !allowed)
    toast(msg("This browser blocks notifications from Tabi. Allow them in its site settings."));
  remember("notify", allowed);
  subscribing = allowed;
  redraw();
  const fault = await syncPush();
  subscribing = false;
  if (fault && allowed) toast(fault instanceof ApiError ? fault.message : detail());
  redraw();
}

/** @param {() => void} redraw */
export const notifySwitch = (redraw) =>
  !isSite && toggle(msg("Notification"), detail(), wantsNotifying(), (on) => set(on, redraw));

/** For the moment at which someone starts to wait for others. It stays until it is answered.
 * @param {string} selector @param {string} question @param {() => void} redraw */
export function notifyOffer(selector, question, redraw) {
  const isPossible = mustInstall() || (canPush() && permission() !== "denied");
  if (isSite || !isPossible || wantsNotifying() || recall("notify.offered", false)) return null;
  const decline = () => {
    remember("notify.offered", true);
    redraw();
  };
  return h(
    selector,
    { key: "notify", role: "status" },
    h("p", question),
    h(
      "button.button.small.primary",
      { "data-once": true, onclick: () => set(true, redraw) },
      msg("Notify me"),
    ),
    h(
      "button.button.quiet.small",
      { "aria-label": msg("No thanks"), "data-once": true, onclick: decline },
      icon("close"),
    ),
  );
}
