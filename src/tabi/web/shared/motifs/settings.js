// What lies behind and beneath a scene.
import { at, box, burst, each, oval, pill, roof, steps } from "./pen.js";

/** @import { Stroke } from "./pen.js" */

const WALL = box(-110, -90, 220, 90);
/** A wood in two rows. @type {(back: string, front: string) => Stroke[]} */
const wood = (back, front) => [
  [back, each(steps(-90, 10, 20), (x, n) => oval(x, -24 - (n % 3) * 6, 15, 13)) + box(-100, -24, 200, 24)],
  [front, each(steps(-84, 8, 24), (x, n) => oval(x, -17 - (n % 2) * 5, 13, 9))],
  ["wood", each(steps(-84, 8, 24), (x) => `M${x} 0v-14m0 6l5-6`), 1.6],
];
/** One stroke for each ink, in turn. @type {(inks: string[], draw: (n: number) => string) => Stroke[]} */
const inTurn = (inks, draw) => inks.map((ink, n) => [ink, draw(n)]);

/** What stands on the horizon, or is the wall of a room. @type {Record<string, Stroke[]>} */
export const FAR = {
  volcano: [
    ["far", "M-70 0C-38-12-22-32-9-52H9C22-32 38-12 70 0z"],
    ["white", "M-9-52H9Q14-44 20-36L12-39 8-33 2-39-4-33-9-39-19-37Q-14-44-9-52z"],
  ],
  crater: [
    ["white", oval(2, -46, 7, 4) + oval(10, -52, 10, 5) + oval(24, -57, 13, 5)],
    ["far", "M-70 0C-40-10-24-26-13-42L-4-39 4-41 13-42C24-26 40-10 70 0z"],
    ["haze", "M-7-38L-22-6M1-38L0-8M8-39L24-8", 1.6],
  ],
  mountain: [
    ["haze", "M-80 0L-44-34-28-22 20-30 42-42 84 0z"],
    ["far", "M-56 0L-20-36-12-32 2-52 18-32 26-36 60 0z"],
    ["haze", "M2-52L-2-34 6-26 0-10 22-28 18-32z"],
  ],
  city: [
    ["haze", each([-72, -48, -20, 8, 36, 58], (x, at) => box(x, -30 - ((at * 13) % 22), 17, 60))],
    ["far", each([-80, -58, -34, -8, 20, 44, 68], (x, at) => box(x, -18 - ((at * 17) % 24), 18, 60))],
    [
      "gold",
      each(
        [-76, -54, -48, -30, -4, 2, 24, 30, 48, 72],
        (x, at) => box(x, -14, 3, 3) + box(x, -7 - (at % 3) * 7, 3, 3),
      ),
    ],
  ],
  jungle: [
    ["bronze", each([-72, -46, -18, 12, 40, 68], (x, at) => oval(x, -18 - (at % 2) * 9, 19, 21))],
    ["deep", each([-84, -58, -30, 0, 28, 56, 82], (x, at) => oval(x, -4 - (at % 3) * 4, 17, 16))],
  ],
  terrace: inTurn(
    ["deep", "leaf", "deep", "thatch", "deep", "leaf", "deep", "sky-water", "leaf"],
    (n) => `M-96 0V${-14 - (8 - n) * 2}Q-60 ${n * 6 - 62} -10 ${n * 5 - 46}T96 ${n * 3 - 30}V0z`,
  ),
  waterfall: [
    ["deep", "M-60 0L-52-40-30-54 34-56 52-38 62 0z"],
    ["sky-water", "M-11-55H11L15 0H-15z"],
    ["white", "M-6-52V-22M1-44V-8M7-53V-28M-9-18V-4", 1.6],
    ["white", oval(-12, 0, 9, 4) + oval(3, -1, 10, 5) + oval(15, 0, 7, 3)],
  ],
  island: [
    ["far", "M22 0Q30-24 44-22T68 0zM-74 0Q-66-16-56-14T-42 0z"],
    ["deep", "M-38 0Q-30-38-8-36T26 0z"],
    ["cream", "M-44 1Q-6-6 32 1z"],
  ],
  fireworks: [
    ["gold", burst(-38, -40, 17), 1.6],
    ["pink", burst(4, -48, 13), 1.6],
    ["red", burst(42, -36, 19), 1.6],
  ],
  cedars: [
    ["bronze", each(steps(-96, 9, 24), (x) => `M${x - 13} 0L${x}-66 ${x + 13} 0z`)],
    [
      "deep",
      each(
        steps(-108, 10, 24),
        (x, n) => `M${x - 12} 0l7-20h-5l7-17h-4l7-${14 + (n % 3) * 5} 7 ${14 + (n % 3) * 5}h-4l7 17h-5l7 20z`,
      ),
    ],
  ],
  karst: [
    ["water", box(-100, -34, 200, 36)],
    ...[
      [-56, -31, 0.5],
      [-8, -32, 0.6],
      [40, -31, 0.45],
      [62, -20, 0.75],
      [-34, -16, 0.9],
      [18, -8, 1.2],
      [-58, -1, 0.8],
    ].flatMap(([x, y, size]) =>
      at(
        [
          ["sky-water", oval(0, 0, 20, 4)],
          ["grey", "M-11 0l-3-7h28L11 0z"],
          ["deep", "M-15-5C-13-30 9-28 15-5z"],
          ["leaf", "M-10-12Q-4-25 5-18Q-4-18-10-12z"],
        ],
        x,
        y,
        size,
      ),
    ),
  ],
  cliff: [
    ["fawn", "M-100 4V-32H14l4 9-5 8 12 19z"],
    ["wood", "M-60-24h26M-20-18H6M-70-10h30M-16-7h26", 1],
    ["deep", "M-100-28V-36H12q6 3 3 8z"],
    ["brick", box(-11, -50, 10, 14) + box(-38, -40, 46, 4)],
    ...at([["ink", roof(0, 14, 6) + roof(-7, 11, 6) + roof(-14, 8, 7)]], -6, -43),
  ],
  daimonji: [
    ["navy", "M-90 0Q-40-64 0-62T90 0z"],
    ["orange", "M-20-38H20M0-52Q0-26-22-12M0-36Q6-20 22-12", 5],
    ["gold", "M-20-38H20M0-52Q0-26-22-12M0-36Q6-20 22-12", 2],
  ],
  viaduct: [
    ["brick", box(-110, -40, 220, 40)],
    ["ink", each(steps(-104, 7, 32), (x) => `M${x} 0v-20a12 12 0 0 1 24 0V0z`)],
    ["grey", pill(-70, -57, 66, 16, 3) + pill(-2, -57, 66, 16, 3)],
    ["leaf", box(-70, -46, 134, 2.5)],
    ["navy", each(steps(-64, 10, 13), (x) => box(x, -54, 7, 6))],
  ],
  gallery: [
    ["cream", box(-110, -90, 220, 90)],
    ["sky-water", "M-46 0V-36a46 40 0 0 1 92 0V0z"],
    [
      "white",
      "M-46 0V-36a46 40 0 0 1 92 0V0M-30 0V-26a30 26 0 0 1 60 0V0M-14 0V-16a14 12 0 0 1 28 0V0M0-76V-28",
      2,
    ],
    ["red", "M-110-46l64 14v8l-64-8z"],
    ["bronze", "M110-46l-64 14v8l64-8z"],
    ["wood", "M-100-26l22 3V0h-22zM-72-22l20 3V0h-20zM100-26l-22 3V0h22zM72-22l-20 3V0h20z"],
  ],
  room: [
    ["sky", WALL],
    ["white", box(38, -68, 32, 32)],
    ["sky-water", box(40, -66, 13, 28) + box(55, -66, 13, 28)],
    ["haze", box(42, -52, 6, 14) + box(58, -57, 7, 19)],
    ["far", box(34, -70, 5, 37) + box(69, -70, 5, 37)],
    ["cream", box(-110, -6, 220, 6)],
  ],
  shoji: [
    ["cream", WALL],
    [
      "thatch",
      each(steps(-108, 19, 12), (x) => `M${x}-90V0`) + each(steps(-72, 5, 16), (y) => `M-110 ${y}h220`),
      0.7,
    ],
    ["fawn", `${each([-60, 60], (x) => `M${x}-90V0`)}M-110-2h220`, 2.6],
  ],
  shelves: [
    ["sky", WALL],
    ...inTurn(["cream", "haze"], (n) =>
      each([-56, -32, -8], (y, row) =>
        each(steps(-108 + ((n + row) % 2) * 11, 10, 22), (x) => box(x, y - 11 - n * 3, 8, 11 + n * 3)),
      ),
    ),
    ["far", "M-110-55h220M-110-31h220M-110-7h220", 2],
  ],
  curtain: [
    ["ink", box(-110, -90, 220, 90)],
    ["orange", each(steps(-108, 6, 39), (x) => box(x, -90, 13, 90))],
    ["deep", each(steps(-95, 6, 39), (x) => box(x, -90, 13, 90))],
  ],
  tea: inTurn(["leaf", "deep", "leaf", "deep", "leaf", "deep", "leaf", "deep", "leaf"], (n) => {
    const drop = n * 5 + (n % 2) * 2;
    return `M${drop * 1.6 - 110} 0Q0 ${drop * 2 - 96} ${110 - drop * 1.6} 0z`;
  }),
  falls: [
    ["deep", "M-96 0V-50Q0-72 96-50V0z"],
    [
      "sky-water",
      each(
        steps(-62, 11, 12),
        (x, n) =>
          `M${x} ${Math.abs(x) / 9 - 53}h${4 + (n % 3) * 2}l2 ${53 - Math.abs(x) / 9}h-${8 + (n % 3) * 2}z`,
      ),
    ],
    ["white", each(steps(-60, 11, 12), (x, n) => `M${x} ${-44 + (n % 3) * 6}v22`), 1],
    ["leaf", each(steps(-80, 11, 16), (x) => oval(x, Math.abs(x) / 9 - 58, 10, 5))],
    ["white", each(steps(-60, 11, 12), (x, n) => oval(x, -2, 9, 4 + (n % 2) * 2))],
  ],
  caldera: [
    ["far", "M-96 0V-30L-60-44-40-38-20-42 30-40 54-60 96-26V0z"],
    ["haze", "M54-60L46-36l14 6z"],
    ["water", oval(0, -17, 62, 13)],
    ["sky-water", "M-40-18h18M-10-11h20", 1.2],
    ["wood", "M4-18L20-34h7L44-18z"],
    ["white", oval(24, -38, 4, 3) + oval(19, -44, 6, 3.5)],
  ],
  crag: [
    ["orange", "M-4-48l-10-14 11 6 3-12 4 12 11-7-9 15z"],
    ["brick", "M-70 0l12-20 12 2 10-16 10 4 14-20 8 3 12-3 10 20 12-3 10 15 14-2L68 0z"],
    ["gold", "M-3-46l-5 14 4 8M5-46l6 12", 2.4],
  ],
  town: [
    ["cream", each(steps(-96, 6, 32), (x, n) => box(x, -34 - (n % 3) * 5, 32, 46))],
    [
      "far",
      each(
        steps(-96, 6, 32),
        (x, n) => `M${x - 2} ${-33 - (n % 3) * 5}l5-7h25l5 7z${box(x + 4, -13, 23, 13)}`,
      ),
    ],
    ["haze", each(steps(-96, 6, 32), (x) => box(x + 5, -30, 8, 7) + box(x + 18, -30, 8, 7))],
    ...inTurn(["pink", "bronze", "gold"], (n) => each([-96, 0], (x) => box(x + n * 32 + 1, -19, 29, 6))),
  ],
  alley: [
    ["ink", "M-96 0V-84L-22-40V0zM96 0V-84L22-40V0z"],
    ["fawn", each([-1, 1], (s) => `M${76 * s}-2v-34l${-16 * s} 5V-2zM${52 * s}-2v-26l${-12 * s} 4V-2z`)],
    ["wood", "M-90-66Q0-44 90-66", 0.8],
    ["orange", each(steps(-72, 9, 18), (x) => oval(x, -51 - (x * x) / 740, 3.4, 4.4))],
  ],
  signs: [
    ["far", each(steps(-96, 7, 28), (x, n) => box(x, -56 - (n % 3) * 8, 28, 80))],
    ["haze", each(steps(-95, 7, 28), (x) => box(x, -12, 24, 8) + box(x + 11, -22, 13, 5))],
    ...inTurn(["pink", "gold", "sky-water"], (n) =>
      each(steps(-94, 7, 28), (x, k) =>
        (n + k) % 3 ? box(x + 10, -63 + ((n + k) % 3) * 11, 12, 7) : box(x, -53, 7, 26),
      ),
    ),
    ["far", each(steps(-92, 7, 28), (x) => `M${x}-49h3m-3 5l3 2m-3 4h3v3m-3 4h3`), 1],
  ],
  avenue: wood("blush", "pink"),
  autumn: wood("orange", "red"),
  grove: [
    ["bronze", WALL],
    ["deep", each(steps(-90, 19, 10), (x) => `M${x} 0V-90`), 3],
    ["leaf", each(steps(-85, 12, 16), (x, n) => `M${x} 0v-${14 + (n % 3) * 5}m0-3v-20m0-3v-20m0-3v-30`), 2.4],
  ],
  wall: [
    ["deep", each(steps(-84, 7, 28), (x, n) => oval(x, -28, 18, 12 + (n % 2) * 7))],
    ["fawn", box(-110, -22, 220, 22)],
    ["ink", box(-110, -28, 220, 6)],
  ],
  stadium: [
    ["stone", "M-62-30V-56M62-30V-56", 2],
    ["white", box(-72, -62, 20, 9) + box(52, -62, 20, 9)],
    ["navy", "M-96 0V-38Q0-20 96-38V0z"],
    ...inTurn(["pink", "sky-water", "gold"], (n) =>
      each(steps(-88 + n * 4, 16, 12), (x) => oval(x, -10 - n * 6, 2.4)),
    ),
    ["deep", box(-96, -6, 192, 6)],
  ],
  hall: [
    ["navy", WALL],
    ["wood", each(steps(-75, 4, 48), (x) => box(x, -90, 6, 90)) + box(-110, -68, 220, 5)],
  ],
  stage: [
    ["gold", WALL],
    ["navy", "M-110-90H-40Q-44-40-66-24L-62 0H-110zM110-90H40Q44-40 66-24L62 0H110z"],
    ["blush", each(steps(-88, 17, 11), (x, n) => oval(x, -74, 7, 7 + (n % 2) * 5))],
  ],
  backdrop: [
    ["white", WALL],
    [
      "sky-water",
      each(steps(-80, 5, 16), (y, row) =>
        each(steps(-110 + (row % 2) * 22, 5, 44), (x) => box(x, y, 22, 16)),
      ),
    ],
  ],
  mural: [
    ["white", WALL],
    ["sky-water", `${each(steps(-100, 21, 10), (x) => `M${x}-90V0`)}M-110-10h220M-110-20h220`, 0.8],
    ["blue", box(-66, -72, 132, 46)],
    ["navy", "M-56-26Q-20-40-7-66H7Q20-40 56-26z"],
    ["white", "M-7-66H7l8 13-8-3-7 5-7-5-8 3z"],
  ],
};

