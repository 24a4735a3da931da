// One of the coach's remarks, as its sheet and the replay both use it.
import { h } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { openSheet } from "/static/shared/sheet.js";
import { recall, remember } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { goToSeat } from "./person/seats.js";

/** @import { Lesson, Place, Praise } from "/static/shared/transport-types.js" */
/** @typedef {{place: Place, seat: number | null, remark: Lesson | Praise}} Moment */

/** The replay is another page of this tab. @param {Moment} moment */
export const keepMoment = (moment) => remember("moment", moment, "sessionStorage");

/** @param {string} table @param {number | null} seat */
export function keptMoment(table, seat) {
  const kept = recall("moment", /** @type {Moment | null} */ (null), "sessionStorage");
  return kept?.place.table === table && kept.seat === seat ? kept : null;
}

/** On coming to a second try. @param {import("/static/shared/types.js").ServedTable} table */
export function remindOfLesson({ table, seat, practice }) {
  const remark = practice && keptMoment(table, seat)?.remark;
  if (!remark || !("better" in remark)) return;
  toast(
    msg("Last time: {played}. The coach's choice: {better}.", {
      played: remark.played,
      better: remark.better,
    }),
  );
  remember("moment", null, "sessionStorage");
}

/** @param {Moment} moment */
export function tryAgainButton({ place, seat, remark }) {
  const currentTry = () => transport.askTable(place, "practice", { step: remark.step });
  const complain = (/** @type {unknown} */ error) => toast(sentence(error));

  /** @param {string} table */
  function begin(table) {
    keepMoment({ place: { ...place, table }, seat, remark });
    goToSeat(table, place.token);
  }

  /** @param {string} table */
  async function startAgain(table) {
    await transport.askTable({ ...place, table }, "resign");
    begin((await currentTry()).table);
  }

  async function tryAgain() {
    const { table, played, tries_left: triesLeft } = await currentTry();
    if (!played) return begin(table);
    const choice = (/** @type {string} */ words, /** @type {() => unknown} */ onclick, primary = false) =>
      h("button.button", { class: { primary }, "data-once": true, onclick }, words);
    openSheet(msg("Try again from here"), () =>
      h(
        ".stack",
        h(
          "p",
          triesLeft
            ? msg("You have an unfinished practice game from this move. Starting again ends that game.")
            : msg("You have an unfinished practice game from this move. It is your last try from here."),
        ),
        choice(msg("Continue that game"), () => goToSeat(table, place.token), true),
        triesLeft > 0 && choice(msg("Start again"), () => startAgain(table).catch(complain)),
      ),
    );
  }

  return h(
    "button.button",
    { onclick: () => tryAgain().catch(complain) },
    icon("again"),
    msg("Try again from here"),
  );
}
