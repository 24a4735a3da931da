// What this device remembers. It is kept apart for each Tabi on one host name, and for each person on the device.
// What does not fit in localStorage lasts for the tab, and what fits nowhere lasts for the page.
import { base } from "./files.js";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @type {Area[]} */
const AREAS = ["localStorage", "sessionStorage"];
/** Every other key is personal. A browser has one push subscription, whoever it is for. */
const DEVICE_KEYS = new Set(["language", "theme", "sound", "push", "using", "inherited"]);
/** The id of a device's first person, beside whose keys the device's own are kept. */
const FIRST = "0";
/** Earlier releases kept everything under this, whatever their path. The root's first person still does. */
const RELEASED = "tabi.";
const HERE = `tabi ${base}/ `;
/** In characters: more than a person's token, or the seats of a full table. */
const ROOM = 1000;

/** As JSON, by the whole name. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} person */
const prefixOf = (person) => (base || person !== FIRST ? `${HERE}${person} ` : RELEASED);
/** @param {string} key @param {string} person */
const nameOf = (key, person) => prefixOf(DEVICE_KEYS.has(key) ? FIRST : person) + key;

/** A browser may refuse any use of its storage.
 * @template T @param {Area} where @param {(area: Storage) => T} use @returns {T | null} */
function attempt(where, use) {
  try {
    return use(window[where]);
  } catch {
    return null;
  }
}

/** @param {Area} where @param {string} name */
const get = (where, name) => attempt(where, (area) => area.getItem(name));
/** @param {Area} where @param {string} name @param {string} text */
const set = (where, name, text) => attempt(where, (area) => area.setItem(name, text)) !== null;
/** @param {Area} where */
const namesIn = (where) => attempt(where, Object.keys) ?? [];
const allNames = () => [...new Set([...AREAS.flatMap(namesIn), ...unsaved.keys()])];

/** @param {string | null} text */
function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {Area} where */
const read = (name, where) => parse(unsaved.get(name) ?? get("sessionStorage", name) ?? get(where, name));

/** @param {string} name */
function erase(name) {
  unsaved.delete(name);
  for (const where of AREAS) attempt(where, (area) => area.removeItem(name));
}

/** @param {string} name @param {unknown} value @param {Area} where */
function write(name, value, where) {
  const text = JSON.stringify(value ?? null);
  const saved = set(where, name, text);
  unsaved.delete(name);
  if (saved && where === "localStorage") attempt("sessionStorage", (area) => area.removeItem(name));
  if (!saved && !set("sessionStorage", name, text)) unsaved.set(name, text);
  return saved;
}

/**
 * Once, a Tabi under a path copies what an earlier release stored. The original stays, since another Tabi may
 * need it. One at the root goes on using it, so it notes the token as it was, or false if there was nothing.
 * @param {Area} where
 */
function inherit(where) {
  const mark = nameOf("inherited", FIRST);
  if (get(where, mark) !== null) return;
  const keys = namesIn(where).flatMap((name) =>
    name.startsWith(RELEASED) ? name.slice(RELEASED.length) : [],
  );
  const stored = (/** @type {string} */ key) => parse(get(where, RELEASED + key));
  if (!base) return void set(where, mark, JSON.stringify(keys.length > 0 && { me: stored("me") }));
  const atRoot = stored("inherited");
  const values =
    atRoot === false ? {} : { ...Object.fromEntries(keys.map((key) => [key, stored(key)])), ...atRoot };
  const copied = Object.entries(values)
    // A null in the tab's storage would hide the value in localStorage.
    .filter(([key, value]) => value !== null && !["using", "inherited", "replaced"].includes(key))
    .map(([key, value]) => ({ name: nameOf(key, FIRST), value }))
    .filter(({ name }) => get(where, name) === null)
    .map(({ name, value }) => write(name, read(name, where) ?? value, where));
  if (copied.every(Boolean)) set(where, mark, "true");
}

AREAS.forEach(inherit);

/** @returns {string} */
const lastChosen = () => read(nameOf("using", FIRST), "localStorage") ?? FIRST;

/** A page keeps to its person, so that it cannot store one person's things under another. */
let using = lastChosen();

/** The id under which this page's person is stored. */
export const currentId = () => using;

/** Whether another page has since changed who is using the device. */
export const hasChangedHands = () => lastChosen() !== using;

/** @param {string} person */
export function switchTo(person) {
  using = person;
  remember("using", person);
}

/** @param {string} person */
export const storageOf = (person) => ({
  /** @template T @param {string} key @param {T} otherwise @param {Area} [where] @returns {T} */
  recall: (key, otherwise, where = "localStorage") => read(nameOf(key, person), where) ?? otherwise,
  /** @param {string} key @param {unknown} value @param {Area} [where] */
  remember: (key, value, where = "localStorage") => write(nameOf(key, person), value, where),
  /** @param {string} key */
  forget: (key) => erase(nameOf(key, person)),
  /** @param {Area} [where] Only those that are stored there. */
  keys: (where) =>
    (where ? namesIn(where) : allNames())
      .filter((name) => name.startsWith(prefixOf(person)))
      .map((name) => name.slice(prefixOf(person).length))
      .filter((key) => !DEVICE_KEYS.has(key)),
});

/** The ids that anything is stored under, the oldest first. */
export function storedIds() {
  const ids = allNames().flatMap((name) =>
    name.startsWith(HERE) ? name.slice(HERE.length).split(" ", 1) : [],
  );
  return [...new Set([FIRST, ...ids])].sort();
}

/** Delete all that is stored for somebody. @param {string} person */
export function wipe(person) {
  const stored = storageOf(person);
  if (person === FIRST && stored.keys().length)
    for (const where of AREAS) set(where, nameOf("inherited", FIRST), "false");
  stored.keys().forEach(stored.forget);
}

/** @template T @param {string} key @param {T} otherwise @param {Area} [where] @returns {T} */
export const recall = (key, otherwise, where) => storageOf(using).recall(key, otherwise, where);

/** @param {string} key @param {unknown} value @param {Area} [where]
 * @returns {boolean} Whether the browser stored it there. */
export const remember = (key, value, where) => storageOf(using).remember(key, value, where);

/** Call `heard` whenever another tab changes a key. @param {string} key @param {() => void} heard */
export const onStored = (key, heard) =>
  addEventListener("storage", (event) => event.key === nameOf(key, using) && heard());

/** Whether a few more things can be stored beyond this tab. */
export function hasRoom() {
  const name = "tabi room";
  const fits = set("localStorage", name, "x".repeat(ROOM));
  erase(name);
  return fits;
}
