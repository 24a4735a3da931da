// Where this page's own files are. docs/loading.md explains why that is not simply their path.

const root = document.querySelector("meta[name=tabi-files]")?.getAttribute("content") ?? "";

/** The address of a file such as `/games/NAME/cover.svg`. An import needs none. @param {string} path */
export const fileAddress = (path) => root + path;
