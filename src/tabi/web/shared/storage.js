// What this device remembers. It is kept apart for each Tabi on one host name, and for each person on the device.
// What does not fit in localStorage lasts for the tab, and what fits nowhere lasts for the page.
import { base } from "./files.js";
import { changed } from "./store.js";

/** @import { ListedClub } from "./api-types.js" */
/** @import { Lesson, Praise, Summary } from "./api-types.js" */
/** @import { Place } from "./transport-types.js" */
/** @typedef {"localStorage" | "sessionStorage"} Area */
/** @typedef {{token: string, seen: number, adopted?: boolean, over?: boolean}} Held */
/** @typedef {{token: string, seat: number | null}} Beside The seat is only for the home page's list. */
/** @typedef {{place: Place, seat: number | null, remark: Lesson | Praise}} Moment */
/** An upload with which the home page is to start a game.
 * @typedef {{game: string, option: string, file: {name: string, upload: string, rows: number}, alone: boolean}} Brought */
/**
 * `finished` is in seconds since 1970, once it is known. `day` is a daily challenge's date. An earlier release
 * gave every score a `day`: that on which the device first saw the game.
 * @typedef {{table: string, score: number, daily: boolean, day: string | null, finished?: number | null}} Score
 */

/** @type {Area[]} */
const AREAS = ["localStorage", "sessionStorage"];
/** Every other key is personal. `inherit` keeps its own mark in both areas. */
const DEVICE_KEYS = new Set(["inherited"]);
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

/** The keys of all that is stored for somebody.
 * @param {string} person @param {Area} [where] Only those that are stored there. */
export const keysOf = (person, where) =>
  (where ? namesIn(where) : allNames())
    .filter((name) => name.startsWith(prefixOf(person)))
    .map((name) => name.slice(prefixOf(person).length))
    .filter((key) => !DEVICE_KEYS.has(key));

/** A key of each person's. Unless another is named, it is that of whoever is using the device.
 * @template T @param {string} key @param {T} otherwise @param {Area} [where] */
const personal = (key, otherwise, where = "localStorage") => ({
  key,
  /** @returns {T} */
  get: (person = using) => read(nameOf(key, person), where) ?? otherwise,
  /** @param {T | null} value @returns {boolean} Whether the browser stored it in its area. */
  set(value, person = using) {
    if (JSON.stringify(read(nameOf(key, person), where)) !== JSON.stringify(value)) changed();
    return write(nameOf(key, person), value, where);
  },
  forget(person = using) {
    changed();
    erase(nameOf(key, person));
  },
  outlivesPage: () => !unsaved.has(nameOf(key, using)),
  /** @param {() => void} heard Called whenever another tab changes it. */
  onChange: (heard) => addEventListener("storage", (event) => event.key === nameOf(key, using) && heard()),
});

/** A person's key that lasts as long as the tab. @template T @param {string} key @param {T} otherwise */
const inTab = (key, otherwise) => personal(key, otherwise, "sessionStorage");

/** The device's own key. @template T @param {string} key @param {T} otherwise */
function ofDevice(key, otherwise) {
  DEVICE_KEYS.add(key);
  return personal(key, otherwise);
}

/** A key for each table or game, named `PREFIX.ID`. `ids` lists those that are stored.
 * @template T @param {string} prefix @param {T} otherwise @param {Area} [where] */
const each = (prefix, otherwise, where) =>
  Object.assign((/** @type {string} */ id) => personal(`${prefix}.${id}`, otherwise, where), {
    ids: (person = using) =>
      keysOf(person).flatMap((key) => (key.startsWith(`${prefix}.`) ? key.slice(prefix.length + 1) : [])),
  });

