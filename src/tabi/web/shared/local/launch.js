// Starts Python ahead of the page's own modules. `tabi site` writes this into each document.
{
  const { dataset } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const place = (/** @type {string} */ name) =>
    new URL(`${dataset[name]}/`, location.href).pathname.slice(0, -1);
  const [base, files, pyodide, library] = ["base", "files", "pyodide", "library"].map(place);

  /** What the worker says before `python.js` listens is kept in `heard`. */
  function launch() {
    const worker = new Worker(`${files}/static/shared/local/worker.js`, { type: "module" });
    /** @type {Event[]} */
    const heard = [];
    worker.onmessage = worker.onerror = (/** @type {Event} */ event) => heard.push(event);
    worker.postMessage({ places: { base, files, pyodide, library } });
    return { worker, heard };
  }

  Object.assign(self, { tabiPython: { launch, first: launch(), bytes: Number(dataset.bytes) } });
}
