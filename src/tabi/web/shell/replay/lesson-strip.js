// The coach's remark above a replay, with the board before the move, after it, and after the better one.
import { h } from "/static/shared/dom.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { dotted } from "../app.js";
import { tryAgainButton } from "../lesson.js";

/** @import { Moment } from "/static/shared/storage.js" */
/** @typedef {"before" | "played" | "better"} Side */

/** The game up to the moment, and then the coach's move.
 * @param {Blob} file @param {Moment} moment @param {number | null} viewer */
export async function stepsWithBetterMove(file, { seat, remark }, viewer) {
  const record = JSON.parse(await file.text());
  record.moves = [...record.moves.slice(0, remark.step), [seat, "better" in remark && remark.better_move]];
  return transport.ask("replay", { file: new Blob([JSON.stringify(record)]), seat: viewer });
}

/** @param {Moment} moment @param {Side | null} shown @param {(side: Side) => void} show */
export function lessonStrip(moment, shown, show) {
  const { remark } = moment;
  const lesson = "better" in remark ? remark : null;
  const choice = (/** @type {Side} */ side, /** @type {string} */ name, /** @type {string} */ move) =>
    h(
      "button.button.shell-lesson-move",
      { "aria-pressed": shown === side, onclick: () => show(shown === side ? "before" : side) },
      h("small", name),
      h("span", move),
    );
  return h(
    "section.shell-lesson-strip",
    { "aria-label": msg("The coach") },
    choice("played", msg("You chose"), remark.played),
    lesson?.better_move && choice("better", msg("Better move"), lesson.better),
    h("p", remark.why ? dotted(remark.when, remark.why) : remark.when),
    lesson && tryAgainButton(moment),
  );
}
