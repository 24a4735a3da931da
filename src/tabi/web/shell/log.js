// Everything that has happened, fetched while its panel is open.
import { h } from "/static/shared/dom.js";
import { scroller } from "./scroller.js";

/** @param {import("./connection.js").Connection} connection @param {() => void} redraw */
export function logPanel(connection, redraw) {
  const list = scroller("What has happened");
  let [lines, version, fetching] = [connection.table.log, 0, false];

  async function fetchAll() {
    [version, fetching] = [connection.table.version, true];
    lines = await connection.call("GET", "/log").catch(() => lines);
    fetching = false;
    redraw();
  }

  return () => {
    if (version !== connection.table.version && !fetching) fetchAll();
    const items = lines.map((line) => h("li", line));
    return list(items.length ? h("ol.shell-log", items) : h("p.soft", "Nothing has happened yet."));
  };
}
