// What a page puts under its final scores: rematch, coach, replay and record.
import { element, h, render } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { download } from "/static/shared/parts.js";
import { msg } from "/static/shared/words.js";
import { bestScores } from "./best-scores.js";
import { openCoach } from "./coach.js";
import { keepSeat, replayPath, seatPath } from "./seats.js";

/** @import { Game, ServedTable } from "/static/shared/types.js" */
/** @import { Connection } from "./connection.js" */

/** @param {ServedTable} table */
function personalBest(table) {
  const best = bestScores(table.game);
  if (table.seats.length > 1 || table.seat === null || !best.length) return null;
  const isBest = best[0].table === table.table;
  return h(
    "p",
    icon("star"),
    " ",
    isBest
      ? msg("Your best solo score so far.")
      : msg("Your best solo score is {score}.", { score: best[0].score }),
  );
}

/** @param {Game} game @param {Connection} connection */
export function afterGame(game, connection) {
  const node = element(h("nav.shell-after-game", { "aria-label": msg("After the game") }));
  const complain = (/** @type {unknown} */ error) => toast(sentence(error));
  let asking = false;

  async function rematch() {
    if (asking) return;
    asking = true;
    if (!connection.table.rematch) await connection.change("rematch").catch(complain);
    asking = false;
    const [next, token] = [connection.table.rematch, connection.token];
    if (next) location.assign(token ? seatPath(next, token) : `/t/${next}`);
  }

  async function saveRecord() {
    const record = JSON.stringify(await connection.ask("record"));
    download(
      `tabi-${game.name}-${connection.table.table.slice(0, 6)}.json`,
      new Blob([record], { type: "application/json" }),
    );
  }

  let known = connection.table.rematch;

  function update() {
    const { table, token } = connection;
    node.hidden = table.status !== "over";
    if (node.hidden) return;
    if (table.rematch !== known && table.rematch && token) {
      keepSeat(table.rematch, token); // It is on the home page even if the player does not go now.
      if (!asking) toast(msg("A rematch has started, and your seat is waiting."));
    }
    known = table.rematch;
    const seated = table.seat !== null;
    const again = !table.rematch
      ? msg("Rematch")
      : seated
        ? msg("Join the rematch")
        : msg("Watch the rematch");
    render(
      node,
      personalBest(table),
      (seated || table.rematch) &&
        h("button.button.primary", { onclick: rematch, "data-focus": true }, icon("again"), again),
      seated &&
        game.coach &&
        h("button.button", { onclick: () => openCoach(connection) }, icon("hint"), msg("Ask the coach")),
      h("a.button", { href: replayPath(table, 0) }, icon("play"), msg("Step through")),
      h(
        "button.button",
        { onclick: () => saveRecord().catch(complain) },
        icon("download"),
        msg("Save the record"),
      ),
    );
  }

  return { node, update };
}
