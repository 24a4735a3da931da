// Shows a push, and opens its table. It handles no `fetch` and caches nothing, so pages load as without it.
const worker = /** @type {any} */ (self);
/** A hidden page announces a move itself, just before the push for it comes. */
const SAME_NEWS_MS = 15_000;

/** Tabi may be under a path, and this file is at its top. @param {string} path */
const address = (path) => new URL(`.${path}`, location.href).pathname;

/** Always shows something: a browser ends a subscription whose pushes are silent.
 * @param {{title: string, body: string, lang: string, path: string, tag: string}} message */
async function show({ title, body, lang, path, tag }) {
  /** @type {Notification[]} */
  const shown = await worker.registration.getNotifications();
  const earlier = shown.filter((each) => each.tag === tag);
  const alreadyHeard = earlier.some(({ data }) => Date.now() - data?.byPage < SAME_NEWS_MS);
  // Safari does not replace a notification that has the same tag.
  for (const each of earlier) each.close();
  await worker.registration.showNotification(title, {
    body,
    lang,
    tag,
    renotify: !alreadyHeard,
    silent: alreadyHeard || null,
    icon: address("/static/shell/icons/192.png"),
    badge: address("/static/shell/icons/badge.png"),
    data: { path },
  });
}

/** @param {string} path */
async function goTo(path) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const there = pages.find(({ url }) => new URL(url).pathname === address(path));
  await (there ? there.focus() : worker.clients.openWindow(address(path)));
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("push", (/** @type {any} */ event) => event.waitUntil(show(event.data.json())));
worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data.path));
});
