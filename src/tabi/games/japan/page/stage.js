// What every part of the table is drawn from.

/** @import { Context, Table } from "/static/shared/types.js" */
/** @import { Card, Preview, View } from "./types.js" */
/**
 * @typedef {object} Stage
 * @property {Context} context
 * @property {Table} table
 * @property {View} view
 * @property {Record<string, Card>} cards
 * @property {Preview | null} preview What the week would score, if the host allows it.
 * @property {{card: string | null, research: boolean}} picked What the player has tapped but not yet played.
 * @property {() => void} draw
 * @property {(move: string) => void} play
 * @property {(toTheEnd: boolean) => void} bestForMe
 */

export {};
