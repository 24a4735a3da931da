// The table of Tokyo Lockdown.
import { h } from "/static/shared/dom.js";
import { drawFrame } from "/static/shared/frame.js";
import { forTheRoom } from "/static/shared/parts.js";
import { Playback } from "/static/shared/playback.js";
import { msg } from "/static/shared/words.js";
import { act } from "./acts.js";
import { board, squares } from "./board.js";
import { dock, ending, teach } from "./dock.js";
import { middle } from "./middle.js";
import { news, sound } from "./news.js";
import { players } from "./players.js";
import { isHurried } from "./stage.js";

const LINES_SHOWN = 8;

/** @param {import("./types.js").GameEvent[]} events Those that the picture has reached. */
function lately(events) {
  const items = events.slice(-LINES_SHOWN).map(({ number, say }) => h("li", { key: number }, say));
  return h("section.lockdown-lately", h("h2.eyebrow", msg("Recent moves")), h("ol", items.reverse()));
}

/** @type {import("/static/shared/types.js").Mount} */
export function mount(root, context) {
  /** @type {import("/static/shared/types.js").Table} */
  let table;
  const { catalog } = context;
  const ring = squares(catalog);
  const playback = new Playback((view, event) => act(view, event, (seat) => isHurried(table, seat)), draw);

  function draw() {
    /** @type {import("./stage.js").Picture} */
    const view = playback.picture;
    const stage = { table, context, catalog, view, moves: playback.busy ? [] : table.moves };
    const skip = playback.busy && (table.moves.length || table.result) ? () => playback.skip() : null;
    teach(stage);
    root.classList.add("lockdown");
    const play = h(
      ".lockdown-play",
      { class: { over: view.phase === "over", hurried: isHurried(table, view.turn) } },
      board(stage, ring, middle(stage)),
      h(".lockdown-company", players(stage), view.told > 0 && lately(view.events)),
    );
    sound(playback.takeNewEvents());
    const asking = view.phase === "over" ? ending(stage) : dock(stage, playback.busy);
    drawFrame(root, context, {
      play,
      news: news(stage),
      ...asking,
      asked: stage.moves.length > 0,
      busy: playback.busy,
      skip,
    });
  }

  return {
    update(latest) {
      table = forTheRoom(latest, context);
      playback.show(table);
    },
    unmount: () => playback.stop(),
  };
}
