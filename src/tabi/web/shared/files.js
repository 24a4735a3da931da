// Where pages and their files are. docs/pages.md explains why that is not simply their path.

/** @param {string} name */
const meta = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content") ?? null;

/** A static site does not know where it was put, so it names its folders relative to the page.
 * @param {string} name */
const folder = (name) => (meta(name) ? new URL(`${meta(name)}/`, location.href).pathname.slice(0, -1) : "");

/** What comes before every path where Tabi is not at the root of its host, such as `/tabi`. */
export const base = folder("tabi-base");
const files = folder("tabi-files");

/** @typedef {"invite" | "sign-in" | "clubs" | "push" | "paths" | "offline"} Ability As docs/pages.md lists them. */

const abilities = meta("tabi-can")?.split(" ") ?? [];

/** Whether the host says that it can do this. @param {Ability} ability */
export const can = (ability) => abilities.includes(ability);

/** The address of a file such as `/games/NAME/cover.svg`. An import needs none. @param {string} path */
export const fileAddress = (path) => files + path;

/** The address of a page such as `/t/ID` or `/replay`. A file host has only the one document, and games' tools.
 * @param {string} path */
export function pageAddress(path) {
  if (can("paths") || /^\/($|#|games\/)/.test(path)) return base + path;
  return `${base}/?page=${path.slice(1).replace("?", "&")}`;
}

/** The path of the page that is open, such as `/t/ID`. */
export function pagePath() {
  if (!can("paths")) return `/${new URLSearchParams(location.search).get("page") ?? ""}`;
  // The host can also open the server directly, without the path.
  return location.pathname.slice(`${location.pathname}/`.startsWith(`${base}/`) ? base.length : 0);
}

/** An address from a page that takes Tabi to be at the root, as it must read where Tabi is not.
 * @param {string} address @param {boolean} isFile */
export function placed(address, isFile) {
  if (!/^\/(?!\/)/.test(address) || (base && address.startsWith(`${base}/`))) return address;
  if (!isFile) return base ? pageAddress(address) : address;
  return /^\/(static|games)\//.test(address) ? fileAddress(address) : base + address;
}
