// On a static site, a new document must start Python again, so the home page makes way for the next page in place.
import { pushPage } from "/static/shared/back.js";
import { can, pageAddress, pagePath } from "/static/shared/files.js";

const leaving = new AbortController();
/** Ends whatever the home page has set going. */
export const homeIsLeft = leaving.signal;

/** @type {(() => unknown) | null} */
let showNext = null;
let shownPath = pagePath();

/** Open one of the shell's pages. @param {string} address */
export function goTo(address) {
  if (!showNext || homeIsLeft.aborted) return location.assign(address);
  leaving.abort();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  pushPage(address);
  shownPath = pagePath();
  scrollTo(0, 0);
  showNext();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
  const isPlain = !(
    event.defaultPrevented ||
    event.ctrlKey ||
    event.metaKey ||
    event.shiftKey ||
    event.altKey
  );
  if (!isPlain || !link?.startsWith(`${pageAddress("/")}?page=`)) return;
  event.preventDefault();
  goTo(link);
}

/** @param {() => unknown} show Draws the page that the address names. */
export function leaveHomeInPlace(show) {
  if (!can("offline")) return;
  addEventListener("popstate", () => pagePath() === shownPath || location.reload());
  if (shownPath !== "/") return;
  showNext = show;
  addEventListener("click", followLink, { signal: homeIsLeft });
}
