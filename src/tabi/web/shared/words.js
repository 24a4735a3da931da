// The pages' own words, from the same catalogs as Python's. docs/translating.md explains them.
import { saved } from "./storage.js";

/** @import { Child } from "./dom.js" */
/** @import { Words } from "./api-types.js" */
/** @typedef {Record<string, string | number>} Values */

const PLACEHOLDER = /\{(\w+)\}/g;
/** The blocks of the right-to-left scripts, and the marks that turn text that way. `direction.py` has the same. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ISOLATED = /\u2068[^\u2069]*\u2069/g;

/** @type {Words} */
let catalog = { code: "en", lines: {}, forms: [] };
/** @type {Intl.NumberFormat | null} */
let figures = null;

/** The codes of the languages that there are catalogs for. A printed sheet has only its own. */
export const languages = (
  document.querySelector("meta[name=tabi-languages]")?.getAttribute("content") ?? "en"
).split(" ");

/** The one that was picked on this device, or else the first that the browser asks for. */
const chosen =
  [String(saved.language.get()), ...navigator.languages]
    .flatMap((code) => [code, code.split("-")[0]])
    .find((code) => languages.includes(code)) ?? "en";

/** The code of the language that this device asks for. It holds until the page is loaded again. */
export const chosenLanguage = () => chosen;

/** An address that names the language, even English. One that names none is answered as for a program.
 * @param {string} address */
export const inLanguage = (address) =>
  `${address}${address.includes("?") ? "&" : "?"}lang=${encodeURIComponent(chosen)}`;

/** Speak from this catalog. A module that makes messages as it loads must be imported afterwards.
 * @param {Words} loaded */
export function useTranslations(loaded) {
  catalog = loaded;
  figures = null;
  document.documentElement.lang = loaded.code;
}

/** @param {string} key @returns {string[] | undefined} */
const line = (key) => (Object.hasOwn(catalog.lines, key) ? catalog.lines[key] : undefined);

/** A number in the language's own digits. Like Python's, it has no separators. @param {number} number */
export function figure(number) {
  figures ??= new Intl.NumberFormat(locale(), { useGrouping: false });
  return figures.format(number === 0 ? 0 : number); // Never "-0".
}

/** Text that is safe to join to other text: if it runs right to left, it cannot reorder what stands beside it.
 * @param {string} text */
export const isolated = (text) =>
  RIGHT_TO_LEFT.test(text.replace(ISOLATED, "")) ? `\u2068${text}\u2069` : text;

/** @param {string} wording @param {Values} values */
const fill = (wording, values) =>
  wording.replace(PLACEHOLDER, (whole, name) => {
    const value = values[name] ?? whole;
    return typeof value === "number" ? figure(value) : isolated(String(value));
  });

/** `msg("{name} sits down.", {name})`. The wording must be one literal, to be extracted.
 * @param {string} wording @param {Values} [values] */
export const msg = (wording, values = {}) => fill(line(wording)?.[0] ?? wording, values);

/** For a wording that means different things in different places.
 * @param {string} context @param {string} wording @param {Values} [values] */
export const msgAs = (context, wording, values = {}) =>
  fill(line(`${context}\x04${wording}`)?.[0] ?? wording, values);

/** `plural(cards, "{n} card", "{n} cards")`.
 * @param {number} n @param {string} one @param {string} many @param {Values} [values] */
export function plural(n, one, many, values = {}) {
  const [size, { forms }] = [Math.abs(n), catalog];
  const translated = line(one)?.[forms[size < forms.length ? size : 100 + (size % 100)]];
  return fill(translated ?? (size === 1 ? one : many), { n, ...values });
}

/** A message whose values may be elements, as children for `h`.
 * @param {string} wording @param {Record<string, Child>} values @returns {Child[]} */
export const rich = (wording, values) =>
  (line(wording)?.[0] ?? wording).split(PLACEHOLDER).map((part, at) => (at % 2 ? values[part] : part));

/** @param {string[]} parts @param {(a: string, b: string) => string} join */
const inPairs = (parts, join) => (parts.length ? parts.reduce((a, b) => join(a, b)) : "");

/** "A, B, C". @param {string[]} parts */
export const commas = (parts) => inPairs(parts, (a, b) => msgAs("items of a list", "{a}, {b}", { a, b }));

/** "Ana", "Ana and Ben" or "Ana, Ben and Chie". @param {string[]} parts */
export function listing(parts) {
  if (parts.length < 2) return commas(parts);
  const [most, last] = [commas(parts.slice(0, -1)), parts[parts.length - 1]];
  return msgAs("the end of a list", "{most} and {last}", { most, last });
}

/** One after another, leaving out those that are empty. @param {...(string | false | null | undefined)} parts */
export const sentences = (...parts) =>
  inPairs(
    parts.flatMap((part) => part || []),
    (a, b) => msgAs("one sentence after another", "{a} {b}", { a, b }),
  );

/** The language as `Intl` should take it. Tabi's English is British. */
export const locale = () => (catalog.code === "en" ? "en-GB" : catalog.code);
