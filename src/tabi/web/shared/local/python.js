// The page's side of the worker that runs Python: starting it, showing how far it is, and asking it.
import { element, h, render } from "../dom.js";
import { ApiError } from "../errors.js";
import { base, fileAddress, site } from "../files.js";
import { chosenLanguage, msg } from "../words.js";
import { saveOfflineCopy } from "./offline-copy.js";

/** A warm start is over before anything shows. */
const QUIET_MS = 700;
/** The share of the bar that the download takes. The rest is Python starting. */
const DOWNLOAD = 0.8;

/** @type {Worker | null} */
let worker = null;
/** @type {Map<number, {done: (answer: string) => void, fail: (error: ApiError) => void}>} */
const waiting = new Map();
let asked = 0;

function progressBar() {
  const node = element(h(".getting-ready", { role: "status" }));
  let bytes = 0;
  const timer = setTimeout(() => document.body.append(node), QUIET_MS);
  return {
    add(/** @type {number} */ more) {
      bytes += more;
      const [words, value] = [msg("Getting the games ready…"), DOWNLOAD * Math.min(1, bytes / site.bytes)];
      render(node, h("span", words), h("progress", { value, "aria-label": words }));
    },
    close() {
      clearTimeout(timer);
      node.remove();
    },
  };
}

export function startPython() {
  if (worker) return worker;
  const bar = progressBar();
  const own = new Worker(fileAddress("/static/shared/local/worker.js"), { type: "module" });
  /** The next request starts afresh. @param {string} reason */
  function stop(reason) {
    console.warn(reason);
    own.terminate();
    bar.close();
    if (worker === own) worker = null;
    const error = new ApiError(0, msg("The games did not load. Check your connection, and try again."));
    for (const { fail } of waiting.values()) fail(error);
    waiting.clear();
  }
  own.onerror = (event) => stop(event.message);
  own.onmessage = ({ data }) => {
    if (data.failed) return stop(data.failed);
    if (data.bytes) return bar.add(data.bytes);
    // The copy is saved once Python is here, so that nothing is downloaded twice.
    if (data.ready) return [bar.close(), saveOfflineCopy()];
    waiting.get(data.id)?.done(data.answer);
    waiting.delete(data.id);
  };
  const pyodide = `${base}/${site.pyodide}`;
  own.postMessage({ places: { base, files: fileAddress(""), pyodide, language: chosenLanguage() } });
  worker = own;
  return own;
}

/** @param {string} head @param {Blob | string} body @returns {Promise<string>} */
export const askPython = (head, body) =>
  new Promise((done, fail) => {
    waiting.set(++asked, { done, fail });
    startPython().postMessage({ id: asked, head, body });
  });
