// Has the service worker save the static site for offline use, and tells the player how that went.
import { element, h } from "../dom.js";
import { base } from "../files.js";
import { toast } from "../notices.js";
import { saved } from "../storage.js";
import { msg } from "../words.js";

/** Resolves once there is a whole copy, of this page set or the last.
 * A worker whose download fails becomes redundant. */
async function install() {
  const { active, waiting, installing } = await navigator.serviceWorker.register(`${base}/service-worker.js`);
  const worker = active ?? waiting ?? installing;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("The service worker was not installed.");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

export async function saveOfflineCopy() {
  if (!navigator.serviceWorker) return; // Over plain HTTP there is none.
  const words = msg("Saving Tabi for offline play…");
  const bar = element(
    h(".getting-ready.saving", { role: "status" }, h("span", words), h("progress", { "aria-label": words })),
  );
  try {
    if (!navigator.serviceWorker.controller) {
      saved.offlineReady.set(false);
      document.body.append(bar);
    }
    await install();
    // The copy may be finished between two pages, and then the later page says so.
    if (!saved.offlineReady.get()) toast(msg("Tabi is ready to play offline."));
    saved.offlineReady.set(true);
  } catch (error) {
    console.warn(error);
    if (bar.isConnected)
      toast(
        msg(
          "Tabi could not be saved for offline play. You can still play online. Reload the page to try again.",
        ),
      );
  }
  bar.remove();
}
