// A dialog: centred on a desk, and rising from the bottom of a phone.
import { letBackClose } from "./back.js";
import { element, h, render } from "./dom.js";
import { icon } from "./icons.js";
import { hush } from "./notices.js";
import { keepDrawn } from "./store.js";
import { msg } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{dialog: HTMLDialogElement, body: HTMLElement, draw: () => void, close: () => void}} Sheet */

let made = 0;

/**
 * Open a sheet, which follows the store. Escape, Back, the cross or a tap outside closes it.
 * `draw()` is for a game's page, whose state is its own.
 * @param {string} title
 * @param {() => Child} content
 * @param {{class?: string, modal?: boolean, onclose?: () => void}} [options]
 * @returns {Sheet}
 */
export function openSheet(title, content, { class: kind = "", modal = true, onclose } = {}) {
  const id = `sheet-${++made}`;
  const close = () => dialog.close();
  const body = element(h(".sheet-body", { tabindex: 0, role: "group", "aria-labelledby": id }));
  const cross = h(
    "button.button.quiet",
    { type: "button", "aria-label": msg("Close"), "data-once": true, onclick: close },
    icon("close"),
  );
  const heading = h("h2", { id, tabindex: -1, autofocus: true }, title);
  const dialog = /** @type {HTMLDialogElement} */ (
    element(h("dialog.sheet", { class: kind, "aria-labelledby": id }, h(".sheet-head", heading, cross), body))
  );
  // A drag that starts in a field and ends outside is not a tap outside.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
  dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && close());
  dialog.addEventListener("keydown", (event) => !modal && event.key === "Escape" && close());
  dialog.addEventListener("close", () => {
    stop();
    dialog.remove();
    onclose?.();
  });
  const draw = () => render(body, content());
  const stop = keepDrawn(() => dialog.open && draw());
  draw();
  document.body.append(dialog);
  if (modal) dialog.showModal();
  else dialog.show();
  letBackClose();
  return { dialog, body, draw, close };
}

/** Leave no sheet or notice in the document, for they were somebody else's. */
export function clearScreen() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.replaceChildren();
  }
  hush();
}
