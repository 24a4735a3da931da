// What to draw, play and pass in each round of the physical game.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { toggle } from "/static/shared/parts.js";
import { openSheet } from "/static/shared/sheet.js";
import { recall, remember } from "/static/shared/storage.js";
import { stored } from "/static/shared/store.js";
import { msg, msgAs, plural } from "/static/shared/words.js";
import { figures } from "../figures.js";
import { rulesInBrief } from "../print-rules.js";

const STORE = "japan.round";
const now = stored(recall(STORE, { round: 1, solo: false }));

/** @param {Partial<typeof now>} change */
export const setRound = (change) => remember(STORE, { ...Object.assign(now, change) });

function draw() {
  const n = figures.rounds[now.round - 1].fresh;
  if (n) return msg("{n} from Tokyo and {n} from Kyoto", { n });
  const stack = now.solo ? msg("Your whole draw pile") : msg("All the cards that were passed to you");
  return now.round === figures.rounds.length
    ? msg("{cards}, and 1 from either deck", { cards: stack })
    : stack;
}

/** @param {number} n */
function pass(n) {
  const isLast = now.round === figures.rounds.length;
  if (now.solo && isLast) return msg("{n} to the travel agent", { n });
  if (now.solo)
    return msg(
      "{n} to the travel agent. For each, put the top card of the same city's deck on your draw pile",
      { n },
    );
  if (isLast) return msg("None. Discard your last card");
  return now.round <= figures.rounds_passing_left
    ? [icon("left"), msg("{n} to the left", { n })]
    : [msg("{n} to the right", { n }), icon("right")];
}

const openRules = () =>
  openSheet(
    msg("The rules in brief"),
    () =>
      h(
        ".prose",
        rulesInBrief().map(([title, ...lines]) => [h("h3", title), lines.map((line) => h("p", line))]),
      ),
    { class: "wide" },
  );

/** @param {() => void} score Shows the scorepad. */
export function roundTracker(score) {
  const [{ round }, { rounds }] = [now, figures];
  const { play } = rounds[round - 1];
  const step = (/** @type {number} */ by) => () => setRound({ round: round + by });
  return h(
    "section.wide.scorer-round",
    h(
      ".panel.stack",
      { "aria-live": "polite" },
      h("h2", msg("Round {round} of {rounds}", { round, rounds: rounds.length })),
      h(
        "dl",
        [h("dt", msgAs("a step of a round", "Draw")), h("dd", draw())],
        [h("dt", msgAs("a step of a round", "Play")), h("dd", plural(play, "{n} card", "{n} cards"))],
        [h("dt", msgAs("a step of a round", "Pass")), h("dd", pass(play))],
      ),
    ),
    h(
      ".row",
      h("button.button", { type: "button", disabled: round === 1, onclick: step(-1) }, msg("Previous round")),
      round < rounds.length
        ? h("button.button.primary", { type: "button", onclick: step(1) }, msg("Next round"))
        : h("button.button.primary", { type: "button", onclick: score }, msg("Score the trip")),
    ),
    h(
      ".row",
      h("button.button", { type: "button", onclick: openRules }, icon("rules"), msg("The rules in brief")),
    ),
    toggle(msg("Solo game"), "", now.solo, (solo) => setRound({ solo })),
  );
}
