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

/** @param {Review["unit"]} unit @param {boolean} lost @param {number} n */
function worth(unit, lost, n) {
  if (unit === "points")
    return lost
      ? plural(n, "This cost you about {n} point.", "This cost you about {n} points.")
      : plural(n, "This gained you about {n} point.", "This gained you about {n} points.");
  return lost
    ? plural(
        n,
        "Your chance of winning fell by about {n} percentage point.",
        "Your chance of winning fell by about {n} percentage points.",
      )
    : plural(
        n,
        "Your chance of winning rose by about {n} percentage point.",
        "Your chance of winning rose by about {n} percentage points.",
      );
}

/** @param {Connection} connection @param {Review} review */
function reviewed({ table, token }, review) {
  const { unit, lessons, best, decisions } = review;
  if (!decisions) return h("p", msg("You made no decisions of your own in this game."));
  /** @param {Lesson | Praise} remark @param {Child} pin @param {number} size @param {Child} moves */
  function card(remark, pin, size, moves) {
    const moment = { place: { table: table.table, token }, seat: table.seat, remark };
    const n = Math.max(1, Math.round(size));
    const see = { href: replayPath(table, remark.step), onclick: () => saved.moment.set(moment) };
    return h(
      "li",
      h("h3", pin, remark.when),
      h("p.shell-worth", worth(unit, "better" in remark, n)),
      h("dl", h("dt", msg("You chose")), h("dd", remark.played), moves),
      remark.why && h("p", remark.why),
      h(
        ".shell-lesson-actions",
        h("a.button", see, msg("Show this move")),
        "better" in remark && tryAgainButton(moment),
      ),
    );
  }
  const lesson = (/** @type {Lesson} */ each, /** @type {number} */ at) =>
    card(each, h("span.shell-pin.shell-faulted", at + 1), each.cost, [
      h("dt", msg("Better move")),
      h("dd", h("strong", each.better)),
    ]);
  const plus = h("span.shell-pin.shell-praised", { "aria-hidden": true }, "+");
  return [
    prospectsChart(review),
    lessons.length
      ? [
          h(
            "p.soft",
            msg("These moves cost you the most. They are judged only on what you could know at the time."),
          ),
          h("ol.shell-lessons", lessons.map(lesson)),
        ]
      : h("p", msg("The coach found nothing that it would have done better. Well played.")),
    best && [
      h(
        "p.soft.shell-best-move",
        msg(
          "This was your best move, compared with the average of the other moves that you could have made.",
        ),
      ),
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
