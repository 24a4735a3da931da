// The figures and names that are the same for every deck, as Python gives them.

/** @import { Figures } from "./types.js" */

/** Read it only while drawing: it is filled after the modules have loaded. */
export const figures = /** @type {Figures} */ ({});

/** @param {Figures} given A catalog, or the answer of the tool `figures`. */
export const useFigures = (given) => Object.assign(figures, given);

/** @param {number} day */
export const dayName = (day) => figures.days[day].name;
