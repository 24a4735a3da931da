// What this device remembers. A browser may refuse to store anything, and then it lasts for the visit.

/** @type {Map<string, any>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @param {"localStorage" | "sessionStorage"} [where]
 * @returns {T}
 */
export function recall(key, otherwise, where = "localStorage") {
  if (unsaved.has(where + key)) return unsaved.get(where + key) ?? otherwise;
  try {
    return JSON.parse(window[where].getItem(`tabi.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {"localStorage" | "sessionStorage"} [where]
 * @returns {boolean} Whether it will outlive this page.
 */
export function remember(key, value, where = "localStorage") {
  try {
    window[where].setItem(`tabi.${key}`, JSON.stringify(value));
    unsaved.delete(where + key);
    return true;
  } catch {
    unsaved.set(where + key, value);
    return false;
  }
}

/** Those that outlast the tab. @returns {string[]} */
export function storedKeys() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith("tabi.") ? [key.slice(5)] : []));
  } catch {
    return [];
  }
}

/** @param {string} key One of `storedKeys`. */
export const forget = (key) => localStorage.removeItem(`tabi.${key}`);
