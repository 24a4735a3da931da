// Everything that has happened, fetched while its panel is open.
import { h } from "/static/shared/dom.js";
import { msg } from "/static/shared/words.js";
import { scroller } from "./scroller.js";

/** @param {import("./connection.js").Connection} connection @param {() => void} redraw */
export function logPanel(connection, redraw) {
  const list = scroller(msg("What has happened"));
  let [lines, fetching] = [connection.table.log, false];
  let first = connection.table.logged - lines.length;
  /** @type {unknown} */
  let shown = null;

  async function fetchAll() {
    [shown, fetching] = [connection.table, true];
    const all = await connection.ask("log").catch(() => null);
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
