// Runs `tabi.site.host` under Pyodide, away from the page.
import { answered, committed, Database, open } from "./database.js";

/** @typedef {{base: string, files: string, pyodide: string, library: string}} Places */

const FOLDER = "/tabi";
/** What is imported lives for ever, so collecting garbage among it would only waste time. */
const IMPORTS = `import gc, sys
sys.path.append("${FOLDER}")
gc.disable()
import tabi.site.host as host
gc.freeze()
gc.enable()`;
/** For a first table to open, before the disk and the processor are used for later visits. */
const SNAPSHOT_MS = 1500;
/** Python's memory is kept as it is after its imports, for later starts. That can be lost at no cost. */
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
async function archive({ files }, name) {
  const { body } = await fetch(`${files}/python/${name}.bin`);
  return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/** As `site/archives.py` packs it. @param {any} python @param {Uint8Array} bytes */
function unpack({ FS }, bytes) {
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    FS.mkdirTree(`${FOLDER}/${name}`.replace(/\/[^/]+$/, ""));
    FS.writeFile(`${FOLDER}/${name}`, bytes.subarray(at, at + size));
    at += size;
  }
}

/** @param {Places} places @param {Uint8Array<ArrayBuffer>} snapshot */
async function keepSnapshot(places, snapshot) {
  await new Promise((go) => setTimeout(go, SNAPSHOT_MS));
  const store = await snapshots(places, "readwrite");
  store.clear();
  store.put(new Blob([snapshot]), places.files);
  await committed(store.transaction);
}

/** @param {Places} places @param {Blob} [snapshot] */
async function load(places, snapshot) {
  const { pyodide, library } = places;
  const [code, memory] = [archive(places, "tabi"), snapshot?.arrayBuffer()];
  const [{ loadPyodide }, { default: create }] = await Promise.all([
    import(`${pyodide}/pyodide.js`),
    import(`${pyodide}/pyodide.asm.js`),
  ]);
  /** Pyodide copies a snapshot in without making room for it. @param {object} settings */
  async function createPyodideModule(settings) {
    const module = await create(settings);
    if (snapshot && snapshot.size > module.HEAP8.length) module._emscripten_resize_heap(snapshot.size);
    return module;
  }
  const python = await loadPyodide({
    indexURL: `${pyodide}/`,
    stdLibURL: library,
    createPyodideModule,
    _loadSnapshot: await memory,
    _makeSnapshot: true,
  });
  unpack(python, await code);
  if (!snapshot) python.runPython(IMPORTS);
  return python;
}

/** @param {Places} places */
async function resume(places) {
  const kept = await answered((await snapshots(places, "readonly")).get(places.files));
  return kept && load(places, kept);
}

/** @param {Places} places */
async function start(places) {
  const resumed = await resume(places).catch(console.warn);
  const python = resumed ?? (await load(places));
  const countGames = () => python.runPython("host.prepare.cache_info().currsize");
  const gamesKept = resumed && countGames();
  /** No snapshot can be made once Python holds the database. So one is made now, unless the last has the same games. */
  function openSite() {
    if (countGames() !== gamesKept) keepSnapshot(places, python.makeMemorySnapshot()).catch(console.warn);
    return python.pyimport("tabi.site.host").Site(new Database(places.base));
  }
  /** @type {any} */
  let site;
  /** @type {Record<string, Promise<void>>} */
  const added = { "words-en": Promise.resolve() };
  const add = (/** @type {string} */ name) =>
    (added[name] ??= archive(places, name).then((bytes) => unpack(python, bytes)));
  /** @param {{language: string, game?: string, head?: string, body?: Blob | string}} asked */
  return async ({ language, game, head, body = "" }) => {
    const needs = [add(`words-${language}`), body instanceof Blob && add("workbooks")];
    if (game) return python.runPython(`host.prepare(${JSON.stringify(game)})`);
    const [bytes] = await Promise.all([new Blob([body]).arrayBuffer(), ...needs]);
    site ??= openSite();
    return site.ask(head, python.toPy(new Uint8Array(bytes)));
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
