// Stands in for `api.js` on a static site, so that a game's tool works there as it was written.
import { ApiError } from "../errors.js";
import { msg } from "../words.js";
import { transport } from "./transport.js";

/** @param {string} _method @param {string} path @param {{body?: unknown}} [more] */
export async function api(_method, path, { body } = {}) {
  const [, game, name] = /^\/games\/([^/]+)\/tools\/([^/]+)$/.exec(path) ?? [];
  if (!game) throw new ApiError(404, msg("This needs a Tabi server."));
  return transport.ask("tool", { game, name, input: body });
}