/** Every key of Tabi's own. Each is a part of the page's store. Browsers hold these names and formats. */
export const saved = {
  using: ofDevice("using", FIRST),
  language: ofDevice("language", ""),
  theme: ofDevice("theme", "auto"),
  sound: ofDevice("sound", false),
  /** A browser has one subscription, whoever it is for. */
  push: ofDevice("push", /** @type {{subscription: string, as: string, person?: string} | null} */ (null)),

  token: personal("me", ""),
  nextToken: personal("me.next", ""),
  signedOut: personal("replaced", false),
  name: personal("name", ""),
  sawLink: personal("saw.link", false),
  notify: personal("notify", false),
  notifyOffered: personal("notify.offered", false),
  offlineReady: personal("offline-ready", false),
  level: personal("level", "normal"),
  company: personal("company", /** @type {string[]} */ ([])),
  tables: personal("tables", /** @type {Summary[]} */ ([])),
  clubs: personal("clubs", /** @type {ListedClub[]} */ ([])),
  seats: personal("seats", /** @type {Record<string, Held>} */ ({})),
  beside: personal("beside", /** @type {Record<string, Beside[]>} */ ({})),
  opened: personal("opened", /** @type {string[]} */ ([])),
  moment: inTab("moment", /** @type {Moment | null} */ (null)),
  brought: inTab("brought", /** @type {Brought | null} */ (null)),
  tv: inTab("tv", { from: "", to: "" }),
  unanswered: inTab("unanswered", /** @type {{wish: string, key: string, at: number}[]} */ ([])),

  // For each game.
  best: each("best", /** @type {Score[]} */ ([])),
  daily: each("daily", /** @type {Score | null} */ (null)),
  taught: each("taught", /** @type {string[]} */ ([])),

  // For each table.
  seen: each("seen", /** @type {[lines: number, notice: number]} */ ([0, 0])),
  read: each("read", 0),
  dismissed: each("dismissed", /** @type {string[]} */ ([])),
  claim: each("claim", 0),
  seat: each("seat", "", "sessionStorage"),
  looked: each("looked", /** @type {Record<number, number>} */ ({}), "sessionStorage"),

  // For each club.
  clubRead: (/** @type {string} */ club) => personal(`club.${club}.read`, 0),
  joinedAs: each("joined", "", "sessionStorage"),
};

AREAS.forEach(inherit);

/** A page keeps to its person, so that it cannot store one person's things under another. */
let using = FIRST;
using = saved.using.get();

/** The id under which this page's person is stored. */
export const currentId = () => using;

/** Whether another page has since changed who is using the device. */
export const hasChangedHands = () => saved.using.get() !== using;

/** @param {string} person */
export function switchTo(person) {
  using = person;
  saved.using.set(person);
}

/** The ids that anything is stored under, the oldest first. */
export function storedIds() {
  const ids = allNames().flatMap((name) =>
    name.startsWith(HERE) ? name.slice(HERE.length).split(" ", 1) : [],
  );
  return [...new Set([FIRST, ...ids])].sort();
}

/** Delete all that is stored for somebody. @param {string} person */
export function wipe(person) {
  if (person === FIRST && keysOf(person).length)
    for (const where of AREAS) set(where, nameOf("inherited", FIRST), "false");
  for (const key of keysOf(person)) personal(key, null).forget(person);
}

/** Give whoever is using the device each lasting key that they lack, a game's too. @param {string} from */
export function copyKeys(from) {
  for (const key of keysOf(from, "localStorage")) {
    const any = personal(key, null);
    if (key !== saved.nextToken.key && any.get() === null) any.set(any.get(from));
  }
}

/** For a game's own keys, which are no part of the store.
 * @template T @param {string} key @param {T} otherwise @param {Area} [where] @returns {T} */
export const recall = (key, otherwise, where) => personal(key, otherwise, where).get();

/** @param {string} key @param {unknown} value @param {Area} [where]
 * @returns {boolean} Whether the browser stored it there. */
export const remember = (key, value, where = "localStorage") => write(nameOf(key, using), value, where);

/** Whether a few more things can be stored beyond this tab. */
export function hasRoom() {
  const name = "tabi room";
  const fits = set("localStorage", name, "x".repeat(ROOM));
  erase(name);
  return fits;
}
