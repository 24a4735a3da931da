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
    msg("Shuffle each deck. Each player takes a board, eight markers, six day tiles and a Starting Train."),
    msg(
      "One player deals their six Favorable Condition tiles to the days at random. The others copy that order.",
    ),
  ],
  [msg("The rounds (everyone plays at once)"), ...figures.rounds.map((_, at) => roundInWords(at + 1, false))],
  [
    msg("Planning"),
    msg("A day holds three cards. Put a card above, between or below the others. It cannot be moved later."),
    msg(
      "To go for a walk, discard a card, place the top card of either deck face down, and take a Research token.",
    ),
    msg("Before you pass, you may spend a Research token to draw three cards and discard any three."),
    msg(
      "When a day gets its third card, count the icons that match its tile. For 1, move your mood one step right. For 2, take two Research tokens or a Wild token. For 3, take a Luxury Train or an Extra Walk. You may take a smaller bonus instead.",
    ),
  ],
  [
    msg("The trip"),
    msg(
      "Choose a city for each yellow card. Each change of city needs a train: the Starting Train is free, a Luxury Train gives 2 points and a calm icon, and a Regular Train costs 2 points.",
    ),
    msg(
      "Starting with Monday's top card, score each card and move your tracks. When your mood is three steps to one side, advance stress or happiness and put the mood back in the middle.",
    ),
    msg("When you reach a walk, look at it and play either side."),
    msg(
      "A day's bottom card scores its highlight if your trip so far meets the requirement. Before a highlight, or after Saturday, you may spend a Wild token to move an Experience Track one space.",
    ),
    msg(
      "“No” and “at most” ignore Wild tokens and Luxury Trains. “Today” counts only the icons printed on that day's cards.",
    ),
  ],
  [
    msg("The score"),
    msg("Add up the days, mood, Experience Tracks and trains. Each unused Research token is worth 1 point."),
    msg("Happiness scores {happiness} points, and stress scores {stress}.", {
      happiness: scale(figures.happiness),
      stress: scale(figures.stress),
    }),
    msg("On each Experience Track, {steps}.", {
      steps: commas(
        figures.experience.map(([space, worth]) =>
          msg("{space} icons score {worth}", { worth: figure(worth), space }),
        ),
      ),
    }),
  ],
];
