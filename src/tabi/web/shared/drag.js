// Dragging a thing to its place, with a finger or a mouse. A press that does not travel stays a tap.

/** How far a press travels before it is a drag, and how near to a target is near enough, in pixels. */
const [TRAVEL, REACH] = [10, 22];

/**
 * @typedef {object} Drag
 * @property {string} targets A selector. The one that a drop would reach has `data-over`.
 * @property {() => void} lift The drag has begun: draw the targets.
 * @property {(target: HTMLElement | null) => unknown} drop Null if it missed or was cancelled. The dragged
 *   copy stays until a promise that this returns has settled.
 */

/** The nearest target that nothing covers. @param {string} targets @param {PointerEvent} at */
function targetNear(targets, { clientX, clientY }) {
  let [nearest, least] = [/** @type {HTMLElement | null} */ (null), REACH];
  for (const target of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(targets))) {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    const x = Math.max(left + 4, Math.min(clientX, right - 4));
    const y = Math.max(top + 4, Math.min(clientY, bottom - 4));
    const away = Math.hypot(x - clientX, y - clientY);
    if (away < least && target.contains(document.elementFromPoint(x, y))) [nearest, least] = [target, away];
  }
  return nearest;
}

/** @param {HTMLElement} source */
function copyOf(source) {
  const copy = document.createElement("div");
  copy.className = "dragged";
  copy.inert = true;
  copy.style.setProperty("--width", `${source.offsetWidth}px`);
  copy.append(source.cloneNode(true));
  return document.body.appendChild(copy);
}

/** A mouse that is let go where it was pressed still clicks, which would count as a tap. */
function swallowClick() {
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  addEventListener("click", (click) => click.detail && click.stopPropagation(), options);
  addEventListener("pointerdown", () => done.abort(), options);
}

/**
 * Call this from the `pointerdown` of an element that has `touch-action: none`.
 * @param {PointerEvent} down @param {Drag} drag
 */
export function drag(down, { targets, lift, drop }) {
  if (!down.isPrimary || down.button) return;
  const source = /** @type {HTMLElement} */ (down.currentTarget);
  const done = new AbortController();
  let copy = /** @type {HTMLElement | null} */ (null);
  let over = /** @type {HTMLElement | null} */ (null);

  /** @param {PointerEvent} at */
  function follow(at) {
    if (!copy) {
      if (Math.hypot(at.clientX - down.clientX, at.clientY - down.clientY) <= TRAVEL) return;
      copy = copyOf(source);
      lift();
    }
    copy.style.setProperty("left", `${at.clientX}px`);
    copy.style.setProperty("top", `${at.clientY}px`);
    over?.removeAttribute("data-over");
    over = targetNear(targets, at);
    over?.setAttribute("data-over", "");
  }

  /** @param {HTMLElement | null} target */
  async function end(target) {
    done.abort();
    if (!copy) return;
    swallowClick();
    try {
      await drop(target);
    } finally {
      over?.removeAttribute("data-over");
      copy.remove();
    }
  }

  const options = { capture: true, signal: done.signal };
  const ours = (/** @type {PointerEvent} */ event) => event.pointerId === down.pointerId;
  addEventListener("pointermove", (at) => ours(at) && follow(at), options);
  addEventListener("pointerup", (at) => ours(at) && end(copy && targetNear(targets, at)), options);
  addEventListener("pointercancel", (at) => ours(at) && end(null), options);
  addEventListener("keydown", ({ key }) => key === "Escape" && end(null), options);
  addEventListener("blur", () => end(null), { signal: done.signal });
}
