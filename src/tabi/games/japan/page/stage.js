// What every part of the table is drawn from.

/** @import { Context, Table } from "/static/shared/types.js" */
/** @import { Best, Card, Preview, View } from "./types.js" */
/**
 * @typedef {object} Stage
 * @property {Context} context
 * @property {Table} table
 * @property {View} view
 * @property {Record<string, Card>} cards
 * @property {Preview | null} preview What the week would score, if the host allows it.
 * @property {boolean} previewFailed Whether it could not be fetched, and is being asked for again.
 * @property {{card: string | null, research: boolean, dragged?: boolean}} picked What is taken up but not yet played.
 * @property {() => void} draw
 * @property {(move: string) => Promise<void>} play
 * @property {(title: string, content: () => import("/static/shared/dom.js").Child, kind?: string) => void} open A sheet that keeps up
 *   with the game, if `content` reads `stage.view` afresh. `kind` is its class.
 * @property {Best | null} best The plan for the rest of the trip.
 * @property {string} changes What the player has changed in that plan, as the server wrote it.
 * @property {(changes: string) => void} changePlan
 * @property {() => boolean} isPlanning Whether the player has choices left on the trip.
 * @property {() => boolean} isCurrent Whether `best` is for this position and these changes.
 * @property {() => Promise<void>} go Plays the plan as far as the next hidden walk.
 * @property {{number: number, words: string} | null} explained The points of the slot that was just picked.
 */

export {};
