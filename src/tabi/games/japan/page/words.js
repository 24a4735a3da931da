// Words that several parts of the page share.
import { figure, msg, msgAs, plural } from "/static/shared/words.js";

export const AGENT = msg("The travel agent");

/** @type {Record<string, string>} */
const THINGS = {
  temple: msg("temple"),
  food: msg("food"),
  nature: msg("nature"),
  shopping: msg("shopping"),
  unique: msg("unique"),
  costly: msg("costly"),
  tiring: msg("tiring"),
  thrifty: msg("thrifty"),
  calm: msg("calm"),
  happiness: msg("thrifty and calm"),
  walk: msgAs("one of them", "walk"),
  train: msgAs("one of them", "train"),
  wild: msgAs("one of them", "Wild token"),
  tokyo_day: msg("Tokyo day"),
  kyoto_day: msg("Kyoto day"),
};

/** An icon as it is called inside a sentence. @param {string} name */
export const thingName = (name) => THINGS[name];

/** "3", "0" or "−2". @param {number} number */
export const withMinus = (number) => (number < 0 ? `−${figure(-number)}` : figure(number));

/** @param {number} n */
export const points = (n) => plural(n, "{n} point", "{n} points", { n: withMinus(n) });

/** "+3", "0" or "−2". @param {number} number */
export const signed = (number) => (number > 0 ? `+${figure(number)}` : withMinus(number));
