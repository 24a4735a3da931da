// Everything that has happened, fetched while its panel is open.
import { h } from "/static/shared/dom.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { scroller } from "./scroller.js";

/** @param {import("../device/device.js").Device} device @param {() => void} redraw */
export function logPanel(device, redraw) {
  const { connection } = device;
  /** On a shared device everyone reads a finished game's log, so it is a spectator's, which names them all. */
  const isPublic = () => device.isShared && !!connection.table.result;
  const list = scroller(msg("What has happened"));
  let [lines, fetching] = [isPublic() ? [] : connection.table.log, false];
  let first = connection.table.logged - lines.length;
  /** @type {unknown} */
  let shown = null;

  async function fetchAll() {
    [shown, fetching] = [connection.table, true];
    const place = { table: connection.table.table, token: isPublic() ? null : connection.token };
    const all = await transport.askTable(place, "log").catch(() => null);
    if (all) [lines, first] = [all, 0];
    fetching = false;
    redraw();
  }

  return () => {
    if (shown !== connection.table && !fetching) fetchAll();
    const { table, heldLines } = connection;
    const told = heldLines ? lines.slice(0, Math.max(0, table.logged - heldLines - first)) : lines;
    const items = told.map((line) => h("li", line));
    return list(items.length ? h("ol.shell-log", items) : h("p.soft", msg("Nothing has happened yet.")));
  };
}
