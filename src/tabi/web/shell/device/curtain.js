// Between two people's turns on one device. All that it shows was fetched as a spectator.
import { h } from "/static/shared/dom.js";
import { announce } from "/static/shared/notices.js";
import { avatar, seatColour, waitingFor } from "/static/shared/parts.js";
import { fetched } from "/static/shared/requests.js";
import { saved } from "/static/shared/storage.js";
import { whenChanged } from "/static/shared/store.js";
import { msg } from "/static/shared/words.js";
import { nameOf, seatOf } from "./device.js";
import { iAm } from "./hand-over.js";

/** @import { Device } from "./device.js" */

const MOST_LINES = 40;

/** Somebody's seat, and from where to where they have not seen the public log.
 * @param {Device} device @param {import("../table/connection.js").Connection} sitter */
function unseen({ id, connection: { table } }, sitter) {
  const looked = saved.looked(id).get()[seatOf(sitter)] ?? 0;
  return [seatOf(sitter), Math.max(looked, table.logged - MOST_LINES), table.logged];
}

/** @param {Device} device */
export function curtain(device) {
  const missed = fetched(
    () =>
      device.showing === "curtain" &&
      device.connection.table.view &&
      device.next &&
      unseen(device, device.next),
    async () => {
      const [seat, after] = unseen(device, device.next ?? device.own);
      return { seat, lines: await device.connection.ask("log", { after }) };
    },
  );

  function call() {
    const { next, connection } = device;
    const table = { ...connection.table, ...connection.presence };
    return next ? msg("Pass the device to {name}", { name: nameOf(next) }) : waitingFor(table, table.to_act);
  }
  whenChanged(
    () => [device.connection, device.showing === "curtain" && call()],
    () => device.showing === "curtain" && announce(call()),
  );

  return () => {
    const [{ next, seated }, { table }] = [device, device.connection];
    const lines = next && missed.value?.seat === seatOf(next) ? missed.value.lines : [];
    const title = msg("Since your last turn");
    return h(
      "main.shell-curtain",
      { style: { "--seat": next ? seatColour(seatOf(next)) : "var(--accent)" } },
      h(
        ".shell-curtain-call",
        next && avatar(table, seatOf(next)),
        h("h2", call()),
        next ? iAm(device, next, true) : h("p.soft", msg("Everyone's cards are hidden.")),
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
