// The shell's buttons round a game: in the bar over it, and in its dock.
import { element, h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { figure, plural } from "/static/shared/words.js";

/** @import { IconName } from "/static/shared/icons.js" */

/** @param {IconName} picture @param {string} label @param {() => void} onclick @param {number} [count] */
export function barButton(picture, label, onclick, count = 0) {
  const name = count ? plural(count, "{label}, {n} unread", "{label}, {n} unread", { label }) : label;
  const badge = count > 0 && h("span.shell-badge", count > 9 ? `${figure(9)}+` : figure(count));
  const props = { type: "button", key: label, "aria-label": name, "aria-haspopup": "dialog", onclick };
  return h("button.button.quiet.shell-bar-button", props, icon(picture), h("span.words", label), badge);
}

/** @param {IconName} picture @param {string} words @param {() => unknown} act */
export function dockButton(picture, words, act) {
  // Not `disabled`, which would throw a keyboard's focus away in the middle of a turn.
  const onclick = () => button.ariaDisabled === "true" || act();
  const props = { type: "button", "aria-label": words, onclick };
  const button = element(h("button.button.shell-dock-button", props, icon(picture), h("span.words", words)));
  return button;
}
