// Words that come and go: for a screen reader, in a toast, or beside an icon that was tapped.
import { element, h } from "./dom.js";

const TOAST_MS = 4500;
const HOVER_MS = 450;
const MARGIN = 8;

const voice = element(h(".visually-hidden", { role: "log", "aria-live": "polite" }));
const toastBox = element(h(".toast", { popover: "manual", "aria-hidden": true }));
const bubble = element(h(".explanation", { popover: "manual", role: "tooltip" }));
document.body.append(voice, toastBox, bubble);

/** Say something to a screen reader alone. @param {string} text */
export function announce(text) {
  // All that is outside a modal dialog is silent.
  const home = document.querySelector("dialog:modal") ?? document.body;
  if (voice.parentNode !== home) home.append(voice);
  voice.append(element(h("p", text)));
  while (voice.childElementCount > 12) voice.firstElementChild?.remove();
}

let toastTimer = 0;

/** Show a sentence for a few seconds. @param {string} text */
export function toast(text) {
  announce(text);
  toastBox.textContent = text;
  toastBox.togglePopover(false);
  toastBox.togglePopover(true);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toastBox.togglePopover(false), TOAST_MS + 30 * text.length);
}

/** Have an element explain itself on tap or hover. The `explain` prop of `h` does the same.
 * @param {Element} target @param {string} text */
export const explain = (target, text) => target.setAttribute("data-explain", text);

let hoverTimer = 0;

/** @param {Element | null} [target] */
function show(target) {
  clearTimeout(hoverTimer);
  bubble.togglePopover(false);
  if (!target?.isConnected) return;
  bubble.textContent = target.getAttribute("data-explain");
  bubble.togglePopover(true);
  const at = target.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const left = Math.min(at.left + at.width / 2 - width / 2, innerWidth - width - MARGIN);
  const above = at.top - height - MARGIN;
  bubble.style.left = `${Math.max(MARGIN, left)}px`;
  bubble.style.top = `${above > MARGIN ? above : at.bottom + MARGIN}px`;
}

/** @param {Event} event */
const explained = (event) =>
  event.target instanceof Element ? event.target.closest("[data-explain]") : null;

// A tap on something that can be pressed means the press. Holding a finger on it explains it instead.
addEventListener("click", (event) => {
  const target = explained(event);
  const control = target?.closest("a, button:not([aria-disabled=true]), label, summary, [role=button]");
  const onlyExplains = control === target && target?.hasAttribute("data-only-explains");
  show(control && !onlyExplains ? null : target);
});
addEventListener("contextmenu", (event) => {
  if (!matchMedia("(hover: none)").matches || !explained(event)) return;
  event.preventDefault();
  show(explained(event));
});
addEventListener("pointerover", (event) => {
  if (event.pointerType !== "mouse") return;
  const target = explained(event);
  if (target?.contains(/** @type {Node | null} */ (event.relatedTarget))) return;
  show();
  if (target) hoverTimer = setTimeout(() => show(target), HOVER_MS);
});
addEventListener("keydown", (event) => show(event.key === "?" ? explained(event) : null));
addEventListener("scroll", () => show(), { capture: true, passive: true });
