// Where things are on the server.
import { chosenLanguage } from "../words.js";

/** An address that names the language, even English. One that names none is answered as for a program.
 * @param {string} address */
export const inLanguage = (address) =>
  `${address}${address.includes("?") ? "&" : "?"}lang=${encodeURIComponent(chosenLanguage())}`;

/** @param {import("../transport-types.js").Place} place */
export const tablePath = ({ table }) => `/tables/${encodeURIComponent(table)}`;
