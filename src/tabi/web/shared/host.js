// Whatever answers the operations. On a static site, local/host.js takes the place of this one file.
export { fetchApi, prepareGame, rulesAddress } from "./http/host.js";
