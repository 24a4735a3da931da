// The table of Let's Go! To Japan. It keeps only what the player has tapped; all else comes from the view.
import { h, render } from "/static/shared/dom.js";
import { glide } from "/static/shared/glide.js";
import { toast } from "/static/shared/notices.js";
import { avatar } from "/static/shared/parts.js";
import { dock, showWeek } from "./dock.js";
import { otherWeeks, status, supply } from "./others.js";
import { Story } from "./story.js";
import { ownBoard, roundTracker } from "./tracks.js";
import { planned, travelled, weekOf } from "./week.js";

/** @import { Desk } from "./types.js" */

const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [1000, 15_000];

/** @param {Desk} desk */
function planning(desk) {
  const { view, table, picked } = desk;
  const seat = table.seat ?? 0;
  const trip = view.you?.trip;
  const columns = trip
    ? travelled(desk, trip, table.moves.length ? trip.asking : undefined)
    : planned(desk, view.seats[seat].week, table.seat !== null);
  const watched =
    table.seat === null &&
    h("header.row", avatar(table, seat), h("h2", table.names[seat]), status(desk, seat));
  return [
    h(
      ".japan-table",
      h(
        ".japan-main",
        roundTracker(desk),
        watched || h("h2.visually-hidden", "Your week"),
        weekOf(desk, columns, { placing: view.you?.walk ? "walk" : picked.card, glides: true }),
      ),
      h(".japan-side", ownBoard(desk), otherWeeks(desk), supply(desk)),
    ),
    dock(desk),
  ];
}

/** @type {import("/static/shared/types.js").Mount} */
export function mount(root, context) {
  /** @type {Story | null} */
  let story = null;
  let [number, choosing, retry] = [-1, false, 0];
  let summed = /** @type {string | null} */ (null);

  /** @type {Desk} */
  const desk = /** @type {any} */ ({
    context,
    cards: context.catalog.cards,
    sums: null,
    picked: { card: null, research: false },
    draw: () => glide(root, () => render(root, story ? story.draw() : planning(desk))),
    play: (/** @type {string} */ move) => choosing || context.play(move),
    bestForMe,
  });

  /** Answer this kind of question, or all of them. A walk that turns up is news, so the server is asked again.
   * @param {boolean} toTheEnd */
  async function bestForMe(toTheEnd) {
    if (choosing) return;
    choosing = true;
    try {
      do {
        const best = /** @type {string[] | undefined} */ ((await context.preview())?.best);
        if (!best) return toast("The best choice could not be worked out just now. Try again.");
        for (const move of best) {
          if (!(await context.play(move))) return;
          if (move.startsWith("face") || desk.view.you?.step === "face") break;
        }
      } while (toTheEnd && desk.view.you?.trip && !["done", "agent"].includes(desk.view.you.step));
    } finally {
      choosing = false;
    }
  }

  /** Others' moves change no sums, so they are fetched once for each position of the player's own.
   * @param {string | null} position Null when none are wanted. */
  function wantSums(position) {
    if (position === summed) return;
    summed = position;
    clearTimeout(retry);
    if (position) fetchSums(position, FIRST_RETRY_MS);
  }

  /** @param {string} position @param {number} pause */
  async function fetchSums(position, pause) {
    const sums = await context.preview();
    if (position !== summed) return;
    if (sums?.slots) {
      desk.sums = sums;
      desk.draw();
    } else {
      clearTimeout(retry);
      retry = setTimeout(() => fetchSums(position, Math.min(2 * pause, LONGEST_RETRY_MS)), pause);
    }
  }

  return {
    update(table) {
      const { view, suggested } = table;
      const newHint = suggested && suggested !== desk.table?.suggested;
      const newRound = view.round !== desk.view?.round;
      Object.assign(desk, { table, view });
      if (table.number !== number || newRound) {
        number = table.number;
        desk.picked = { card: null, research: false };
        if (view.you?.walk || view.you?.trip) showWeek();
        // The last sums stay until the new ones come, so that the tracks step and do not flicker.
        if (desk.sums) desk.sums = { ...desk.sums, slots: {} };
      }
      if (newHint) {
        const [verb, id] = suggested.split(" ");
        desk.picked = {
          card: view.you.hand.includes(id) && verb !== "give" ? id : null,
          research: verb === "research",
        };
      }
      if (view.phase !== "over") {
        story?.stop();
        story = null;
      } else if (!story) {
        story = new Story(desk);
        scrollTo(0, 0);
      }
      const summing = table.sums && view.phase === "planning" && view.you && !context.replaying;
      if (!summing) desk.sums = null;
      wantSums(summing ? `${view.round} ${number}` : null);
      desk.draw();
    },
    unmount() {
      story?.stop();
      wantSums(null);
    },
  };
}
