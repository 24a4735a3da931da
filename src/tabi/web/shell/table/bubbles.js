// What a player says, for a few seconds, at their seat: the game's `data-seat` element, or else their face.
import { element, h } from "/static/shared/dom.js";
import { seatColour } from "/static/shared/parts.js";
import { faceOf, wordsOf } from "./reactions.js";

const SHOWN_MS = 3500;
const MS_A_LETTER = 45;
const GLIMPSE = 80;
const MARGIN = 6;

/** Each seat's bubble. @type {Map<number, HTMLElement>} */
const showing = new Map();

/** @param {Element} seat */
function inView(seat) {
  const { left, top, width, height } = seat.getBoundingClientRect();
  return width > 0 && seat.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}

/** @param {DOMRect} one @param {DOMRect} other */
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/** @param {HTMLElement} bubble @param {number} seat */
function place(bubble, seat) {
  const anchor =
    [...document.querySelectorAll(`main [data-seat="${seat}"]`)].find(inView) ??
    document.querySelector(`header [data-seat="${seat}"]`);
  const at = (anchor ?? document.querySelector("header") ?? document.body).getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const middle = at.left + at.width / 2;
  const left = Math.max(MARGIN, Math.min(middle - width / 2, innerWidth - width - MARGIN));
  const above = at.top > innerHeight / 3;
  let top = above ? at.top - height - MARGIN : at.bottom + MARGIN;
  const taken = [...showing.values()].map((other) => other.getBoundingClientRect());
  while (taken.some((other) => overlap(other, new DOMRect(left, top, width, height)))) top += above ? -4 : 4;
  bubble.classList.toggle("above", above);
  for (const [name, pixels] of Object.entries({ left, top, "--tail": middle - left })) {
    bubble.style.setProperty(name, `${pixels}px`);
  }
}

/** It takes no taps, and a screen reader is told apart from it.
 * @param {import("/static/shared/api-types.js").ChatLine} line */
export function showBubble(line) {
  const { seat } = line;
  if (seat === null) return;
  const letters = [...wordsOf(line)];
  const glimpse = letters.slice(0, GLIMPSE).join("") + (letters.length > GLIMPSE ? "…" : "");
  const props = { "aria-hidden": true, style: { "--seat": seatColour(seat) } };
  const words = h("div", h("bdi", line.name), h("p", { dir: "auto" }, glimpse));
  const bubble = element(h(".shell-bubble", props, faceOf(line), words));
  showing.get(seat)?.remove();
  showing.delete(seat);
  document.body.append(bubble);
  place(bubble, seat);
  showing.set(seat, bubble);
  const hide = () => {
    bubble.remove();
    if (showing.get(seat) === bubble) showing.delete(seat);
  };
  setTimeout(hide, SHOWN_MS + MS_A_LETTER * glimpse.length);
}
