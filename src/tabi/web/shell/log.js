// Everything that has happened, fetched while its panel is open.
import { h } from "/static/shared/dom.js";
import { msg } from "/static/shared/words.js";
import { scroller } from "./scroller.js";

/** @param {import("./connection.js").Connection} connection @param {() => void} redraw */
export function logPanel(connection, redraw) {
  const list = scroller(msg("What has happened"));
  let [lines, fetching] = [connection.table.log, false];
  /** @type {unknown} */
  let shown = null;

  async function fetchAll() {
    [shown, fetching] = [connection.table, true];
    lines = await connection.ask("log").catch(() => lines);
    fetching = false;
    redraw();
  }

  return () => {
    if (shown !== connection.table && !fetching) fetchAll();
    const items = lines.map((line) => h("li", line));
    return list(items.length ? h("ol.shell-log", items) : h("p.soft", msg("Nothing has happened yet.")));
  };
}
