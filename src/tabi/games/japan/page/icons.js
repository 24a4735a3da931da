// The game's icons. Each has its own shape as well as its colour, and explains itself.
import { h } from "/static/shared/dom.js";
import { oval } from "/static/shared/motifs.js";
import { msg } from "/static/shared/words.js";
import { figures } from "./figures.js";
import { points } from "./words.js";

const DISC = oval(12, 12, 11.5);
const TILE = "M5 1h14a4 4 0 0 1 4 4v14a4 4 0 0 1-4 4H5a4 4 0 0 1-4-4V5a4 4 0 0 1 4-4z";
const DIAMOND = "M12 0l12 12-12 12L0 12z";
const LEFT = "M0 12L8 1.5h15v21H8z";
const RIGHT = "M24 12L16 1.5H1v21h15z";
const yen = (/** @type {number} */ x) => `M${x - 4} 6l4 6 4-6M${x} 12v6M${x - 3.5} 12.5h7M${x - 3.5} 15.3h7`;
const TRAIN =
  "M8 5.5h8a1.5 1.5 0 0 1 1.5 1.5v8.5h-11V7A1.5 1.5 0 0 1 8 5.5zM6.5 11h11M9.5 15.5l-2 3.5M14.5 15.5l2 3.5";
const [T, K] = ["M7.5 7.5h9M12 7.5V17.5", "M9 7v10M15.5 7L9 12.5M11.2 11l4.6 6"];
const SUN = "M12 2.5v1.5M5 5l1 1M19 5l-1 1";

/** Outline, glyph, name, meaning. @type {Record<string, [string, string, string, () => string]>} */
const ICONS = {
  temple: [
    DISC,
    "M5.5 7q6.5 2 13 0M7 11.5h10M9 8.2L8.5 18M15 8.2l.5 9.8",
    msg("Temple"),
    () => msg("Temple: an experience icon, for temples and shrines."),
  ],
  food: [
    DISC,
    "M5.5 12h13c0 4-3 6-6.5 6s-6.5-2-6.5-6zM11 9.5l4-4.5M14 9.5l4-3",
    msg("Food"),
    () => msg("Food: an experience icon, for food and drink."),
  ],
  nature: [
    DISC,
    "M7.5 16.5C5 10 10 6.5 17.5 6.5c0 7.5-3.5 12-10 10zM6 18l7-7",
    msg("Nature"),
    () => msg("Nature: an experience icon, for nature and gardens."),
  ],
  shopping: [
    DISC,
    "M7.2 9.5h9.6l.7 8h-11zM9.5 11.5V8a2.5 2.5 0 0 1 5 0v3.5",
    msg("Shopping"),
    () => msg("Shopping: an experience icon, for shops and goods."),
  ],
  unique: [
    DISC,
    "M12 5.2l2 4.4 4.7.5-3.5 3.2 1 4.7-4.2-2.4L7.8 18l1-4.7-3.5-3.2 4.7-.5z",
    msg("Unique"),
    () => msg("Unique: an experience icon, for once-in-a-lifetime activities."),
  ],
  costly: [LEFT, yen(14), msg("Costly"), () => msg("Costly: moves your mood one step towards stress.")],
  tiring: [
    LEFT,
    "M15.5 5l-5 7.5H17l-4.5 6.5",
    msg("Tiring"),
    () => msg("Tiring: moves your mood one step towards stress."),
  ],
  thrifty: [
    RIGHT,
    yen(10),
    msg("Thrifty"),
    () => msg("Thrifty: moves your mood one step towards happiness."),
  ],
  calm: [
    RIGHT,
    "M5 9.5q2.7-3 5.5 0t5.5 0M5 14.5q2.7-3 5.5 0t5.5 0",
    msg("Calm"),
    () => msg("Calm: moves your mood one step towards happiness."),
  ],
  happiness: [
    RIGHT,
    "M7.5 8v2M13 8v2M6 13.5q4.2 5 8.5 0",
    msg("Happiness"),
    () => msg("Happiness: both thrifty and calm icons match this day's Favorable Condition."),
  ],
  stress: [
    LEFT,
    "M11 8v2M16.5 8v2M9.5 17q4.2-5 8.5 0",
    msg("Stress"),
    () => msg("Stress: costs points at the end of the trip."),
  ],
  walk: [
    TILE,
    `${oval(12.5, 5.6, 0.9)}M12 9l-.7 5 3.2 2 .5 3.5M11.3 14l-2.8 5.2M8 12.5l1-2.7L12 9l2 2.7 2.5.6`,
    msg("Walk"),
    () => msg("Walk: a face-down card that stays hidden until your trip reaches it."),
  ],
  train: [TILE, TRAIN, msg("Train"), () => msg("Train: you need one each time you change city.")],
  starting: [
    TILE,
    TRAIN,
    msg("Starting Train"),
    () => msg("Starting Train: lets you change city once for free."),
  ],
  regular: [
    TILE,
    TRAIN,
    msg("Regular Train"),
    () =>
      msg("Regular Train: lets you change city, and costs {points}.", {
        points: points(-figures.train_points.regular),
      }),
  ],
  luxury: [
    DISC,
    TRAIN,
    msg("Luxury Train"),
    () =>
      msg("Luxury Train: lets you change city, and gives {points} and a calm icon.", {
        points: points(figures.train_points.luxury),
      }),
  ],
  wild: [
    DISC,
    "M12 5q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7z",
    msg("Wild token"),
    () => msg("Wild token: counts as one experience icon of your choice during the trip."),
  ],
  research: [
    TILE,
    `${oval(10.5, 10.5, 4.5)}M14 14l4.5 4.5`,
    msg("Research"),
    () =>
      msg("Research token: use it to draw three cards and discard three, or keep it to score {points}.", {
        points: points(figures.research_points),
      }),
  ],
  tokyo: [TILE, T, msg("Tokyo"), () => msg("Tokyo: this card counts as being in Tokyo.")],
  kyoto: [DISC, K, msg("Kyoto"), () => msg("Kyoto: this card counts as being in Kyoto.")],
  either: [
    DIAMOND,
    "M7 12h10M9.5 9.5L7 12l2.5 2.5M14.5 9.5L17 12l-2.5 2.5",
    msg("Either city"),
    () => msg("Either city: you choose Tokyo or Kyoto when the trip begins."),
  ],
  tokyo_day: [
    TILE,
    `M8.5 9.5h7M12 9.5V19${SUN}`,
    msg("Tokyo day"),
    () => msg("Tokyo day: a day on which every card is in Tokyo."),
  ],
  kyoto_day: [
    DISC,
    `M9.5 9v9M15 9l-5.5 5M11.5 12.5l3.8 5.5${SUN}`,
    msg("Kyoto day"),
    () => msg("Kyoto day: a day on which every card is in Kyoto."),
  ],
};

/** @param {string} name */
export const nameOf = (name) => ICONS[name][2];

/** @param {string} name @param {boolean} [silent] For an icon beside words that say the same. */
export function mark(name, silent = false) {
  const [outline, glyph, word, meaning] = ICONS[name];
  const voice = silent ? { "aria-hidden": true } : { role: "img", "aria-label": word };
  return h(
    "svg.japan-mark",
    { viewBox: "0 0 24 24", "data-mark": name, explain: meaning(), ...voice },
    h("path.outline", { d: outline }),
    h("path.glyph", { d: glyph }),
  );
}
