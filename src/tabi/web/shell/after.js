// What a page puts under its final scores: rematch, coach, replay and record.
import { sentence } from "/static/shared/api.js";
import { element, h, render } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { counted, download } from "/static/shared/parts.js";
import { openSheet } from "/static/shared/sheet.js";
import { bestScores, keepSeat, seatPath } from "./seats.js";

/** @import { Game, ServedTable } from "/static/shared/types.js" */
/** @import { Connection } from "./connection.js" */
/** @typedef {{step: number, when: string, played: string, better: string, cost: number}} Lesson */

/** @param {ServedTable} table @param {number} step */
const replayPath = (table, step) => `/replay?table=${table.table}&seat=${table.seat ?? ""}&step=${step}`;

/** @param {Connection} connection */
async function openCoach(connection) {
  /** @type {import("/static/shared/dom.js").Child} */
  let content = h("p.soft", { role: "status" }, "The coach is going through your game…");
  const sheet = openSheet("The coach", () => content);
  const card = (/** @type {Lesson} */ { step, when, played, better, cost }) =>
    h(
      "li",
      h(".row", h("h3", when), h("span.chip", `About ${counted(Math.round(cost), "point")}`)),
      h("dl", h("dt", "You chose"), h("dd", played), h("dt", "Better"), h("dd", h("strong", better))),
      h("a", { href: replayPath(connection.table, step) }, "See that moment"),
    );
  try {
    /** @type {Lesson[]} */
    const lessons = await connection.call("GET", "/coach", undefined, 180);
    content = lessons.length
      ? [
          h("p.soft", "Your costliest decisions, judged only by what you knew then."),
          h("ol.shell-lessons", lessons.map(card)),
        ]
      : h("p", "The coach found nothing that it would have done better. Well played.");
  } catch (error) {
    content = h("p.fault", { role: "alert" }, sentence(error));
  }
  sheet.draw();
}

/** @param {ServedTable} table */
function personalBest(table) {
  const best = bestScores(table.game);
  if (table.seats.length > 1 || table.seat === null || !best.length) return null;
  const isBest = best[0].table === table.table;
  return h(
    "p",
    icon("star"),
    isBest ? " Your best solo score so far." : ` Your best solo score is ${best[0].score}.`,
  );
}

/** @param {Game} game @param {Connection} connection */
export function afterGame(game, connection) {
  const node = element(h("nav.shell-after", { "aria-label": "After the game" }));
  const complain = (/** @type {unknown} */ error) => toast(sentence(error));
  let asking = false;

  async function rematch() {
    if (asking) return;
    asking = true;
    if (!connection.table.rematch) await connection.change("POST", "/rematch").catch(complain);
    asking = false;
    const [next, token] = [connection.table.rematch, connection.token];
    if (next) location.assign(token ? seatPath(next, token) : `/t/${next}`);
  }

  async function saveRecord() {
    const record = JSON.stringify(await connection.call("GET", "/record"));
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
      if (!asking) toast("A rematch has started, and your seat is waiting.");
    }
    known = table.rematch;
    const seated = table.seat !== null;
    const again = !table.rematch ? "Rematch" : seated ? "Join the rematch" : "Watch the rematch";
    render(
      node,
      personalBest(table),
      (seated || table.rematch) &&
        h("button.button.primary", { onclick: rematch, "data-focus": true }, icon("again"), again),
      seated &&
        game.coach &&
        h("button.button", { onclick: () => openCoach(connection) }, icon("hint"), "Ask the coach"),
      h("a.button", { href: replayPath(table, 0) }, icon("play"), "Step through"),
      h(
        "button.button",
        { onclick: () => saveRecord().catch(complain) },
        icon("download"),
        "Save the record",
      ),
    );
  }

  return { node, update };
}
