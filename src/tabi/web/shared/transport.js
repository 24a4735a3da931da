// How the pages ask for an operation by its name. docs/architecture.md explains it.
import { api } from "./api.js";
import { ApiError } from "./errors.js";
import { follow } from "./follow.js";
import { prepareGame, rulesAddress } from "./host.js";
import { OPERATIONS } from "./operations.js";
import { myToken } from "./person.js";
import { msg } from "./words.js";

/**
 * @typedef {{route: string, body?: string, token?: boolean, origin?: boolean, once?: boolean,
 *   seconds?: number, file?: boolean}} Operation
 */

/** @param {Operation} operation @param {Record<string, any>} data @param {string | null} token */
function send({ route, body: takes, origin, once, seconds, file }, data, token) {
  const [method, pattern] = route.split(" ");
  /** @type {Record<string, any>} */
  const rest = { ...data, ...(origin && { origin: location.origin }) };
  const how = { token, seconds, file, resend: !once };
  const take = (/** @type {string} */ name) => {
    const value = rest[name];
    delete rest[name];
    return value;
  };
  const path = pattern.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(take(name)));
  if (takes === "fields") return api(method, path, { ...how, body: rest });
  const body = takes && take(takes);
  const query = `${new URLSearchParams(Object.entries(rest).filter(([, value]) => value != null))}`;
  return api(method, query ? `${path}?${query}` : path, { ...how, body });
}

/** @type {Record<string, Operation>} */
const named = OPERATIONS;

/** @type {import("./transport-types.js").Transport} */
export const transport = {
  ask: (name, /** @type {any[]} */ ...[data, token]) =>
    send(named[name], data, named[name].token ? (token ?? myToken()) : null),
  askTable: ({ table, token }, name, /** @type {any} */ data = {}) =>
    send(named[name], { ...data, table }, token),
  follow,
  prepareGame,
  async rules(game) {
    const response = await fetch(rulesAddress(game)).catch(() => null);
    if (response?.ok) return response.text();
    if (response?.status === 410) location.reload(); // The server has been upgraded.
    const words = msg("The rules did not load. Check your connection, and try again.");
    throw new ApiError(response?.status ?? 0, words);
  },
};
