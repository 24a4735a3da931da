// The table of Jalan-Jalan.
import { h } from "/static/shared/dom.js";
import { drawFrame } from "/static/shared/frame.js";
import { glide } from "/static/shared/glide.js";
import { forTheRoom } from "/static/shared/parts.js";
import { Playback } from "/static/shared/playback.js";
import { openSheet } from "/static/shared/sheet.js";
import { msg, rich } from "/static/shared/words.js";
import { act } from "./acts.js";
import { calls, heldUp } from "./calls.js";
import { destinations } from "./destinations.js";
import { dock, LESSONS } from "./dock.js";
import { finale } from "./finale.js";
import { news, sound } from "./news.js";
import { plan, planButton } from "./plan.js";
import { players } from "./players.js";
import { myTiles, numberOf, onOffer, tile } from "./stage.js";
import { TimeLimit } from "./time-limit.js";

/** @import { Table } from "/static/shared/types.js" */

const PHASES = {
  research: msg("Research"),
  vote: msg("Vote"),
  discussion: msg("Discussion"),
  decision: msg("Decision"),
};
const LINES_SHOWN = 10;

/** @param {import("./stage.js").Stage} stage */
function ownSecret(stage) {
  const secret = myTiles(stage)[1];
  if (secret === undefined) return null;
  const interest = h("b", tile(stage, secret), stage.catalog.interests[secret].name);
  return h("p.jalan-secret", rich("Your secret: {interest}", { interest }));
}

/** @param {import("./stage.js").Stage} stage @param {import("/static/shared/dom.js").Child} planButton */
function heading(stage, planButton) {
  const { view } = stage;
  const settled = view.phase === "reveal" ? "decision" : view.phase;
  const now = settled in PHASES && !view.called ? settled : "discussion";
  const step = (/** @type {[string, string]} */ [phase, words]) =>
    h("li", { "aria-current": phase === now ? "step" : null }, words);
  return h(
    "header.jalan-heading",
    h("h2", msg("Round {round} of {rounds}", { round: view.round, rounds: view.rounds })),
    h("ol", Object.entries(PHASES).map(step)),
    ownSecret(stage),
    planButton,
  );
}

/** @param {import("./types.js").GameEvent[]} events Those that the picture has reached. */
const lately = (events) =>
  h(
    "section.jalan-lately",
    h("h2.eyebrow", msg("Recent moves")),
    h(
      "ol",
      events
        .slice(-LINES_SHOWN)
        .map(({ number, say }) => h("li", { key: number }, say))
        .reverse(),
    ),
  );

/** @type {import("/static/shared/types.js").Mount} */
export function mount(root, context) {
  /** @type {Table} */
  let table;
  let lifted = 0;
  let hinted = /** @type {string | null} */ (null);
  const timeLimit = new TimeLimit(context);
  /** @type {import("./stage.js").Stage} */
  let stage;
  /** @type {ReturnType<typeof openSheet> | undefined} */
  let planSheet;
  const playback = new Playback((view, event, goal) => act(view, event, goal, numberOf(stage, "mama")), draw);
  const wholePlan = (/** @type {number[]} */ offered = []) =>
    plan(stage, stage.view, myTiles(stage), offered);
  const openPlan = () => {
    planSheet = openSheet(msg("The holiday so far"), () => wholePlan(onOffer(stage.view)));
  };
  /** @type {import("./types.js").Catalog} */
  const catalog = context.catalog;

  /** @param {number} card */
  function lift(card) {
    lifted = card;
    draw();
  }

  function draw() {
    /** @type {import("./stage.js").Picture} */
    const view = playback.picture;
    const moves = playback.busy ? [] : table.moves;
    stage = { table, context, catalog, view, moves };
    if (moves.length && table.suggested !== hinted) {
      hinted = table.suggested;
      if (hinted)
        lifted = Math.max(
          0,
          catalog.actions.findIndex(({ id }) => hinted === `place ${id}`),
        );
    }
    if (!moves.some(({ move }) => move === `place ${catalog.actions[lifted].id}`)) lifted = 0;
    timeLimit.update(table, moves.length > 0);
    // A lesson is read aloud, so it comes with a Mama or without.
    if (moves.length) context.teach(view.phase, LESSONS[view.phase]);
    sound(playback.takeNewEvents());
    const result = view.phase === "over" && table.result;
    const skip = playback.busy && (table.moves.length || table.result) ? () => playback.skip() : null;
    const play = h(
      ".jalan-play",
      {
        class: { over: result, three: onOffer(view).length > 2 },
        style: { "--players": view.players.length },
      },
      result
        ? finale(stage, result, planButton(openPlan))
        : [
            h(".jalan-offer", heading(stage, planButton(openPlan)), players(stage), destinations(stage)),
            calls(stage),
            heldUp(stage),
          ],
      h(
        ".jalan-side",
        { tabindex: 0, role: "group", "aria-label": msg("The holiday so far") },
        wholePlan(),
        !result && lately(view.events),
      ),
    );
    const asking = result
      ? { question: msg("Game over"), answers: context.afterGame }
      : dock(stage, { lifted, lift, timeLimit }, playback.busy);
    const frame = {
      play,
      news: news(stage, lifted),
      ...asking,
      asked: moves.length > 0,
      busy: playback.busy,
      skip,
    };
    root.classList.add("jalan");
    glide(root, () => drawFrame(root, context, frame));
    planSheet?.draw();
  }

  const wake = () => table && draw();
  document.addEventListener("visibilitychange", wake);
  return {
    update(latest) {
      table = forTheRoom(latest, context);
      playback.show(table);
    },
    unmount() {
      playback.stop();
      planSheet?.close();
      timeLimit.stop();
      document.removeEventListener("visibilitychange", wake);
    },
  };
}
