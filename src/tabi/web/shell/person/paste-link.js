// Opening a sign-in link or an invitation without the address bar, which an installed page lacks.

import { element, h } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { openSheet } from "/static/shared/sheet.js";
import { msg } from "/static/shared/words.js";

/** Only its end counts: one server may have several addresses, and a chat app may copy words with it. */
const OURS = /\/(#me=me\.[\w-]+(&name=[\w%+.~!*'()-]*)?|(t|c|club)\/\w+(#seat=[\w.-]+)?)/;

export function openPasteLink() {
  const props = { inputmode: "url", autocomplete: "off", autocapitalize: "none", enterkeyhint: "go" };
  const input = /** @type {HTMLInputElement} */ (element(h("input.input", props)));
  let refused = false;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const [path] = input.value.match(OURS) ?? [];
    refused = !path;
    if (!path) return sheet.draw();
    history.replaceState(null, "", pageAddress(path)); // Going there would load nothing if only the `#` differs.
    location.reload();
  };
  const sheet = openSheet(msg("Paste a link"), () =>
    h(
      "form.stack",
      { onsubmit },
      h("label.field", h("span", msg("Your sign-in link, or an invitation")), input),
      refused && h("p.fault", { role: "alert" }, msg("That is not a link to Tabi. Copy all of it.")),
      h("button.button.primary", msg("Open the link")),
    ),
  );
}
