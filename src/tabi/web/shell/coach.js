// The sheet in which the coach goes through a finished game.
import { h } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { openSheet } from "/static/shared/sheet.js";
import { msg, plural } from "/static/shared/words.js";
import { replayPath } from "./seats.js";

/** @import { Lesson } from "/static/shared/transport-types.js" */
/** @import { Connection } from "./connection.js" */

/** @param {Connection} connection */
export async function openCoach(connection) {
  /** @type {import("/static/shared/dom.js").Child} */
  let content = h("p.soft", { role: "status" }, msg("The coach is going through your game…"));
  const sheet = openSheet(msg("The coach"), () => content);
  const card = (/** @type {Lesson} */ { step, when, played, better, cost }) =>
    h(
      "li",
      h(
        ".row",
        h("h3", when),
        h("span.chip", plural(Math.round(cost), "About {n} point", "About {n} points")),
      ),
      h(
        "dl",
        h("dt", msg("You chose")),
        h("dd", played),
        h("dt", msg("Better")),
        h("dd", h("strong", better)),
      ),
      h("a", { href: replayPath(connection.table, step) }, msg("See that moment")),
    );
  try {
    const lessons = await connection.ask("coach");
    content = lessons.length
      ? [
          h("p.soft", msg("Your costliest decisions, judged only by what you knew then.")),
          h("ol.shell-lessons", lessons.map(card)),
        ]
      : h("p", msg("The coach found nothing that it would have done better. Well played."));
  } catch (error) {
    content = h("p.fault", { role: "alert" }, sentence(error));
  }
  sheet.draw();
}
