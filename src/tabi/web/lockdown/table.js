// The table of Tokyo Lockdown.
import { h, render } from "/static/shared/dom.js";
import { Playback } from "/static/shared/playback.js";
import { acts } from "./acts.js";
import { board, squares } from "./board.js";
import { dock, teach } from "./dock.js";
import { middle } from "./middle.js";
import { players } from "./players.js";

const LINES_SHOWN = 8;

/** @type {import("/static/shared/types.js").Mount} */
export function mount(root, context) {
  /** @type {import("/static/shared/types.js").Table} */
  let table;
  const { catalog } = context;
  const ring = squares(catalog);
  const playback = new Playback(acts(catalog), draw);
  /** The log has a line for each event. Each is held back until the picture has reached it. @type {string[]} */
  const lines = [];

  /** @param {number} told */
  function lately(told) {
    const start = Math.max(0, told - LINES_SHOWN);
    const items = lines.slice(start, told).map((line, at) => h("li", { key: start + at }, line));
    return h("section.lockdown-lately", h("h2.eyebrow", "Lately"), h("ol", items.reverse()));
  }

  function draw() {
    const view = playback.picture;
    const stage = { table, context, catalog, view, moves: playback.busy ? [] : table.moves };
    const over = view.phase === "over";
    const skip = playback.busy && (table.moves.length || table.result) ? () => playback.skip() : null;
    teach(stage);
    root.classList.add("lockdown");
    render(
      root,
      board(stage, ring, middle(stage)),
      players(stage),
      over && h(".lockdown-after", context.afterGame),
      view.told > 0 && lately(view.told),
      !over && dock(stage, playback.busy, skip),
    );
  }

  return {
    update(latest) {
      table = latest;
      for (const [at, line] of table.log.entries()) lines[table.view.told - table.log.length + at] = line;
      playback.show(table);
    },
    unmount: () => playback.stop(),
  };
}
