// The table of Let's Go! To Japan. It keeps only what the player has tapped; all else comes from the view.
import { h, render } from "/static/shared/dom.js";
import { drawFrame } from "/static/shared/frame.js";
import { glide } from "/static/shared/glide.js";
import { avatar } from "/static/shared/parts.js";
import { openSheet } from "/static/shared/sheet.js";
import { playSound } from "/static/shared/sounds.js";
import { msg } from "/static/shared/words.js";
import { dock } from "./dock.js";
import { useFigures } from "./figures.js";
import { otherWeeks, status, supply } from "./others.js";
import { choices } from "./plan.js";
import { scoreBar } from "./scores.js";
import { Story } from "./story.js";
import { ownBoard } from "./tracks.js";
import { allWeeks } from "./tv.js";
import { planned, travelled, weekOf } from "./week.js";

/** @import { Stage } from "./stage.js" */
/** @import { Best, Preview, View } from "./types.js" */

const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [1000, 15_000];
const TRIP_QUESTIONS = ["city", "train", "face", "wild"];
const MOVES_A_CARD = /^(place|pass|give)/;

/**
 * With no card to place, a move that leaves the week and the tokens alone changes no sum.
 * @param {Stage["table"]} table @param {View} view
 */
function sumsDependOn({ seat, moves, number }, { round, seats, agent }) {
  if (seat === null || agent || moves.some(({ move }) => move.startsWith("place")))
    return `${round} ${number}`;
  return JSON.stringify([round, seat, seats[seat].week, seats[seat].tokens]);
}

/** @param {Stage} stage */
function playArea(stage) {
  const { view, table, picked } = stage;
  const seat = table.seat ?? 0;
  const trip = view.you?.trip;
  const plan = stage.isPlanning() && view.you?.step !== "face" ? stage.best?.plan : null;
  const columns = trip
    ? travelled(stage, plan ?? trip, view.you?.step === "face" ? trip.asking : undefined)
    : planned(stage, view.seats[seat].week, table.seat !== null);
  const watched =
    table.seat === null &&
    h(
      "header.row.japan-watched",
      { "data-seat": seat },
      avatar(table, seat),
      h("h2.japan-clip", table.names[seat]),
      status(stage, seat),
    );
  return h(
    ".japan-table",
    h(
      ".japan-main",
      scoreBar(stage),
      watched || h("h2.visually-hidden", msg("Your itinerary")),
      weekOf(stage, columns, { placing: view.you?.walk ? "walk" : picked.card, glides: true }),
      choices(stage),
    ),
    h(".japan-side", ownBoard(stage), otherWeeks(stage), supply(stage)),
  );
}

