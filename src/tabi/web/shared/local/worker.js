// Runs `tabi.site.host` under Pyodide, away from the page.
import { answered, committed, Database, open } from "./database.js";

/** @typedef {{base: string, files: string, pyodide: string, language: string}} Places */

const FOLDER = "/tabi";
/** Importing is most of a start, so Python's memory is kept as it is afterwards. That can be lost at no cost. */
const snapshots = async (/** @type {Places} */ { base }, /** @type {IDBTransactionMode} */ mode) =>
  (await open(`tabi ${base}/ python`, ["snapshots"])).transaction("snapshots", mode).objectStore("snapshots");

const plainFetch = fetch;
/** Counts what arrives. It also names the type of WebAssembly, which some file hosts do not.
 * @param {RequestInfo | URL} address */
self.fetch = async (address) => {
  const response = await plainFetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      postMessage({ bytes: chunk.length });
      stream.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": `${address}`.endsWith(".wasm") ? "application/wasm" : "text/plain" };
  return new Response(response.body?.pipeThrough(counter), { headers });
};
// Pyodide leaves a failed download unhandled, and waits for ever.
addEventListener("unhandledrejection", ({ reason }) => postMessage({ failed: `${reason}` }));

/** @param {Places} places @param {string} name */
const archive = async ({ files }, name) => (await fetch(`${files}/python/${name}.zip`)).arrayBuffer();

/** @param {any} python @param {ArrayBuffer} zip */
const unpack = (python, zip) => python.unpackArchive(zip, "zip", { extractDir: FOLDER });

/** @param {Places} places @param {{_loadSnapshot?: Uint8Array, _makeSnapshot?: boolean}} options */
async function load(places, options) {
  const [{ loadPyodide }, { default: create }] = await Promise.all([
    import(`${places.pyodide}/pyodide.js`),
    import(`${places.pyodide}/pyodide.asm.js`),
  ]);
  /** Pyodide copies a snapshot in without making room for it. @param {object} settings */
  async function createPyodideModule(settings) {
    const module = await create(settings);
    const needed = options._loadSnapshot?.length ?? 0;
    if (needed > module.HEAP8.length) module._emscripten_resize_heap(needed);
    return module;
  }
  const [python, code] = await Promise.all([
    loadPyodide({ indexURL: `${places.pyodide}/`, createPyodideModule, ...options }),
    archive(places, "tabi"),
  ]);
  unpack(python, code);
  return python;
}

/** @param {Places} places @param {Uint8Array} snapshot */
async function keepSnapshot(places, snapshot) {
  const store = await snapshots(places, "readwrite");
  store.clear();
  store.put(snapshot, places.files);
  await committed(store.transaction);
}

/** @param {Places} places */
async function startPython(places) {
  try {
    const kept = await answered((await snapshots(places, "readonly")).get(places.files));
    if (kept) return await load(places, { _loadSnapshot: kept });
  } catch (error) {
    console.error(error);
  }
  const python = await load(places, { _makeSnapshot: true });
  python.runPython(`import sys; sys.path.append("${FOLDER}"); import tabi.site.host as host; host.warm_up()`);
  await keepSnapshot(places, python.makeMemorySnapshot()).catch(console.warn);
  return python;
}

/** @param {Places} places */
async function start(places) {
  const [python, words] = await Promise.all([
    startPython(places),
    archive(places, `words-${places.language}`),
  ]);
  unpack(python, words);
  const host = python.pyimport("tabi.site.host").Site(new Database(places.base));
  /** @type {Promise<unknown> | null} */
  let readers = null;
  /** @param {{head: string, body: Blob | string}} asked */
  return async ({ head, body }) => {
    if (body instanceof Blob) readers ??= archive(places, "workbooks").then((zip) => unpack(python, zip));
    const [bytes] = await Promise.all([new Blob([body]).arrayBuffer(), body instanceof Blob && readers]);
    return host.ask(head, python.toPy(new Uint8Array(bytes)));
  };
}

/** @type {ReturnType<typeof start>} */
let started;

addEventListener("message", async ({ data }) => {
  if (data.places) started = start(data.places);
  try {
    const ask = await started;
    postMessage(data.places ? { ready: true } : { id: data.id, answer: await ask(data) });
  } catch (error) {
    postMessage({ failed: `${error}` });
  }
});
