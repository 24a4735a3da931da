// A static site's service worker. It keeps every file, so that the site works with no network.
{
  const worker = /** @type {any} */ (self);
  /** `tabi site` writes it above. @type {{pageSet: string, files: string[]}} */
  const site = worker.site;
  const prefix = `tabi ${worker.registration.scope} `;

  /** The newest first. */
  const pageSets = async () => (await caches.keys()).filter((name) => name.startsWith(prefix)).reverse();

  /** A file in one of these folders never changes. @param {string} file */
  const isFixed = (file) => /^(v|pyodide)\//.test(file);

  /** It names the page set that it loads. @param {string} file */
  const isDocument = (file) => file.endsWith(".html") && !isFixed(file);

  /** If any file fails, so does this page set, and the last one stays in use. */
  async function install() {
    const cache = await caches.open(prefix + site.pageSet);
    const left = [...site.files];
    async function keepSome() {
      for (let file = left.pop(); file; file = left.pop()) {
        const kept = isFixed(file) && (await caches.match(file));
        const response = kept || (await fetch(file, { cache: isFixed(file) ? "default" : "no-cache" }));
        if (!response.ok) throw new Error(`${file}: ${response.status}`);
        if (isDocument(file) && !(await response.clone().text()).includes(site.pageSet))
          throw new Error(`${file} is of another page set.`);
        // Some hosts redirect index.html to its folder, and a browser opens no page from such an answer.
        await cache.put(file, new Response(await response.blob()));
      }
    }
    await Promise.all(Array.from({ length: 6 }, keepSome));
    await worker.skipWaiting();
  }

  /** A page that is open may still want files of the page set before. */
  async function activate() {
    const others = (await pageSets()).filter((name) => name !== prefix + site.pageSet);
    await Promise.all(others.slice(1).map((name) => caches.delete(name)));
    await worker.clients.claim();
  }

  /** @param {Request} request */
  async function answer(request) {
    const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
    const kept = await caches.match(address, { cacheName: prefix + site.pageSet });
    return kept ?? (await caches.match(address)) ?? fetch(request);
  }

  worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
  worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
  worker.addEventListener("fetch", (/** @type {any} */ event) => {
    if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope))
      event.respondWith(answer(event.request));
  });
}
