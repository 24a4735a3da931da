// One gesture gives one answer. Importing this module applies it to the whole page.
// Nothing waits: a first tap acts at once, and only the second half of a double tap is ever dropped.

const DOUBLE_MS = 350;
/** How far a finger strays between the halves of a double tap, in pixels. */
const STRAY = 32;
const CONTROLS = "a, button, input, label, select, summary, [role=button]";

/** @typedef {{words: string, box: DOMRect}} Offered */
/** The last tap that counted, and what a second one may still press.
 * @type {{click: MouseEvent, offered: Offered[]} | null} */
let last = null;
/** The press that has yet to become a click. @type {PointerEvent | null} */
let press = null;

/** The last tap has answered something, so its second half may press nothing, not even the same button. */
export function answered() {
  if (last) last.offered = [];
}

/** @param {Element} control */
const wordsOf = (control) => `${control.getAttribute("aria-label")} ${control.textContent}`;

/** @param {Element} control @returns {Offered[]} */
function offeredBeside(control) {
  if (control.closest("[data-once]")) return [];
  const others = (control.closest("dialog") ?? document).querySelectorAll(CONTROLS);
  return [control, ...others].map((one) => ({ words: wordsOf(one), box: one.getBoundingClientRect() }));
}

/** Events' own times are compared, so a busy page is not taken for a pause.
 * @param {MouseEvent} first @param {PointerEvent} down @param {MouseEvent} click */
function isSecondHalf(first, down, click) {
  if (down.timeStamp - first.timeStamp > DOUBLE_MS) return false;
  // The system counts a mouse's clicks as its owner likes. Not every browser counts a finger's.
  if (down.pointerType === "mouse") return click.detail > 1;
  return Math.hypot(down.clientX - first.clientX, down.clientY - first.clientY) <= STRAY;
}

/** Whether the player could have meant it: it was in that place before the first tap, as a keypad's keys are.
 * @param {Offered[]} offered @param {Element} control @param {MouseEvent} click */
const wasThere = (offered, control, { clientX: x, clientY: y }) =>
  offered.some(
    ({ words, box }) =>
      words === wordsOf(control) && Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) <= 1,
  );

/** @param {MouseEvent} click */
function judge(click) {
  const down = press;
  press = null;
  // A click with no press of its own comes from a keyboard, a script, or a label that passes it on.
  if (!down || !click.detail || !(click.target instanceof Element)) return;
  const control = click.target.closest(CONTROLS) ?? click.target;
  if (last && isSecondHalf(last.click, down, click) && !wasThere(last.offered, control, click)) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else {
    last = { click, offered: offeredBeside(control) };
  }
}

/** The focus moves on to the next question, which a held Enter would answer too. @param {KeyboardEvent} event */
function ignoreHeldEnter(event) {
  const answers = event.target instanceof Element && event.target.closest("[data-focus], [data-once]");
  if (event.repeat && event.key === "Enter" && answers) event.preventDefault();
}

addEventListener("pointerdown", (event) => (press = event), true);
addEventListener("click", judge, true);
addEventListener("keydown", ignoreHeldEnter, true);
