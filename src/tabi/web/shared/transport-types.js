// The contract between the pages and whatever runs the tables. docs/architecture.md explains it.

/** @import { Present, Requests, ShownTable, TableRequests } from "./api-types.js" */
/** @import { ApiError } from "./errors.js" */

/** @typedef {{table: string, token: string | null}} Place A table's id, and a seat's token or null to watch. */

/**
 * Whoever follows a table.
 * @typedef {object} Follower
 * @property {ShownTable} table The newest that it has.
 * @property {ApiError | null} trouble While it has any, it wants to hear whether the table can be reached.
 * @property {(table: ShownTable, restored?: boolean) => void} accept Tables may come late, or twice. A
 *   `restored` one has gone back, and holds although its version is no higher.
 * @property {(presence: Present) => void} see
 * @property {() => void} reached
 * @property {(error: ApiError) => void} failed
 */

/** @typedef {{refresh: () => void, stop: () => void}} Following */

/**
 * Answers are in `chosenLanguage()`. A request that fails rejects with an `ApiError`.
 * @typedef {object} Transport
 * @property {<N extends keyof Requests>(name: N, ...data: [...Parameters<Requests[N]>, token?: string])
 *   => Promise<ReturnType<Requests[N]>>} ask As whoever is using the device, unless a token is given.
 * @property {<N extends keyof TableRequests>(place: Place, name: N, ...data: Parameters<TableRequests[N]>)
 *   => Promise<ReturnType<TableRequests[N]>>} askTable
 * @property {(place: Place, follower: Follower) => Following} follow
 * @property {(game: string) => void} prepareGame A table of this game may be asked for soon.
 * @property {(game: string) => Promise<string>} rules Its `rules.html`.
 */

export {};
