// The contract between the shell and a game's page. docs/pages.md explains it.

/** @import { GameEntry, ShownTable, Theme } from "./api-types.js" */

/** @typedef {import("./api-types.js").Offer} Offer */
/** @typedef {import("./api-types.js").Result} Result */
/** @typedef {GameEntry & {theme?: Theme}} Game It has a theme only as one table has the game. */
/** @typedef {"stood_in" | "era" | "host" | "pace" | "clock" | "deadlines" | "rematch"} NotInAReplay */

/**
 * What the shell adds. It can change while `version` stays the same.
 * @typedef {object} Moment
 * @property {string | null} pending The move that is on its way to the server.
 * @property {string | null} suggested The move that the hint suggests.
 * @property {number[]} connected
 */

/** In a replay, its `version` is the step, which may go down.
 * @typedef {Omit<ShownTable, NotInAReplay> & Partial<ShownTable> & Moment} Table */

/**
 * @typedef {object} Context
 * @property {Game} game
 * @property {any} catalog
 * @property {boolean} replaying
 * @property {"own" | "shared" | "tv"} screen One person's, passed round among several, or the room's.
 * @property {(move: string) => Promise<boolean>} play True once the move stands and `update` has shown it.
 * @property {() => Promise<boolean>} takeBack
 * @property {(changes?: string) => Promise<any>} preview
 * @property {(key: string, sentence: string) => void} teach
 * @property {(lines: number) => void} holdLog
 * @property {(step: number) => void} tell Takes `table.telling` on to this step, on every screen.
 * @property {(target: Element, text: string) => void} explain
 * @property {(text: string) => void} announce
 * @property {HTMLElement} takeBackButton
 * @property {HTMLElement} hintButton
 * @property {HTMLElement} note Where `teach` and hints appear. It floats above the dock unless placed.
 * @property {HTMLElement} afterGame
 */

/** @typedef {{update: (table: Table) => void, unmount?: () => void}} Page */
/** @typedef {(root: HTMLElement, context: Context) => Page} Mount */

export {};
