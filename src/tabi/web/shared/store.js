// The page's one store. Events change it, it schedules a draw, and drawing changes nothing.

/** @type {Set<() => void>} */
const draws = new Set();
/** @type {Set<() => void>} */
const effects = new Set();
/** @type {Promise<void> | null} */
let scheduled = null;
let isDrawing = false;

function drawAll() {
  scheduled = null;
  isDrawing = true;
  try {
    for (const draw of [...draws]) draw();
  } finally {
    isDrawing = false;
  }
  for (const effect of [...effects]) effect();
}

/** However much changes in one event, the page is drawn once. It resolves when that is done. */
export function changed() {
  if (isDrawing) throw new Error("The store was changed while the page was being drawn.");
  scheduled ??= Promise.resolve().then(drawAll);
  return scheduled;
}

/**
 * A part of the store. Assigning to one of its fields draws the page, so replace a list instead of adding to it.
 * @template {object} T @param {T} fields @returns {T}
 */
export const stored = (fields) =>
  new Proxy(fields, {
    set(target, name, value) {
      if (Reflect.get(target, name) !== value) changed();
      return Reflect.set(target, name, value);
    },
  });

/** @param {Set<() => void>} all @param {() => void} one */
function add(all, one) {
  all.add(one);
  scheduled ??= Promise.resolve().then(drawAll);
  return () => void all.delete(one);
}

/** Draw something now, and after every change. It returns the way to stop. @param {() => void} draw */
export const keepDrawn = (draw) => add(draws, draw);

/** For what follows from the store and is not drawing, such as a sound, a request or a save. It runs after each draw.
 * @param {() => void} effect */
export const afterDraw = (effect) => add(effects, effect);
