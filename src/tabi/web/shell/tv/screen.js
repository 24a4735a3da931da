// Nobody scrolls a television, or touches it to keep it on.

const [SMALLEST, STEP] = [0.5, 0.04];

/** By layout alone, so that a card on its way across the table does not count. @param {Element} box */
const overflows = (box) =>
  [...box.children].reduce((sum, part) => sum + (part instanceof HTMLElement ? part.offsetHeight : 0), 0) >
  box.clientHeight + 1;

/** Make everything as large as it can be with all of it in view. @param {HTMLElement} root */
export function fitToScreen(root) {
  const boxes = [root, ...root.querySelectorAll(".play-area")].filter((box) => box.clientHeight);
  // A frame lays its parts out itself.
  const measured = root.classList.contains("fitted") ? boxes.slice(1) : boxes;
  for (let scale = 1; scale >= SMALLEST; scale -= STEP) {
    document.documentElement.style.setProperty("--tv-scale", scale.toFixed(2));
    if (!measured.some(overflows)) return;
  }
}

/** A browser gives the lock only over HTTPS, and takes it back from a page that goes out of sight. */
export function keepAwake() {
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", ask);
  ask();
}
