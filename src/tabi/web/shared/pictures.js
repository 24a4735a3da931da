// Where the designers' own pictures are: on the server, or inside a page of sheets to print.

/** @type {Record<string, string> | null} */
let enclosed = null;

/** @param {Record<string, string>} addresses By each picture's id. */
export function usePictures(addresses) {
  enclosed = addresses;
}

/** Nothing, if there is no such picture. @param {string | null | undefined} id @returns {string | undefined} */
export const pictureAddress = (id) => (!id ? undefined : enclosed ? enclosed[id] : `/pictures/${id}.jpg`);
