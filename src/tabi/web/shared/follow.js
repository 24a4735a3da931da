// Following a table. On a static site, local/follow.js takes the place of this one file.
export { follow } from "./http/live-table.js";
