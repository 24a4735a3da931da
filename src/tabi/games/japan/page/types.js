// The shapes that the server sends. docs/japan.md describes them.

/** @import { Context, Table } from "/static/shared/types.js" */

/** @typedef {{points: number, per: [number, string[]][], grants: string[]}} Reward */

/**
 * The figures of a card, which is all that the scorer needs.
 * @typedef {object} Figures
 * @property {string} city
 * @property {number} points
 * @property {string[]} icons
 * @property {[string, number][]} requires A count of 0 means "none".
 * @property {Reward} reward
 */

/** @typedef {Figures & {id: string, name: string, needs: string, gives: string, text: string, scene: string}} Card */
/** @typedef {string | {walk: string}} Entry */
/** @typedef {{luxury_trains: number, wilds: number, research: number, mood_bonuses: number}} Tokens */
/** @typedef {{week: Entry[][], tokens: Tokens, hand: number[], stack: number[], done: boolean}} Seat */
/** @typedef {{counts: number[], mood: number[]}} Tracks */
/** @typedef {{days: number[], mood: number, experience: number, trains: number, research: number, total: number}} Scorepad */
/** @typedef {{day: number, card: string | null, city: string, walk: boolean, face: string | null, train: string | null}} Stop */
/** @typedef {Tracks & {kind: string, stop: number, points: number, total: number, say: string, met?: boolean, progress?: string, icon?: string}} TripEvent */
/** @typedef {Tracks & {stops: Stop[], events: TripEvent[], experience: number[], scorepad: Scorepad, won?: boolean}} Trip */
/** @typedef {{met: boolean, points: number, have?: number[], say: string}} Progress */
/** @typedef {{total: number, matches: number, highlight: Progress | null}} DaySums */
/** @typedef {DaySums & {points: number, trains: number, bonus: string | null}} SlotSums */
/** @typedef {Tracks & {scorepad: Scorepad, trains: (string | null)[], days: DaySums[], slots: Record<string, SlotSums>}} Sums */

/**
 * @typedef {object} You
 * @property {string} step
 * @property {string[]} hand
 * @property {number} to_play
 * @property {number} to_discard
 * @property {string | null} walk
 * @property {number | null} bonus_day
 * @property {number | null} passing_to
 * @property {string[]} passed
 * @property {string[]} made
 * @property {(Trip & {asking: number, luxury_trains: number, starting_train: boolean, wilds: number}) | null} trip
 */

/**
 * @typedef {object} View
 * @property {"planning" | "trip" | "over"} phase
 * @property {number} round
 * @property {string[]} conditions
 * @property {number[]} decks
 * @property {string[]} discards
 * @property {Seat[]} seats
 * @property {{week: Entry[][], difficulty: string, tracks?: Tracks} | null} agent
 * @property {You | null} you
 * @property {Trip[] | null} trips
 */

/**
 * What every part of the table draws from.
 * @typedef {object} Desk
 * @property {Context} context
 * @property {Table} table
 * @property {View} view
 * @property {Record<string, Card>} cards
 * @property {Sums | null} sums
 * @property {{card: string | null, research: boolean}} picked What the player has tapped but not yet played.
 * @property {() => void} draw
 * @property {(move: string) => void} play
 * @property {(toTheEnd: boolean) => void} bestForMe
 */

export {};
