// Where things are on the server.
import { chosenLanguage } from "../words.js";

/** An address that names the language. One that names none is answered in English.
 * @param {string} address @param {boolean} [evenEnglish] */
export function inLanguage(address, evenEnglish = false) {
  if (chosenLanguage() === "en" && !evenEnglish) return address;
  return `${address}${address.includes("?") ? "&" : "?"}lang=${encodeURIComponent(chosenLanguage())}`;
}

/** @param {import("../transport-types.js").Place} place */
export const tablePath = ({ table }) => `/tables/${encodeURIComponent(table)}`;