/** @type {import("/static/shared/types.js").Mount} */
export function mount(root, context) {
  /** @type {Story | null} */
  let story = null;
  let [number, going, retry] = [-1, false, 0];
  /** The positions for which a preview was last asked for, and last came. @type {(string | null)[]} */
  let [previewed, fetched] = [null, null];
  /** One may be open on top of another. @type {Set<import("/static/shared/sheet.js").Sheet>} */
  const sheets = new Set();
  useFigures(context.catalog);
  root.classList.add("japan");

  /** @type {Stage} */
  const stage = /** @type {any} */ ({
    context,
    cards: context.catalog.cards,
    preview: null,
    previewFailed: false,
    picked: { card: null, research: false },
    draw,
    play,
    open,
    best: null,
    changes: "",
    explained: null,
    changePlan(/** @type {string} */ changes) {
      stage.changes = changes;
      refresh();
    },
    isPlanning: () => TRIP_QUESTIONS.includes(stage.view.you?.step ?? ""),
    isCurrent: () => !going && fetched === previewed,
    go,
  });

  function paint() {
    root.classList.toggle("fitted", !story && context.screen !== "tv");
    if (story) render(root, story.draw());
    else if (context.screen === "tv") render(root, allWeeks(stage));
    else drawFrame(root, context, { play: playArea(stage), news: null, ...dock(stage) });
    for (const sheet of sheets) if (sheet.dialog.open) sheet.draw();
  }

  /** A card that was dragged is at its slot already, and must not slide there from the hand. */
  function draw() {
    if (root.querySelector(".lifted")) paint();
    else glide(root, paint);
  }

  /** @type {Stage["play"]} */
  async function play(move) {
    if (!going && (await context.play(move)) && MOVES_A_CARD.test(move)) playSound("card");
  }

  /** @type {Stage["open"]} */
  function open(title, content, kind) {
    const sheet = openSheet(title, content, { class: kind, onclose: () => sheets.delete(sheet) });
    sheets.add(sheet);
  }

  function closeSheets() {
    for (const sheet of sheets) sheet.close();
  }

  async function go() {
    if (!stage.best || !stage.isCurrent()) return;
    going = true;
    try {
      for (const move of stage.best.plan.go) if (!(await context.play(move))) break;
    } finally {
      going = false;
      refresh();
    }
  }

  /** Ask for the preview or the plan that the position needs, and draw. */
  function refresh() {
    const { table, view } = stage;
    const previewing = table.sums && view.phase === "planning" && view.you;
    const planning = stage.isPlanning() && !context.replaying;
    if (!previewing && !(planning && !stage.best)) stage.preview = null;
    if (!previewing && !planning) stage.previewFailed = false;
    if (view.phase !== "trip") Object.assign(stage, { best: null, changes: "" });
    if (previewing) wantPreview(sumsDependOn(table, view));
    else if (!going) wantPreview(planning ? `trip ${table.number} ${stage.changes}` : null);
    stage.draw();
  }

  /** Others' moves change no preview, so it is fetched once for each position of the player's own.
   * @param {string | null} position Null when none is wanted. */
  function wantPreview(position) {
    if (position === previewed) return;
    previewed = position;
    clearTimeout(retry);
    if (position) fetchPreview(position, FIRST_RETRY_MS);
  }

  /** @param {string} position @param {number} pause */
  async function fetchPreview(position, pause) {
    const askedAt = number;
    /** @type {Preview | Best | null} */
    const preview = await context.preview(stage.changes);
    if (position !== previewed) return;
    if (!preview) {
      clearTimeout(retry);
      retry = setTimeout(() => fetchPreview(position, Math.min(2 * pause, LONGEST_RETRY_MS)), pause);
      // A request that the player's own move overtook has not failed.
      if (number !== askedAt || stage.table.pending) return;
    }
    const best = preview && "plan" in preview ? preview : null;
    Object.assign(stage, { preview: best ? null : preview, best, previewFailed: !preview });
    fetched = position;
    stage.draw();
  }

  return {
    update(table) {
      const [view, suggested] = [/** @type {View} */ (table.view), table.suggested];
      const newHint = suggested && suggested !== stage.table?.suggested;
      const newRound = view.round !== stage.view?.round;
      Object.assign(stage, { table, view });
      if (table.number !== number || newRound) {
        number = table.number;
        stage.picked = { card: null, research: false };
        // The last preview stays until the new one comes, so that the tracks step and do not flicker.
        if (stage.preview) stage.preview = { ...stage.preview, slots: {}, gives: {}, gives_both: {} };
      }
      if (newHint) {
        const [verb, id] = suggested.split(" ");
        stage.picked = {
          card: view.you?.hand.includes(id) && verb !== "give" ? id : null,
          research: verb === "research",
        };
      }
      if (view.phase !== "over") {
        story?.stop();
        story = null;
        context.holdLog(0);
      } else if (!story) {
        closeSheets();
        story = new Story(stage);
        story.open();
        scrollTo(0, 0);
      } else {
        story.keepInStep();
      }
      refresh();
      if (newHint) root.querySelector(".japan-slot.suggested")?.scrollIntoView({ block: "center" });
    },
    unmount() {
      story?.stop();
      closeSheets();
      wantPreview(null);
    },
  };
}
