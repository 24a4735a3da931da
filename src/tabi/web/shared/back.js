// Back closes the sheet on top, because each open sheet has an entry in the tab's history.
// A sheet that is closed otherwise leaves its entry for the next, and Back steps over those left.
// Taking it out would need `history.back()`, which races with whatever the page does next.

/** How many sheets' entries lie between the page's own and the current one. @type {number} */
let depth = history.state?.sheets ?? 0;

const openSheets = () => /** @type {HTMLDialogElement[]} */ ([...document.querySelectorAll(".sheet[open]")]);

/** Call it when a sheet has opened. */
export function letBackClose() {
  if (depth >= openSheets().length) return;
  history.replaceState({ ...history.state, sheets: depth }, "");
  history.scrollRestoration = "manual"; // Closing a sheet must not scroll the page behind it.
  history.pushState({ ...history.state, sheets: ++depth }, "");
  history.scrollRestoration = "auto";
}

/** A page that is drawn in place of the last has no sheets' entries behind it. @param {string} address */
export function pushPage(address) {
  history.pushState(null, "", address);
  depth = 0;
}

addEventListener("popstate", ({ state }) => {
  // A link to a `#` fires this too, with no state.
  const wentBack = state?.sheets < depth;
  depth = state?.sheets ?? 0;
  if (!wentBack) return;
  const open = openSheets();
  if (!open.length) history.go(-depth - 1);
  for (const sheet of open.slice(Math.min(depth, open.length - 1))) sheet.close();
});
