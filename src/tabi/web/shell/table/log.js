// Everything that has happened, fetched while its panel is open.
import { h } from "/static/shared/dom.js";
import { fetched } from "/static/shared/requests.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { scroller } from "./scroller.js";

/** For one opening of the panel, so that no seat's lines outlast it. @param {import("../device/device.js").Device} device */
export function logPanel({ connection, isShared }) {
  /** On a shared device everyone reads a finished game's log, so it is a spectator's, which names them all. */
  const isPublic = () => isShared && !!connection.table.result;
  const list = scroller(msg("Moves so far"));
  const recent = isPublic() ? [] : connection.table.log;
  const skipped = connection.table.logged - recent.length;
  const all = fetched(
    () => [connection.table.version, connection.setbacks],
    () =>
      transport.askTable(
        { table: connection.table.table, token: isPublic() ? null : connection.token },
        "log",
      ),
  );

  function draw() {
    const { table, heldLines } = connection;
    const [lines, first] = all.value ? [all.value, 0] : [recent, skipped];
    const told = heldLines ? lines.slice(0, Math.max(0, table.logged - heldLines - first)) : lines;
    const items = told.map((line) => h("li", line));
    return list(items.length ? h("ol.shell-log", items) : h("p.soft", msg("Nothing has happened yet.")));
  }
  return { draw, stop: all.stop };
}
