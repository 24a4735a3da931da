// Passing a link or a line of text to other apps.
import { element, h } from "./dom.js";
import { toast } from "./notices.js";
import { openSheet } from "./sheet.js";
import { msg, msgAs } from "./words.js";

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
export async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // The clipboard API is missing on plain HTTP, which is how a home network reaches the server.
    field.select();
    return document.execCommand("copy");
  }
}

/** It shows the text first, so that the player sees what they are giving away. @param {string} text */
export function shareText(text) {
  const title = msgAs("a link", "Share");
  const field = /** @type {HTMLTextAreaElement} */ (
    element(h("textarea.input", { readonly: true, rows: 4, "aria-label": title }, text))
  );
  const onclick = async () => (await copy(field)) && toast(msg("Copied"));
  const send = () => navigator.share({ text }).catch(() => {});
  const buttons = [
    h("button.button.primary", { onclick }, msg("Copy")),
    "share" in navigator && h("button.button", { onclick: send }, title),
  ];
  openSheet(title, () => h(".stack", field, h(".row", buttons)));
}
