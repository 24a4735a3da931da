// Asking twice, which only what cannot be taken back does.
import { h } from "/static/shared/dom.js";
import { openForm } from "/static/shared/form-sheet.js";

/** @param {string} title @param {string} words @param {string} yes @param {() => Promise<unknown>} act */
export const confirmFirst = (title, words, yes, act) => openForm(title, () => h("p", words), yes, act);
