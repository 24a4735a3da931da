// Saying that the browser cannot save, before anything depends on it.
import { h } from "/static/shared/dom.js";
import { can } from "/static/shared/files.js";
import { hasRoom } from "/static/shared/storage.js";
import { msg, sentences } from "/static/shared/words.js";

const cause = () => msg("This browser's storage is full or turned off.");

/** @param {string} effect A sentence on what could not be done. */
export const noRoom = (effect) => new Error(sentences(cause(), effect));

/** @param {string} effect */
export function requireRoom(effect) {
  if (!hasRoom()) throw noRoom(effect);
}

/** Empty while there is room. */
export const storageWarning = () =>
  hasRoom()
    ? ""
    : sentences(
        cause(),
        can("sign-in")
          ? msg("Save your sign-in link, or you may lose your games when you close this tab.")
          : msg("Your games may be lost when you close this tab."),
      );

export function storageNotice() {
  const words = storageWarning();
  return words && h(".shell-offer", { key: "storage", role: "status" }, h("p", words));
}
