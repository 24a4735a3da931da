// The table of Jalan-Jalan.
import { h, render } from "/static/shared/dom.js";
import { glide } from "/static/shared/glide.js";
import { Playback } from "/static/shared/playback.js";
import { msg } from "/static/shared/words.js";
import { act } from "./acts.js";
import { calls } from "./calls.js";
import { destinations } from "./destinations.js";
import { dock, LESSONS } from "./dock.js";
import { finale, plan, players } from "./players.js";
import { tie } from "./tie.js";

/** @import { Table } from "/static/shared/types.js" */

const PHASES = {
  research: msg("Research"),
  vote: msg("Vote"),
  discussion: msg("Discussion"),
  decision: msg("Decision"),
};
const CALLING = ["calling", "pick", "aim", "mama", "ideas"];

/** How long the page waits before it passes for a player who holds no Mama. Among people the wait has a long
 * tail, like a person's, so that no length of it shows whether there was a choice. @param {Table} table */
function pokerFace(table) {
  const alone = table.seats.every((occupant, seat) => seat === table.seat || !occupant?.person);
  return alone ? 500 : 900 - 1800 * Math.log(1 - Math.random());
}

/** @param {import("./stage.js").Picture} view */
function heading(view) {
  const settled = view.phase === "reveal" ? "decision" : view.phase;
  const now = settled in PHASES && !view.called ? settled : "discussion";
  const step = (/** @type {[string, string]} */ [phase, words]) =>
    h("li", { "aria-current": phase === now ? "step" : null }, words);
  return h(
    "header.jalan-heading",
    h("h2", msg("Round {round} of {rounds}", { round: view.round, rounds: view.rounds })),
    h("ol", Object.entries(PHASES).map(step)),
  );
}

/** @param {string[]} lines */
const lately = (lines) =>
  h(
    "section.jalan-lately",
    h("h2.eyebrow", msg("Lately")),
    h("ol", lines.map((line) => h("li", line)).reverse()),
  );

/** @type {import("/static/shared/types.js").Mount} */
export function mount(root, context) {
  /** @type {Table} */
  let table;
  let lifted = 0;
  let hinted = /** @type {string | null} */ (null);
  let passing = 0;
  /** The log is held back while it would spoil what is being shown. @type {string[]} */
  let news = [];
  const playback = new Playback(act, draw);
  /** @type {import("./types.js").Catalog} */
  const catalog = context.catalog;

  /** @param {number} card */
  function lift(card) {
    lifted = card;
    draw();
  }

  /** A player who holds a Mama answers only while looking at the page, so this does the same.
   * @param {boolean} onlyPass */
  function passForThem(onlyPass) {
    if (!onlyPass || document.hidden || table.pending) {
      clearTimeout(passing);
      passing = 0;
    } else {
      passing ||= setTimeout(() => context.play("pass"), pokerFace(table));
    }
  }

  function draw() {
    /** @type {import("./stage.js").Picture} */
    const view = playback.picture;
    const moves = playback.busy ? [] : table.moves;
    const stage = { table, context, catalog, view, moves };
    if (table.suggested !== hinted) {
      hinted = table.suggested;
      if (hinted)
        lifted = Math.max(
          0,
          catalog.actions.findIndex(({ id }) => hinted === `place ${id}`),
        );
    }
    if (!moves.some(({ move }) => move === `place ${catalog.actions[lifted].id}`)) lifted = 0;
    const onlyPass = view.phase === "mama" && moves.length === 1;
    passForThem(onlyPass);
    // A lesson is read aloud, so it comes with a Mama or without.
    if (moves.length) context.teach(view.phase, LESSONS[view.phase]);
    if (!playback.busy) news = table.log;
    const result = view.phase === "over" && table.result;
    const middle = result ? finale(stage, result) : [heading(view), destinations(stage), calls(stage)];
    const skip = playback.busy && (table.moves.length || table.result) ? () => playback.skip() : null;
    glide(root, () =>
      render(
        root,
        h(
          ".jalan",
          { class: { over: result, calling: CALLING.includes(view.phase) } },
          !result && players(stage),
          h(".jalan-middle", tie(stage), middle),
          h(".jalan-side", plan(stage), !result && lately(news)),
        ),
        !result && dock(stage, { lifted, lift, skip }),
      ),
    );
  }

  const wake = () => table && draw();
  document.addEventListener("visibilitychange", wake);
  return {
    update(latest) {
      table = latest;
      playback.show(table);
    },
    unmount() {
      playback.stop();
      clearTimeout(passing);
      document.removeEventListener("visibilitychange", wake);
    },
  };
}
