// How the pages reach the games and tables. Another transport takes the place of this one file.
export { transport } from "./http/transport.js";
