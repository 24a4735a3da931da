// The sheet in which the coach goes through a finished game.
import { h } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { openSheet } from "/static/shared/sheet.js";
import { saved } from "/static/shared/storage.js";
import { stored } from "/static/shared/store.js";
import { msg, plural } from "/static/shared/words.js";
import { tryAgainButton } from "../lesson.js";
import { replayPath } from "../person/seats.js";
import { prospectsChart } from "./prospects.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Lesson, Praise, Review } from "/static/shared/api-types.js" */
/** @import { Connection } from "./connection.js" */

/** @param {Connection} connection @param {Review} review */
function reviewed({ table, token }, review) {
  const { unit, lessons, best, decisions } = review;
  if (!decisions) return h("p", msg("You made no decisions of your own in this game."));
  /** @param {Lesson | Praise} remark @param {Child} pin @param {number} size @param {Child} moves */
  function card(remark, pin, size, moves) {
    const moment = { place: { table: table.table, token }, seat: table.seat, remark };
    const n = Math.max(1, Math.round(size));
    const amount =
      unit === "points"
        ? plural(n, "About {n} point", "About {n} points")
        : msg("About {n} wins in 100", { n });
    const worth = "better" in remark ? msg("{amount} lost", { amount }) : msg("{amount} gained", { amount });
    const see = { href: replayPath(table, remark.step), onclick: () => saved.moment.set(moment) };
    return h(
      "li",
      h(".row", h("h3", pin, remark.when), h("span.chip", worth)),
      h("dl", h("dt", msg("You chose")), h("dd", remark.played), moves),
      remark.why && h("p", remark.why),
      h(
        ".shell-lesson-actions",
        h("a.button", see, msg("See that moment")),
        "better" in remark && tryAgainButton(moment),
      ),
    );
  }
  const lesson = (/** @type {Lesson} */ each, /** @type {number} */ at) =>
    card(each, h("span.shell-pin.shell-faulted", at + 1), each.cost, [
      h("dt", msg("Better")),
      h("dd", h("strong", each.better)),
    ]);
  const plus = h("span.shell-pin.shell-praised", { "aria-hidden": true }, "+");
  return [
    prospectsChart(review),
    lessons.length
      ? [
          h("p.soft", msg("Your costliest decisions, judged only by what you knew then.")),
          h("ol.shell-lessons", lessons.map(lesson)),
        ]
      : h("p", msg("The coach found nothing that it would have done better. Well played.")),
    best && [
      h("p.soft.shell-best-move", msg("Your best move, measured against the average of your other choices.")),
      h("ul.shell-lessons", card(best, plus, best.gain, null)),
    ],
  ];
}

/** @param {Connection} connection */
export async function openCoach(connection) {
  const waiting = h("p.soft", { role: "status" }, msg("The coach is going through your game…"));
  const shown = stored({ content: /** @type {Child} */ (waiting) });
  openSheet(msg("The coach"), () => shown.content);
  shown.content = await connection.ask("review").then(
    (review) => reviewed(connection, review),
    (error) => h("p.fault", { role: "alert" }, sentence(error)),
  );
}
