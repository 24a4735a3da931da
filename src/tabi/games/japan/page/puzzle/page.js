// A puzzle: place the last few cards of a week for the highest total.
import { h, render } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { topBar } from "/static/shared/parts.js";
import { oneAtATime } from "/static/shared/requests.js";
import { shareText } from "/static/shared/share.js";
import { openSheet } from "/static/shared/sheet.js";
import { keepDrawn, stored } from "/static/shared/store.js";
import { msg, msgAs, plural, sentences } from "/static/shared/words.js";
import { dayName, figures } from "../figures.js";
import { held, reading } from "../hand.js";
import { scorepad } from "../scorepad.js";
import { askTool } from "../tool-page.js";
import { moodTrack, tokenRow, trackStrip } from "../tracks.js";
import { planned, travelled, weekOf } from "../week.js";
import { anotherId, chosen, GRADES, hasTried, keepProgress, progressOf } from "./choice.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { ScoredTry, ShownPuzzle } from "../types.js" */

/** @param {Child} words @param {() => unknown} onclick */
const button = (words, onclick, primary = false) =>
  h("button.button", { type: "button", class: { primary }, "data-once": true, onclick }, words);

function openMore() {
  const about = msg(
    "Place every card in the free slots, for the highest total. There are no walks and no research. Tabi takes the best Day Bonuses, trains and Wild tokens for you. The best total has been proven by trying every choice.",
  );
  const grade = (/** @type {[string, string]} */ [name, words]) =>
    button(words, () => {
      history.replaceState(null, "", `#${anotherId(name)}`);
      location.reload();
    });
  openSheet(msg("More puzzles"), () =>
    h(".stack", h("p", about), h(".row", Object.entries(GRADES).map(grade))),
  );
}