/** What covers the ground. Its origin is the bottom of the picture. @type {Record<string, Stroke[]>} */
export const GROUND = {
  lake: [
    ["water", box(-80, -24, 160, 24)],
    ["sky-water", "M-66-17h22M-30-8h18M30-18h26M48-7h20M-72-6h12M4-4h14", 1.5],
  ],
  wave: [
    ["water", box(-80, -26, 160, 26)],
    ["navy", `M-80 0V-8${"q10-2 16-12q8-7 14 0q-6-1-6 4q2 7 16 8".repeat(4)}V0z`],
    ["white", `M-66-17${"q6-11 16-3m24 3".repeat(4)}`, 2],
  ],
  reef: [
    ["water", box(-80, -26, 160, 26)],
    ["pink", "M-58 0v-12m0 6l-6-6m6 4l6-8M52 0v-14m0 8l-7-6m7 3l6-7", 2.6],
    ["gold", `${oval(-26, -10, 5, 3)}M-22-10l5-3v6z${oval(24, -7, 4, 2.4)}M21-7l-5-3v6z`],
  ],
  stones: [
    ["cream", box(-80, -26, 160, 26)],
    ["stone", `M-80-21h160M-80-3h160${oval(-48, -12, 20, 6)}${oval(46, -12, 17, 5)}M-24-14h50M-24-9h50`, 0.7],
    ["ink", "M-58-11l4-13 8-3 7 16zM39-11l4-8 7 1 3 7z"],
  ],
  tatami: [
    ["thatch", box(-80, -24, 160, 24)],
    ["deep", "M-80-23h160M-36-23L-56 0M36-23L56 0", 1.2],
  ],
  counter: [
    ["fawn", box(-80, -24, 160, 24)],
    ["wood", box(-80, -6, 160, 6)],
  ],
  cobbles: [
    ["stone", box(-80, -24, 160, 24)],
    [
      "grey",
      each([-22, -14, -6], (y, row) => each(steps(-84 + row * 5, 12, 15), (x) => pill(x, y, 13, 6, 2))),
    ],
  ],
  crossing: [
    ["stone", box(-80, -24, 160, 24)],
    ["white", each(steps(-72, 9, 17), (x) => `M${x}-21h9l${x / 5} 19h-11z`)],
  ],
  moss: [
    ["deep", box(-80, -26, 160, 26)],
    ["leaf", each(steps(-70, 6, 28), (x, n) => oval(x, -20 + (n % 2) * 12, 17, 6))],
  ],
  sand: [["grey", box(-80, -24, 160, 24)]],
  paving: [
    ["grey", box(-80, -24, 160, 24)],
    ["stone", "M-80-23h160M-80-6h160M-50-6l-4 6M0-6V0M50-6l4 6", 0.7],
  ],
  boards: [
    ["thatch", box(-80, -24, 160, 24)],
    ["fawn", "M-80-23h160M-80-16h160M-80-7h160M-40-16v9M30-23v7M50-7V0", 0.6],
  ],
  shore: [
    ["water", box(-80, -32, 160, 22)],
    ["sky-water", "M-70-26h20M-34-22h14M36-27h24M56-21h16", 1.3],
    ["ground", "M-80 0V-15Q0-23 80-15V0z"],
  ],
  rivers: [
    ["water", "M-80-14Q-20-12 0-5Q20-12 80-14v7Q40-6 26 0H-26Q-40-6-80-7z"],
    ["sky-water", "M-62-10l16 1M62-10l-16 1M-6-2H6", 1.2],
  ],
  ring: [
    ["fawn", box(-80, -24, 160, 24)],
    ["cream", oval(0, -12, 72, 9), 2.4],
  ],
  balcony: [
    ["grey", box(-80, -24, 160, 24)],
    ["white", `M-80-48H80${each(steps(-72, 13, 12), (x) => `M${x}-48v24`)}`, 2.4],
  ],
};
