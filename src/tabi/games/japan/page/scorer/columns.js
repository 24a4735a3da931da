// A column of the scorepad: a player on this device, or what another phone has sent.
import { figures } from "../figures.js";
import { tripFile } from "./traveller.js";

/** @import { Scorepad } from "../types.js" */
/** @import { Traveller } from "./traveller.js" */
/** @typedef {Omit<Traveller, "days" | "tokens"> & {trip: unknown}} Sent */
/** @typedef {Traveller | Sent} Column */

export const MOST_POINTS = 999;
const [LONGEST_NAME, MOST_FOUND] = [40, 24];

/** Its trip file, without the name. @param {Column} column */
export const fileOf = (column) =>
  JSON.stringify("trip" in column ? column.trip : { ...tripFile(column), name: null });

/** @param {Traveller} traveller */
export function entryOf(traveller) {
  const { name, byTotals, totals, spaces, found } = traveller;
  return JSON.stringify({ name, byTotals, totals, spaces, found, trip: JSON.parse(fileOf(traveller)) });
}

/** @param {unknown} value */
export const wholeNumber = (value) =>
  typeof value === "number" && Number.isInteger(value) && Math.abs(value) <= MOST_POINTS ? value : null;

/** Anyone with the link can have written it. Python checks its trip and its cards. @param {string} text @returns {Sent} */
export function readEntry(text) {
  try {
    const { name, byTotals, totals, spaces, found, trip } = JSON.parse(text);
    return {
      name: `${name}`.slice(0, LONGEST_NAME),
      byTotals: !!byTotals,
      totals: figures.scorepad_rows.map((_, row) => wholeNumber(totals?.[row])),
      spaces: wholeNumber(spaces),
      found: [...(found ?? [])].filter((row) => row?.constructor === Object).slice(0, MOST_FOUND),
      trip: { ...trip },
    };
  } catch {
    return { name: "?", byTotals: true, trip: {} };
  }
}

/** Of a column that is typed in. @param {Column} column @returns {Scorepad} */
export function addedUp({ totals = [] }) {
  const rows = figures.scorepad_rows.map((_, row) => totals[row] ?? 0);
  const [mood, experience, trains, research] = rows.slice(figures.days.length);
  const total = rows.reduce((sum, points) => sum + points);
  return { days: rows.slice(0, figures.days.length), mood, experience, trains, research, total };
}
