// What a transport can be asked about clubs, always as this device's person. docs/clubs.md has the fields.

/** @import { Invitation, Summary } from "./transport-types.js" */

/** @typedef {{club: string, name: string, members: number, here: number, games: number}} ListedClub */
/** @typedef {{club: string, name: string, merge: number}} MovedClub The membership went to another device. */
/** @typedef {{clubs: ListedClub[], moved: MovedClub[]}} MyClubs */
/** @typedef {{member: number, name: string}} Member */
/** @typedef {{member: number, now: number, confirmed_by: number[], may_confirm: boolean}} MergeRequest */
/** @typedef {{merge: number, member: number, name: string}} Merge `name` is the one that was merged away. */
/** @typedef {Member & {number: number, text: string, sent: number}} ClubLine */
/**
 * @typedef {{club: string, version: number, name: string, link: string, you: number, keeper: number,
 *   keeper_absent: boolean, members: Member[], here: number[], tables: Summary[], chat: ClubLine[],
 *   results: number, admins: number[], merge_requests: MergeRequest[], merges: Merge[]}} Club
 */
/** @typedef {{name: string, keeper: string, members: number, club: string | null}} ClubInvitation */
/**
 * @typedef {{member: number | null, name: string, bot: string | null, score: number, place: number, won: boolean,
 *   marks: string[]}} Score
 */
/** @typedef {{result: string, game: string, finished: number, players: Score[], may_strike: boolean}} ClubResult */
/** @typedef {{results: ClubResult[], next: number | null}} ResultPage */
/** @typedef {Member & {rank: number, played: number, won: number, average: number | null, marked: number}} Standing */
/** @typedef {Member & {rank: number, score: number, marks: string[], players: number, finished: number}} Trip */
/** @typedef {Member & {ahead: number, level: number, behind: number}} Rival */
/**
 * @typedef {{games: string[], game: string | null, member: number, standings: Standing[], best: Trip[],
 *   head_to_head: Rival[]}} Standings
 */
/** @typedef {Member & {rank: number | null, score: number | null, marks: string[], given_up: boolean, table: string | null}} Try */
/** @typedef {{game: string, day: string, today: string, par: number | null, tries: Try[]}} DailyBoard */
/** @typedef {{score: number, member: number | null, name: string | null, won: boolean}} BoxScore */

/**
 * @typedef {object} ClubRequests
 * @property {() => MyClubs} myClubs
 * @property {(data: {name: string, your_name: string}) => Club} newClub
 * @property {(data: {link: string}) => ClubInvitation} clubByLink
 * @property {(data: {link: string, name: string}) => Club} joinClub
 * @property {(data: {club: string, after?: number}) => Club} club
 * @property {(data: {club: string}) => Invitation} clubInvite
 * @property {(data: {club: string, before: number}) => ClubLine[]} clubChat
 * @property {(data: {club: string, text: string}) => Club} sayInClub
 * @property {(data: {club: string, name: string}) => Club} renameClub
 * @property {(data: {club: string, name: string}) => Club} renameMember
 * @property {(data: {club: string, link: string}) => Club} changeClubLink
 * @property {(data: {club: string, member: number}) => Club} makeKeeper
 * @property {(data: {club: string, member: number}) => Club} makeAdmin
 * @property {(data: {club: string, member: number}) => Club} dropAdmin
 * @property {(data: {club: string, member: number}) => Club} removeMember
 * @property {(data: {club: string, member: number, now: number}) => Club} mergeMembers
 * @property {(data: {club: string, member: number, now: number}) => Club} dropMergeRequest
 * @property {(data: {club: string, merge: number}) => Club} undoMerge
 * @property {(data: {club: string}) => unknown} leaveClub
 * @property {(data: {club: string, game?: string, member?: number, plain: boolean}) => Standings} standings
 * @property {(data: {club: string, skip: number}) => ResultPage} results
 * @property {(data: {club: string, everyone: boolean}) => Blob} resultsFile
 * @property {(data: {club: string, game: string, players: BoxScore[]}) => unknown} addResult
 * @property {(data: {club: string, result: string}) => unknown} strikeResult
 * @property {(data: {club: string, game: string, day?: string}) => DailyBoard} dailyBoard
 */

export {};
