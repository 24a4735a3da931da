// Adding a style sheet to a page that is already open.
import { element, h } from "./dom.js";
import { fileAddress } from "./files.js";

/** @param {string} path Such as `/games/NAME/table.css`. */
export async function addStyles(path) {
  const href = fileAddress(path);
  if (document.querySelector(`[rel=stylesheet][href="${href}"]`)) return;
  await new Promise((done) => {
    document.head.append(element(h("link", { rel: "stylesheet", href, onload: done, onerror: done })));
  });
}
