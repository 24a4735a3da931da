// One of the coach's remarks, as its sheet and the replay both use it.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { complain } from "/static/shared/requests.js";
import { openSheet } from "/static/shared/sheet.js";
import { saved } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { goToSeat } from "./person/seats.js";

/** @import { Moment } from "/static/shared/storage.js" */

/** The replay is another page of this tab. @param {string} table @param {number | null} seat */
export function keptMoment(table, seat) {
  const kept = saved.moment.get();
  return kept?.place.table === table && kept.seat === seat ? kept : null;
}

/** On coming to a second try. @param {import("/static/shared/api-types.js").ShownTable} table */
export function remindOfLesson({ table, seat, practice }) {
  const remark = practice && keptMoment(table, seat)?.remark;
  if (!remark || !("better" in remark)) return;
  toast(
    msg("Last time you chose: {played}. The coach suggests: {better}.", {
      played: remark.played,
      better: remark.better,
    }),
  );
  saved.moment.set(null);
}

/** @param {Moment} moment */
export function tryAgainButton({ place, seat, remark }) {
  const currentTry = () => transport.askTable(place, "practice", { step: remark.step });

  /** @param {string} table */
  function begin(table) {
    saved.moment.set({ place: { ...place, table }, seat, remark });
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
            : msg("You have an unfinished practice game from this move. You cannot start another from here."),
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
