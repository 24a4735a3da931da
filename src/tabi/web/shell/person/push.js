// This device's subscription to Web Push, which follows the "Notification" preference of whoever is using it.

import { ApiError } from "/static/shared/errors.js";
import { base } from "/static/shared/files.js";
import { everyone, myToken } from "/static/shared/person.js";
import { currentId, saved } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { chosenLanguage } from "/static/shared/words.js";
import { adoptHeldSeats } from "./seats.js";

/** Safari on iOS has notifications only in a page that is installed. They are reached through this alone. */
const browser = /** @type {any} */ (window);

export const canNotify = () => isSecureContext && !!browser.Notification;
export const canPush = () => canNotify() && !!browser.PushManager && !!navigator.serviceWorker;
/** @returns {NotificationPermission} */
export const permission = () => (canNotify() ? browser.Notification.permission : "denied");
export const askPermission = async () => (await browser.Notification.requestPermission()) === "granted";
export const wantsNotifying = () => saved.notify.get() && permission() === "granted";

export const isSubscribed = () => wantsNotifying() && saved.push.get() !== null;

/** @returns {Promise<ServiceWorkerRegistration | undefined>} */
export const registration = async () => navigator.serviceWorker?.getRegistration().catch(() => undefined);

/** @param {PushManager} manager */
async function browserSubscription(manager) {
  const { key } = await transport.ask("pushKey");
  const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  const old = await manager.getSubscription();
  if (old && `${new Uint8Array(old.options.applicationServerKey ?? new ArrayBuffer(0))}` === `${bytes}`)
    return old;
  await old?.unsubscribe(); // The server is on another database now.
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
}

async function subscribe() {
  await navigator.serviceWorker.register(`${base}/service-worker.js`);
  const { pushManager } = await navigator.serviceWorker.ready;
  await adoptHeldSeats(); // Pushes go to a person, and a seat's own token is nobody's.
  // The end of the token is enough to notice another.
  const describe = (/** @type {PushSubscription | null} */ own) =>
    [own?.endpoint, myToken().slice(-6), chosenLanguage(), new Date().toDateString()].join(" ");
  if (saved.push.get()?.as === describe(await pushManager.getSubscription())) return;
  const own = await browserSubscription(pushManager);
  const { subscription } = await transport.ask("subscribe", /** @type {any} */ (own.toJSON()));
  saved.push.set({ subscription, as: describe(own), person: currentId() });
}

/** Either half is enough: once the browser has unsubscribed, its service answers the server with 410. */
async function unsubscribe() {
  const { subscription, person } = saved.push.get() ?? {};
  if (!subscription) return;
  const token = everyone().find(({ id }) => id === person)?.token ?? myToken();
  const inBrowser = async () => {
    const own = await (await registration())?.pushManager.getSubscription();
    if (!(await own?.unsubscribe())) throw new Error();
  };
  const halves = await Promise.allSettled([
    inBrowser(),
    transport.ask("unsubscribe", { subscription }, token),
  ]);
  if (halves.some(({ status }) => status === "fulfilled")) saved.push.set(null);
}

/** @type {Promise<unknown>} */
let lastSync = Promise.resolve();

/** Make the subscription match the preference, the person and the language. It is renewed once a day.
 * @returns {Promise<unknown>} What went wrong, if anything. */
export function syncPush() {
  lastSync = lastSync
    .then(() => (wantsNotifying() && canPush() ? subscribe() : unsubscribe()))
    .catch((error) => {
      if (!(error instanceof ApiError && error.passing)) saved.push.set(null);
      return error;
    });
  return lastSync;
}
