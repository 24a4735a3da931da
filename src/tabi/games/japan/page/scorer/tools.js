// What the scorer asks of Python.
import { askTool as ask } from "../tool-page.js";

/** @import { ScoredFile, ScoredWeek } from "../types.js" */

/** @param {unknown} week The data of a trip file. @returns {Promise<ScoredWeek>} */
export const scoreWeek = (week) => ask("score", week);

/** @param {{totals: number[], spaces?: number[]}} scores @returns {Promise<{winners: number[]}>} */
export const askWinners = (scores) => ask("winners", scores);

/** @param {File} file @returns {Promise<ScoredFile>} */
export async function scoreFile(file) {
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return ask("score_file", { name: file.name, base64: btoa(bytes.join("")) });
}
