// The page's one store. Events change it, it schedules a draw, and drawing changes nothing.

const MOST_PASSES = 100;

/** @type {Set<() => void>} */
const draws = new Set();
/** @type {Set<() => unknown>} */
const effects = new Set();
/** @type {Promise<void> | null} */
let scheduled = null;
let [isStale, isDrawing] = [false, false];

/** Once an effect changes the store, the page is drawn again before the next effect runs. */
function settle() {
  try {
    for (let pass = 0; isStale; pass++) {
      if (pass > MOST_PASSES) throw new Error("An effect changes the store every time that it runs.");
      [isStale, isDrawing] = [false, true];
      for (const draw of draws) draw();
      isDrawing = false;
      for (const effect of effects) if (!isStale) effect();
    }
  } finally {
    [scheduled, isDrawing] = [null, false];
  }
}

/** For state that the browser holds: its storage, or a control that must go back to what the store says. */
export function changed() {
  if (isDrawing) throw new Error("The store was changed while the page was being drawn.");
  isStale = true;
  scheduled ??= Promise.resolve().then(settle);
}

/** Resolves once the page shows all that has changed so far, and the effects have run. */
export const drawn = async () => void (await scheduled);

/**
 * A part of the store. Assigning to one of its fields draws the page, so replace a list instead of adding to it.
 * @template {object} T @param {T} fields @returns {T}
 */
export const stored = (fields) =>
  new Proxy(fields, {
    set(target, name, value) {
      if (!Object.is(Reflect.get(target, name), value)) changed();
      return Reflect.set(target, name, value);
    },
  });

/** The public fields of a subclass are a part of the store. Its private fields are not. */
export class Stored {
  constructor() {
    // biome-ignore lint/correctness/noConstructorReturn: This makes the proxy a subclass's `this`.
    return stored(this);
  }
}

/** @param {Set<() => unknown>} all @param {() => unknown} one */
function add(all, one) {
  changed();
  all.add(one);
  return () => void all.delete(one);
}

/** Draw something now, and after every change. It returns the way to stop. @param {() => void} draw */
export const keepDrawn = (draw) => add(draws, draw);

/** For what follows from the store and is not drawing, such as a sound, a request or a save. It runs after each draw.
 * @param {() => unknown} effect */
export const afterDraw = (effect) => add(effects, effect);

/** An effect that runs once, and then whenever one of the values changes. It gets their last values.
 * @template {unknown[]} T @param {() => [...T]} values @param {(before: T | null) => unknown} effect */
export function whenChanged(values, effect) {
  let last = /** @type {T | null} */ (null);
  return afterDraw(() => {
    const [before, now] = [last, values()];
    last = now;
    if (!before || now.some((value, at) => value !== before[at])) effect(before);
  });
}
