// Where this page's own files are. docs/loading.md explains why that is not simply their path.

const root = document.querySelector("meta[name=tabi-files]")?.getAttribute("content") ?? "";

/** The address of a file such as `/games/NAME/cover.svg`. An import needs none. @param {string} path */
export const fileAddress = (path) => root + path;

/** What comes before every path when Tabi is not at the root of its host, such as `/tabi`. */
const base = document.querySelector("meta[name=tabi-base]")?.getAttribute("content") ?? "";

/** The address of a page such as `/t/ID` or `/#japan`. @param {string} path */
export const pageAddress = (path) => base + path;
