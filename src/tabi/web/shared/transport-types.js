// The contract between the pages and whatever runs the tables. docs/pages.md explains it.

/** @import { Club, ClubRequests } from "./club-types.js" */
/** @import { ApiError } from "./errors.js" */
/** @import { Game, Offer, ServedTable } from "./types.js" */
/** @import { Catalog } from "./words.js" */

/** @typedef {{table: string, token: string | null}} Place A table's id, and a seat's token or null to watch. */
/** @typedef {{table: string, token: string}} Seated */
/** @typedef {{link: string, qr: string, local: boolean}} Invitation */
/** @typedef {{connected: number[], watching: number}} Presence */
/**
 * A line of a list of tables.
 * @typedef {Pick<ServedTable, "table" | "game" | "status" | "seat" | "host" | "seats" | "names" | "deadlines"
 *   | "pace" | "daily" | "practice" | "options" | "stood_in" | "result" | "theme"> & {waits_for: number[], ended: string | null,
 *   club: string | null, claims: number, newcomer: boolean, updated: number, finished: number | null}} Summary
 */
/** @typedef {{seat: number | null, name: string, text: string, reaction?: string}} ChatLine */
/** @typedef {{move: string, label: string, reason: string}} Hint */
/** @typedef {{step: number, when: string, played: string, why?: string}} Remark */
/** @typedef {Remark & {better: string, better_move?: string, cost: number}} Lesson */
/** @typedef {Remark & {gain: number}} Praise */
/**
 * @typedef {{unit: "points" | "percent", decisions: number, lessons: Lesson[], best: Praise | null,
 *   prospects: {step: number, when: string | null, value: number}[]}} Review
 */
/** @typedef {{game: string, names: string[], options: object, catalog: any, frames: Frame[]} & Pick<ServedTable, "theme">} Steps */
/** @typedef {Pick<ServedTable, "view" | "to_act" | "log" | "logged" | "events" | "result"> & {preview: any}} Frame */
/** @typedef {Frame & {say: string | null, move: string | null, moves: Offer[]}} GuidedFrame */
/** @typedef {Omit<Steps, "frames"> & {frames: GuidedFrame[]}} GuidedGame */

/**
 * What can be asked without a table: each request's name, its data and its answer.
 * @typedef {object} PlainRequests
 * @property {() => Game[]} games
 * @property {(data: {game?: string}) => Catalog} words
 * @property {(data: {game: string}) => string} rules Its `rules.html`.
 * @property {(data: {game: string}) => any} catalog With its own content and options.
 * @property {(data: {game: string}) => GuidedGame} guide
 * @property {(data: {game: string, option: string, file: File, add_to?: string, if_needed?: boolean}) =>
 *   {upload: string, rows: number, notes: string[], added_to?: string | null}} upload
 * @property {(data: {game: string, name: string, input: unknown}) => any} tool
 * @property {(data: {record: Blob, seat: number | null}) => Steps} replay
 * @property {(data: {token?: string, skip: number}) => {tables: Summary[], next: number | null}} myTables This and
 *   the next five are asked as any of the people on this device.
 * @property {(data: {token: string}) => ReturnType<ClubRequests["myClubs"]>} clubsOf
 * @property {(data: {token: string, club: string}) => Club} clubOf
 * @property {(data: {token: string, name: string}) => Invitation} myLink
 * @property {(data: Seated & {person: string}) => unknown} adopt
 * @property {(data: {token: string, subscription: string}) => unknown} unsubscribe
 * @property {(data: object) => Seated} newTable This and those below are asked as whoever is using the device.
 * @property {(data: {token: string}) => unknown} combine
 * @property {(data: {table: string}) => unknown} unlist
 * @property {() => {key: string}} pushKey
 * @property {(data: PushSubscriptionJSON) => {subscription: string}} subscribe
 * @property {(data: {token: string}) => unknown} replaceToken
 */

/** @typedef {PlainRequests & ClubRequests} Requests */

/**
 * The requests that are answered with the table.
 * @typedef {object} Changes
 * @property {() => ServedTable} table It changes nothing.
 * @property {(data: {hints?: boolean, sums?: boolean, players?: number, options?: object, pace?: string,
 *   clock?: number | null}) => ServedTable} configure
 * @property {(data: {seat: number}) => ServedTable} freeSeat
 * @property {(data: {seat: number, bot: string | null}) => ServedTable} handOver
 * @property {() => ServedTable} start
 * @property {(data: {number: number, move: string, orders?: string[]}) => ServedTable} move Tried once: the
 *   page sends it again.
 * @property {(data: {text: string}) => ServedTable} say
 * @property {(data: {reaction: string}) => ServedTable} react
 * @property {(data: {name: string}) => ServedTable} rename
 * @property {() => ServedTable} takeHost
 * @property {() => ServedTable} cancel
 * @property {(data: {seat: number}) => ServedTable} nudge
 * @property {(data: {against: number | null, agree: boolean}) => ServedTable} vote
 * @property {() => ServedTable} resign
 * @property {(data: {seat: number, name?: string}) => ServedTable} claim
 * @property {(data: {claim: number}) => ServedTable} agreeToClaim
 * @property {(data: {claim: number}) => ServedTable} dropClaim
 * @property {() => ServedTable} throwOut
 * @property {(data: {game: string}) => ServedTable} next
 * @property {(data: {step: number}) => ServedTable} tell
 */

/**
 * @typedef {object} OtherTableRequests
 * @property {(data: {name: string} | {bot: string}) => Seated & {seat: number}} takeSeat A bot gets no token.
 * @property {() => any} catalog
 * @property {(data?: {after: number}) => string[]} log
 * @property {(data: {after: number}) => ChatLine[]} chat
 * @property {(data?: {tv: boolean}) => Invitation} invite
 * @property {() => {number: number, preview: any}} preview
 * @property {() => Hint} hint
 * @property {() => Review} review
 * @property {(data: {step: number}) => Seated & {played: boolean, tries_left: number}} practice
 * @property {() => {players: number}} record
 */

/** @typedef {Changes & OtherTableRequests} TableRequests */

/**
 * Whoever follows a table.
 * @typedef {object} Follower
 * @property {ServedTable} table The newest that it has.
 * @property {ApiError | null} trouble While it has any, it wants to hear whether the table can be reached.
 * @property {(table: ServedTable, restored?: boolean) => void} accept Tables may come late, or twice. A
 *   `restored` one has gone back, and holds although its version is no higher.
 * @property {(presence: Presence) => void} see
 * @property {() => void} reached
 * @property {(error: ApiError) => void} failed
 */

/** @typedef {{refresh: () => void, stop: () => void}} Following */

/**
 * Answers are in `chosenLanguage()`. A request that fails rejects with an `ApiError`.
 * @typedef {object} Transport
 * @property {<N extends keyof Requests>(name: N, ...data: Parameters<Requests[N]>)
 *   => Promise<ReturnType<Requests[N]>>} ask
 * @property {<N extends keyof TableRequests>(place: Place, name: N, ...data: Parameters<TableRequests[N]>)
 *   => Promise<ReturnType<TableRequests[N]>>} askTable
 * @property {(place: Place, follower: Follower) => Following} follow
 */

export {};
