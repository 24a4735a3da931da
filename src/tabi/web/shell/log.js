// Everything that has happened, fetched while its panel is open.
import { h } from "/static/shared/dom.js";
import { scroller } from "./scroller.js";

/** @param {import("./connection.js").Connection} connection @param {() => void} redraw */
export function logPanel(connection, redraw) {
  const list = scroller("What has happened");
  let [lines, fetching] = [connection.table.log, false];
  /** @type {unknown} */
  let shown = null;

  async function fetchAll() {
    [shown, fetching] = [connection.table, true];
    lines = await connection.call("GET", "/log").catch(() => lines);
    fetching = false;
    redraw();
  }

  return () => {
    if (shown !== connection.table && !fetching) fetchAll();
    const items = lines.map((line) => h("li", line));
    return list(items.length ? h("ol.shell-log", items) : h("p.soft", "Nothing has happened yet."));
  };
}
