// Opening a sign-in link or an invitation without the address bar, which an installed page lacks.

import { openForm } from "/static/shared/form-sheet.js";
import { textField } from "/static/shared/parts.js";
import { msg } from "/static/shared/words.js";
import { startAfresh } from "../app.js";

/** Only its end counts: one server may have several addresses, and a chat app may copy words with it. */
const OURS = /\/(#me=me\.[\w-]+(&name=[\w%+.~!*'()-]*)?|(t|c|club)\/\w+(#seat=[\w.-]+)?)/;

export function openPasteLink() {
  const props = { inputmode: "url", autocapitalize: "none", enterkeyhint: "go", maxlength: null };
  const { input, field } = textField(msg("Your sign-in link, or an invitation"), props);
  async function open() {
    const [path] = input.value.match(OURS) ?? [];
    if (!path) throw new Error(msg("That is not a link to Tabi. Check that you copied the whole link."));
    startAfresh(path);
  }
  openForm(msg("Paste a link"), () => field, msg("Open the link"), open);
}
