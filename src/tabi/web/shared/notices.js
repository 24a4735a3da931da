// Words that come and go: for a screen reader, in a toast, or beside an icon that was tapped.
import { element, h } from "./dom.js";

const TOAST_MS = 4500;
const HOVER_MS = 450;
const HOLD_MS = 450;
/** How far a finger that is held still may stray, in pixels. */
const STRAY = 10;
const MARGIN = 8;
const ANSWERS = ".dock button, [data-move], [data-answer]";

const voice = element(h(".visually-hidden", { role: "log", "aria-live": "polite" }));
const toastBox = element(h(".toast", { hidden: true, "aria-hidden": true }));
const bubble = element(h(".explanation", { hidden: true, role: "tooltip" }));
document.body.append(voice, toastBox, bubble);

/** All that is outside a modal dialog is silent, and lies under it. */
const front = () => [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;

/** @param {HTMLElement} notice */
function bringToFront(notice) {
  if (notice.parentNode !== front()) front().append(notice);
}

/** Say something to a screen reader alone. @param {string} text */
export function announce(text) {
  bringToFront(voice);
  voice.append(element(h("p", text)));
  while (voice.childElementCount > 12) voice.firstElementChild?.remove();
}

/** Leave nothing of what has been said, for the device is changing hands. */
export function hush() {
  for (const notice of [voice, toastBox, bubble]) notice.replaceChildren();
  toastBox.hidden = true;
  show();
}

let toastTimer = 0;

/** Show a sentence for a few seconds. @param {string} text */
export function toast(text) {
  announce(text);
  toastBox.textContent = text;
  toastBox.hidden = false;
  front().append(toastBox); // Even if it is there, so that it slides in again.
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toastBox.hidden = true), TOAST_MS + 30 * text.length);
}

new MutationObserver(() => [toastBox, bubble].forEach(bringToFront)).observe(document.body, {
  subtree: true,
  attributeFilter: ["open"],
});

/** Have an element explain itself on tap or hover. The `explain` prop of `h` does the same.
 * @param {Element} target @param {string} text */
export const explain = (target, text) => target.setAttribute("data-explain", text);

/** The place nearest to `at` in which a box covers none of `clear`, or else covers least.
 * @param {DOMRect} at @param {DOMRect[]} clear @param {number} width @param {number} height */
function placeFor(at, clear, width, height) {
  /** @param {number[]} starts @param {number} room */
  const onScreen = (starts, room) =>
    new Set(starts.map((start) => Math.max(MARGIN, Math.min(start, room - MARGIN))));
  const centred = at.left + at.width / 2 - width / 2;
  const lefts = [centred, ...clear.flatMap((box) => [box.left - width - MARGIN, box.right + MARGIN])];
  const tops = clear.flatMap((box) => [box.top - height - MARGIN, box.bottom + MARGIN]);
  let best = { left: 0, top: 0, cost: Infinity };
  for (const left of onScreen(lefts, innerWidth - width))
    for (const top of onScreen(tops, innerHeight - height)) {
      const covered = (/** @type {DOMRect} */ box) =>
        Math.max(0, Math.min(box.right, left + width) - Math.max(box.left, left)) *
        Math.max(0, Math.min(box.bottom, top + height) - Math.max(box.top, top));
      // Above is best, since a finger hides what is below it.
      const away = Math.hypot(left - centred, top + height + MARGIN - at.top);
      const cost = clear.reduce((sum, box) => sum + 10_000 * covered(box), away);
      if (cost < best.cost) best = { left, top, cost };
    }
  return best;
}

let timer = 0;

/** @param {Element | null} [target] */
function show(target) {
  clearTimeout(timer);
  bubble.hidden = !target?.isConnected;
  if (!target?.isConnected) return;
  bringToFront(bubble);
  bubble.textContent = target.getAttribute("data-explain");
  const clear = [target, ...front().querySelectorAll(ANSWERS)].map((one) => one.getBoundingClientRect());
  const { left, top } = placeFor(clear[0], clear, bubble.offsetWidth, bubble.offsetHeight);
  bubble.style.left = `${left}px`;
  bubble.style.top = `${top}px`;
}

/** @param {Event} event */
const explained = (event) =>
  event.target instanceof Element ? event.target.closest("[data-explain]") : null;

/** The finger that last came down on something that explains itself, and whether it has been answered.
 * @type {{down: PointerEvent, target: Element, held: boolean} | null} */
let finger = null;

function explainHeld() {
  if (!finger) return;
  show(finger.target);
  finger.held = !bubble.hidden;
}

// A tap on something that can be pressed means the press. Holding a finger on it explains it instead.
addEventListener("click", (event) => {
  const target = explained(event);
  const control = target?.closest("a, button:not([aria-disabled=true]), label, summary, [role=button]");
  const onlyExplains = control === target && target?.hasAttribute("data-only-explains");
  show(control && !onlyExplains ? null : target);
});

/** @type {{[E in keyof WindowEventMap]?: (event: WindowEventMap[E]) => void}} */
const HOLDING = {
  pointerdown(down) {
    const target = down.pointerType === "mouse" ? null : explained(down);
    show();
    finger = target && { down, target, held: false };
    if (finger) timer = setTimeout(explainHeld, HOLD_MS);
  },
  pointermove({ clientX, clientY }) {
    if (!finger || Math.hypot(clientX - finger.down.clientX, clientY - finger.down.clientY) <= STRAY) return;
    finger = null;
    show();
  },
  pointerup: () => clearTimeout(timer),
  pointercancel: () => clearTimeout(timer),
  // Android would open its own menu. iOS has no such event, and sends a click when the finger lifts.
  contextmenu(event) {
    if (!finger) return;
    event.preventDefault();
    explainHeld();
  },
  click(event) {
    if (finger?.held && event.detail) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    finger = null;
  },
};
for (const [name, listener] of Object.entries(HOLDING))
  addEventListener(name, /** @type {EventListener} */ (listener), true);

addEventListener("pointerover", (event) => {
  if (event.pointerType !== "mouse") return;
  const target = explained(event);
  if (target?.contains(/** @type {Node | null} */ (event.relatedTarget))) return;
  show();
  if (target) timer = setTimeout(() => show(target), HOVER_MS);
});
addEventListener("keydown", (event) => show(event.key === "?" ? explained(event) : null));
addEventListener("scroll", () => show(), { capture: true, passive: true });