/** @param {HTMLElement} root */
export async function showPuzzle(root) {
  addEventListener("hashchange", () => location.reload());
  const { id, title, asked } = chosen();
  document.title = msg("{title} · Tabi", { title });
  /** @type {ShownPuzzle} */
  const puzzle = await askTool("puzzle", asked);
  const now = stored({
    /** The week before each card was placed, and lastly as it is. */
    weeks: [puzzle.week],
    picked: /** @type {string | null} */ (null),
    scored: /** @type {ScoredTry | null} */ (null),
    progress: progressOf(id),
  });
  const week = () => now.weeks[now.weeks.length - 1];
  const hand = () => puzzle.hand.filter((card) => !week().flat().includes(card));

  /** @param {import("./choice.js").Progress} progress */
  function note(progress) {
    now.progress = progress;
    keepProgress(id, progress);
  }

  async function check() {
    now.scored = await askTool("puzzle_try", { ...asked, week: week() });
    // Another tab may have got further.
    const before = progressOf(id);
    const end = now.scored?.total === puzzle.solution.total ? "solved" : null;
    note(before.end ? before : { tries: before.tries + 1, end });
  }

  const slots = () =>
    week().flatMap((cards, day) =>
      now.picked && cards.length < figures.cards_a_day
        ? Array.from({ length: cards.length + 1 }, (_, at) => {
            const values = { card: puzzle.cards[`${now.picked}`].name, day: dayName(day), n: at + 1 };
            const label =
              at === cards.length
                ? msg("Put {card} on {day}, as its highlight", values)
                : msg("Put {card} on {day}, in position {n}", values);
            return { move: `place ${now.picked} ${figures.days[day].code} ${at + 1}`, label, day, at };
          })
        : [],
    );

  /** @param {string} move */
  function place(move) {
    const slot = slots().find((each) => each.move === move);
    if (!slot) return;
    const after = week().map((cards, day) =>
      day === slot.day ? cards.toSpliced(slot.at, 0, `${now.picked}`) : cards,
    );
    Object.assign(now, { weeks: [...now.weeks, after], picked: null });
  }

  function itinerary() {
    const stage = /** @type {any} */ ({
      cards: puzzle.cards,
      table: { moves: slots() },
      view: { conditions: puzzle.conditions, you: { matches: puzzle.matches } },
      play: place,
    });
    const shown = now.progress.end ? puzzle.solution : now.scored;
    const columns = shown ? travelled(stage, shown.trip) : planned(stage, week(), false);
    for (const card of columns.flatMap(({ placed }) => placed)) card.now = puzzle.hand.includes(card.key);
    const tracks = shown?.trip ?? puzzle.tracks;
    return h(
      ".japan-main",
      h(
        ".puzzle-tracks",
        h(".japan-strip", trackStrip(tracks), moodTrack(tracks)),
        !shown && tokenRow(puzzle.tokens),
      ),
      h("h2.visually-hidden", msg("Your itinerary")),
      weekOf(stage, columns, { placing: now.picked }),
    );
  }

  /** @param {ScoredTry} scored */
  function details({ trip, bonuses }) {
    const pad = scorepad([{ name: msg("Points"), pad: trip.scorepad, won: false }]);
    const open = () => openSheet(msg("Scorepad"), () => h(".stack", h("p", sentences(...bonuses)), pad));
    return button(msg("Scorepad"), open);
  }

  function placing() {
    const card = (/** @type {string} */ name) =>
      held(puzzle.cards[name], {
        key: name,
        "data-card": name,
        class: { picked: name === now.picked },
        "aria-pressed": name === now.picked,
        onclick: () => (now.picked = name === now.picked ? null : name),
      });
    const undo = () => Object.assign(now, { weeks: now.weeks.slice(0, -1), picked: null });
    const left = hand().length;
    const isNew = !hasTried() && !now.picked && now.weeks.length === 1;
    const prompt = now.picked
      ? msg("Tap a slot for this card")
      : left
        ? plural(left, "Place {n} card for the highest total", "Place {n} cards for the highest total")
        : msg("Is this the highest total?");
    return [
      h(
        ".puzzle-ask",
        h("p.prompt", prompt),
        now.weeks.length > 1 && button([icon("undo"), msg("Undo")], undo),
      ),
      isNew &&
        h(
          "p.puzzle-reason",
          msg(
            "Tap a card, then a slot. Your total stays hidden until you check it. Tabi uses your Day Bonuses and Wild tokens in the best way.",
          ),
        ),
      now.picked && reading(puzzle.cards[now.picked]),
      left
        ? h(".japan-hand", hand().map(card))
        : button(msg("Check my total"), () => oneAtATime(check), true),
    ];
  }

  /** @param {ScoredTry} scored */
  function missed(scored) {
    const words = plural(
      puzzle.solution.total - scored.total,
      "You scored {total}. The best total is {n} point higher.",
      "You scored {total}. The best total is {n} points higher.",
      { total: scored.total },
    );
    return [
      h("p.prompt", { role: "status" }, words),
      h(
        ".row",
        details(scored),
        button(msg("Show the solution"), () => note({ ...progressOf(id), end: "shown" })),
        button(msg("Try again"), () => Object.assign(now, { weeks: [puzzle.week], scored: null }), true),
      ),
    ];
  }

  function ended() {
    const { tries, end } = now.progress;
    const result =
      end === "solved"
        ? plural(tries, "Solved in {n} try", "Solved in {n} tries")
        : plural(tries, "Not solved in {n} try", "Not solved in {n} tries");
    const link = `${location.href.split("#")[0]}#${id}`;
    const share = () => shareText(msg("Tabi: {title}. {result}. {link}", { title, result, link }));
    return [
      h(
        "p.prompt",
        { role: "status" },
        msg("{result}. The best total is {n}.", { result, n: puzzle.solution.total }),
      ),
      h("p.puzzle-reason", sentences(puzzle.reason, ...puzzle.solution.bonuses)),
      h(
        "ul.visually-hidden",
        puzzle.steps.map((step) => h("li", step)),
      ),
      h(
        ".row",
        details(puzzle.solution),
        button([icon("share"), msgAs("a link", "Share")], share),
        button(msg("Another puzzle"), openMore, true),
      ),
    ];
  }

  keepDrawn(() =>
    render(
      root,
      topBar(
        h("h1", title),
        h("button.button.quiet", { "aria-label": msg("More puzzles"), onclick: openMore }, icon("menu")),
      ),
      h(
        "main",
        itinerary(),
        h("section.dock", now.progress.end ? ended() : now.scored ? missed(now.scored) : placing()),
      ),
    ),
  );
}
