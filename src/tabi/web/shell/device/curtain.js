// Between two people's turns on one device. All that it shows was fetched as a spectator.
import { h } from "/static/shared/dom.js";
import { announce } from "/static/shared/notices.js";
import { avatar, seatColour, waitingFor } from "/static/shared/parts.js";
import { msg } from "/static/shared/words.js";
import { nameOf, seatOf } from "./device.js";
import { iAm } from "./hand-over.js";

/** @import { Device } from "./device.js" */

const MOST_LINES = 40;

/** @param {Device} device */
export function curtain(device) {
  const { connection } = device;
  let missed = { asked: "", seat: -1, lines: /** @type {string[]} */ ([]) };
  let said = "";

  /** @param {number} seat */
  function linesFor(seat) {
    const { logged, view } = connection.table;
    const after = Math.max(device.looked()[seat] ?? 0, logged - MOST_LINES);
    const asked = `${seat} ${after} ${logged}`;
    if (view && asked !== missed.asked) {
      missed = { asked, seat, lines: missed.seat === seat && logged > after ? missed.lines : [] };
      const mine = missed;
      connection.ask("log", { after }).then(
        (lines) => {
          mine.lines = lines;
          connection.onchange();
        },
        () => {}, // The log is a tap away once the curtain is up.
      );
    }
    return missed.seat === seat ? missed.lines : [];
  }

  return () => {
    const { next, seated } = device;
    const table = { ...connection.table, ...connection.presence };
    const words = next
      ? msg("Pass the device to {name}", { name: nameOf(next) })
      : waitingFor(table, table.to_act);
    if (said !== device.changes + words) announce(words);
    said = device.changes + words;
    const lines = next ? linesFor(seatOf(next)) : [];
    const title = msg("Since your last turn");
    return h(
      "main.shell-curtain",
      { style: { "--seat": next ? seatColour(seatOf(next)) : "var(--accent)" } },
      h(
        ".shell-curtain-call",
        next && avatar(table, seatOf(next)),
        h("h2", words),
        next ? iAm(device, next, true) : h("p.soft", msg("Every hand is hidden.")),
        h(
          ".row",
          seated.filter((each) => each !== next).map((each) => iAm(device, each)),
        ),
      ),
      lines.length > 0 &&
        h(
          "section.panel.shell-missed",
          h("h3.eyebrow", title),
          h(
            "div",
            { tabindex: 0, role: "group", "aria-label": title },
            h(
              "ol.shell-log",
              lines.map((line) => h("li", line)),
            ),
          ),
        ),
    );
  };
}
