// Starts the shell. The server writes this into the document, ahead of the packs: see docs/pages.md.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const root = document.documentElement;

  /** Each packed module becomes a blob, which the import map gives for every name of that module. */
  function start() {
    /** @type {Record<string, string>} */
    const imports = JSON.parse(script.dataset.imports ?? "");
    const packed = /** @type {{tabiModules?: Record<string, string>}} */ (self).tabiModules ?? {};
    for (const [path, source] of Object.entries(packed)) {
      const blob = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
      for (const name of [path, `@${path}`, imports["@/"] + path.slice(1)]) imports[name] = blob;
    }
    const map = { type: "importmap", nonce: script.nonce, textContent: JSON.stringify({ imports }) };
    document.head.append(Object.assign(document.createElement("script"), map));
    import(`@${script.dataset.main}`);
  }

  /** A stylesheet of a page set that the server no longer has holds only this variable. @param {Event} event */
  function reloadIfOutdated({ target }) {
    const isStyle = target instanceof HTMLLinkElement && target.sheet;
    if (isStyle && getComputedStyle(root).getPropertyValue("--outdated")) location.reload();
  }

  if (!root.hasAttribute("data-too-old")) {
    document.addEventListener("DOMContentLoaded", start);
    document.addEventListener("load", reloadIfOutdated, true);
  }
}
