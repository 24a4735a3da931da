// The rules on one printed page.
import { commas, figure, msg } from "/static/shared/words.js";
import { figures } from "./figures.js";
import { roundInWords } from "./tracks.js";
import { signed } from "./words.js";

/** @param {number[]} steps */
const scale = (steps) => commas(steps.slice(1).map(signed));

/** @returns {[string, ...string[]][]} */
export const rulesInBrief = () => [
  [
    msg("Setting up"),
    msg("Shuffle each deck. Each player takes a board, its eight markers, six days and a starting train."),
    msg("One player deals their six icon tiles to the days at random, and the others copy that order."),
  ],
  [msg("The rounds, played all at once"), ...figures.rounds.map((_, at) => roundInWords(at + 1, false))],
  [
    msg("Planning"),
    msg("A day holds three cards. A card goes above, between or below the others, and never moves again."),
    msg(
      "To go for a walk, discard a card, place the top card of either deck unseen, and take a research token.",
    ),
    msg("Before you pass, you may spend a research token to draw three cards and discard any three."),
    msg(
      "With a day's third card, count the icons that match its tile. For 1, your mood steps right. For 2, take two research tokens or a wild. For 3, take a luxury train or an extra walk. You may take a lesser bonus.",
    ),
  ],
  [
    msg("The trip"),
    msg(
      "Give each yellow card a city, and put a train on each change of city: the starting train is free, a luxury one gives 2 points and one calm, and a regular one costs 2.",
    ),
    msg(
      "From the top of Monday, score each card and move your tracks. Three steps of mood to one side move stress or happiness on, and the mood returns to the middle.",
    ),
    msg("Look at a walk when you reach it, and play either side."),
    msg(
      "The bottom card of a day scores its highlight if the trip so far meets it. Before a highlight, or after Saturday, a wild moves one experience one space.",
    ),
    msg(
      "“No” and “at most” ignore wilds and luxury trains. “Today” counts only what is printed on that day's cards.",
    ),
  ],
  [
    msg("The score"),
    msg("Add the days, mood, experience and trains, and 1 for each research token left."),
    msg("Happiness scores {happiness}, and stress {stress}.", {
      happiness: scale(figures.happiness),
      stress: scale(figures.stress),
    }),
    msg("Each experience scores {steps}.", {
      steps: commas(
        figures.experience.map(([space, worth]) =>
          msg("{worth} from {space}", { worth: figure(worth), space }),
        ),
      ),
    }),
  ],
];
