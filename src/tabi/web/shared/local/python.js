// The page's side of the worker that runs Python: starting it, showing how far it is, and asking it.
import { element, h, render } from "../dom.js";
import { ApiError } from "../errors.js";
import { chosenLanguage, msg } from "../words.js";
import { saveOfflineCopy } from "./offline-copy.js";

/** A warm start is over before anything shows. */
const QUIET_MS = 700;
const COPY_MS = 2500;
/** The share of the bar that the download takes. The rest is Python starting. */
const DOWNLOAD = 0.8;

/** @typedef {{worker: Worker, heard: Event[]}} Launched */
/** From `launch.js`. @type {{launch: () => Launched, first: Launched | null, bytes: number}} */
const launcher = /** @type {any} */ (self).tabiPython;

/** @type {Worker | null} */
let worker = null;
/** @type {Map<number, {done: (answer: string) => void, fail: (error: ApiError) => void}>} */
const waiting = new Map();
let lastId = 0;

function progressBar() {
  const node = element(h(".getting-ready", { role: "status" }));
  let bytes = 0;
  const timer = setTimeout(() => document.body.append(node), QUIET_MS);
  return {
    add(/** @type {number} */ more) {
      bytes += more;
      const [words, value] = [
        msg("Getting the games ready…"),
        DOWNLOAD * Math.min(1, bytes / launcher.bytes),
      ];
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
  const { worker: own, heard } = launcher.first ?? launcher.launch();
  launcher.first = null;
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
  /** @param {any} event An error has no data. */
  function hear({ data, message }) {
    if (!data || data.failed) return stop(data?.failed ?? message);
    if (data.bytes) return bar.add(data.bytes);
    // The copy is saved once Python is here, so that nothing is downloaded twice, and after a first table opens.
    if (data.ready) return [bar.close(), setTimeout(saveOfflineCopy, COPY_MS)];
    waiting.get(data.id)?.done(data.answer);
    waiting.delete(data.id);
  }
  own.onmessage = own.onerror = hear;
  worker = own;
  queueMicrotask(() => heard.forEach(hear));
  return own;
}

/** A request, or the name of a game to get ready. @param {{head: string, body: Blob | string} | {game: string}} asked
 * @returns {Promise<string>} */
export const askPython = (asked) =>
  new Promise((done, fail) => {
    waiting.set(++lastId, { done, fail });
    startPython().postMessage({ id: lastId, language: chosenLanguage(), ...asked });
  });
