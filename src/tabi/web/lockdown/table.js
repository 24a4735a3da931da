// The table of Tokyo Lockdown.
import { h, render } from "/static/shared/dom.js";
import { Playback } from "/static/shared/playback.js";
import { acts } from "./acts.js";
import { board, squares } from "./board.js";
import { dock, teach } from "./dock.js";
import { middle } from "./middle.js";
import { players } from "./players.js";

/** @type {import("/static/shared/types.js").Mount} */
export function mount(root, context) {
  /** @type {import("/static/shared/types.js").Table} */
  let table;
  const { catalog } = context;
  const ring = squares(catalog);
  const playback = new Playback(acts(catalog), draw);
  /** The log that came with each view, held back until the picture has reached that view. @type {Map<number, string[]>} */
  const logs = new Map();
  /** @type {string[]} */
  let lines = [];

  /** @param {number} told */
  function lately(told) {
    lines = logs.get(told) ?? lines;
    const items = lines.map((line) => h("li", line));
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
      logs.set(table.view.told, table.log);
      playback.show(table);
    },
    unmount: () => playback.stop(),
  };
}
