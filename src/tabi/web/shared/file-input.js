// Picking a file of the player's own.
import { h } from "./dom.js";
import { ApiError } from "./errors.js";
import { icon } from "./icons.js";
import { msg } from "./words.js";

export const SPREADSHEETS = ".csv,.tsv,.txt,.xlsx,.zip";
const [MAX_FILE_MB, MAX_ZIP_MB] = [2, 20];

/** A button that picks a file. @param {string} words @param {string} accept @param {(file: File) => void} pick */
export function fileButton(words, accept, pick) {
  const onchange = (/** @type {any} */ { target }) => {
    const [file] = target.files;
    target.value = ""; // So that the same file can be picked again once it is mended.
    if (file) pick(file);
  };
  return h("label.button.shell-file", icon("upload"), words, h("input", { type: "file", accept, onchange }));
}

/** A copy in memory. A browser will not read a file that has changed on disk since it was chosen, and sending
 * such a file fails as if the connection had.
 * @param {File} file */
export async function readFile(file) {
  const size = /\.zip$/i.test(file.name) ? MAX_ZIP_MB : MAX_FILE_MB;
  if (file.size > size * 1024 * 1024)
    throw new ApiError(413, msg("{file}: The limit for a file is {size} MB.", { file: file.name, size }));
  try {
    return new File([await file.arrayBuffer()], file.name);
  } catch {
    throw new Error(
      msg("{file} has changed or moved since you chose it. Choose it again.", { file: file.name }),
    );
  }
}
