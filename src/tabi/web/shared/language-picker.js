// Changing this device's language.
import { h } from "./dom.js";
import { saved } from "./storage.js";
import { chosenLanguage, languages, msg } from "./words.js";

/** As its own speakers call it, so that they can find it on a page that they cannot read. @param {string} code */
function ownName(code) {
  const name = new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

/** The page comes back as it was, since all that it shows is kept elsewhere. @param {string} code */
function change(code) {
  if (code === chosenLanguage()) return;
  saved.language.set(code);
  location.reload();
}

export function languagePicker() {
  const one = (/** @type {string} */ code) =>
    h(
      "button",
      { type: "button", lang: code, "aria-pressed": code === chosenLanguage(), onclick: () => change(code) },
      ownName(code),
    );
  return (
    languages.length > 1 &&
    h(".languages", { role: "group", "aria-label": msg("Language") }, languages.map(one))
  );
}
