// What travels on wheels or on water.
import { at, box, bust, each, oval, person, pill, roof, steps } from "./pen.js";

/** @import { Stroke } from "./pen.js" */

/** @type {(paint: string) => Stroke[]} */
const vehicle = (paint) => [
  [paint, pill(-34, -32, 68, 27, 5)],
  ["navy", each(steps(-29, 4, 15.5), (x) => box(x, -28, 12, 10))],
  ["ink", oval(-19, -5, 5.5) + oval(19, -5, 5.5)],
];

/** @type {Record<string, Stroke[]>} */
export const VEHICLES = {
  train: [
    ["ink", box(-46, -3, 92, 3)],
    ["white", "M-44-5V-27H8C24-27 32-16 44-10Q46-5 40-5z"],
    ["hue", "M-44-13H38l5 4H-44z"],
    ["navy", `${each([-39, -28, -17, -6], (x) => box(x, -23, 7, 6))}M10-24q9 1 15 7H10z`],
  ],
  boat: [
    ["wood", "M-38-14Q0-6 40-16L28 0H-28z"],
    ["gold", box(-19, -24, 38, 13)],
    ["ink", roof(-24, 27, 9) + each([-19, -7, 5, 17], (x) => box(x, -24, 2, 13))],
    ["red", oval(-25, -20, 2.5, 3.2) + oval(25, -20, 2.5, 3.2)],
  ],
  sail: [
    ["cream", "M-2-16V-58L-28-18z"],
    ["hue", "M2-16V-50L30-20z"],
    ["wood", "M-36-18Q0-6 40-20L26 0H-24zM-1-60h2v50h-2z"],
  ],
  bike: [
    ["ink", oval(-19, -13, 12) + oval(19, -13, 12), 2.2],
    ["hue", "M-19-13l11-18H13L-1-13zM-1-13L-10-35M19-13L11-38", 2.4],
    ["ink", "M-15-36h9M6-39h9", 2.6],
  ],
  tram: [
    ["ink", `M-48 0h96M0-36l-7-8 7-8M-60-53H60${oval(-20, -4, 3) + oval(20, -4, 3)}`, 1.5],
    ["cream", pill(-34, -36, 68, 31, 5)],
    ["deep", box(-34, -17, 68, 11)],
    ["navy", each(steps(-29, 5, 12.3), (x) => box(x, -31, 9, 11))],
  ],
  carriage: [
    ["ink", box(-52, -2, 104, 2) + each([-40, -18, 12, 38], (x) => oval(x, -6, 4))],
    ["red", box(-48, -32, 42, 25) + box(-2, -34, 20, 27) + box(18, -23, 30, 16)],
    ["gold", box(-48, -14, 96, 3)],
    ["cream", each([-44, -31, -18, 3], (x) => box(x, -28, 9, 10))],
    ["ink", box(-50, -35, 46, 3) + box(-4, -37, 24, 3) + box(34, -30, 5, 7)],
  ],
  bus: vehicle("leaf"),
  van: [
    ...vehicle("white"),
    ["grey", "M-2-40l-18-8v15l18-3zM2-40l18-8v15l-18-3z"],
    ["red", "M25-47q4 6 0 13M30-50q6 9 0 19M-25-47q-4 6 0 13", 1.6],
  ],
  jeep: [
    ["red", "M-32-8V-34H8l5 13h19v13z"],
    ["white", box(-33, -37, 43, 4)],
    ["sky-water", box(-28, -31, 14, 10) + box(-10, -31, 16, 10)],
    ["ink", oval(-18, -8, 8) + oval(19, -8, 8)],
    ["grey", oval(-18, -8, 3) + oval(19, -8, 3)],
  ],
  raft: [
    ...[-22, -8, 6].flatMap((x) => at(bust("orange"), x, 1, 0.62)),
    ...at(person("blue"), 26, -6, 0.8),
    ["wood", "M-42-14Q0-8 44-14L32 0H-32z"],
    ["thatch", "M30-52L44 4", 1.6],
    ["white", "M-48 1q6-6 12 0t12 0M14 2q6-6 12 0t12 0", 2],
  ],
  canoe: [
    ...at(bust("pink"), -16, 4, 0.85),
    ["thatch", "M-33-34Q-16-50 1-34z"],
    ["gold", oval(4, -15, 6) + oval(10, -21, 5)],
    ["leaf", oval(16, -14, 6)],
    ["orange", oval(26, -15, 5) + oval(20, -22, 4.5)],
    ["wood", "M-40-16Q0-6 42-16L28 2H-28z"],
  ],
  swan: [
    ["white", "M-34-22Q-24-12-18-20H16V-44a9 9 0 0 1 18-2l-8 3Q34-10 22 0H-22Q-34-6-34-22z"],
    ["blue", "M-16-20V-36H10V-20M-20-36H12", 2.4],
    ["orange", "M32-49l9 5-10 1z"],
    ["ink", oval(27, -48, 1.2)],
  ],
  tube: [
    ["ink", oval(0, -5, 26, 10)],
    ...at(bust("gold"), 0, 6, 0.95),
    ["skin", "M-7-22l-11-12M7-22l11-12", 3.6],
    ["ink", "M-20-6Q0 4 20-6", 10],
    ["white", "M-38 4q6-5 12 0M26 4q6-5 12 0", 2],
  ],
  surfer: [
    ["blue", "M-52 2C-46-30-36-60-4-58q16 2 16 14C-2-54-24-34-10-12Q10-2 44 2z"],
    ["white", each([-30, -20, -9, 2, 10], (x, n) => oval(x, [-47, -55, -58, -56, -49][n], 6, 4.5))],
    ["gold", "M-8-13Q18-14 42-4Q14-2-8-13z"],
    ["skin", "M12-22L5-12M17-22l6 5v8M10-31l-12-3M20-31l12 2", 3.4],
    ...at(bust("red"), 15, -10, 0.7),
  ],
  commuter: [
    ["grey", pill(-48, -42, 96, 38, 4)],
    ["leaf", box(-48, -15, 96, 5)],
    ["navy", each([-44, -13, 18], (x) => box(x, -36, 26, 18))],
    ["skin", each([-44, -13, 18], (x) => oval(x + 5, -23, 4) + oval(x + 13, -29, 4) + oval(x + 21, -23, 4))],
    ["ink", each([-34, -24, 24, 34], (x) => oval(x, -3, 3.4))],
  ],
  schooner: [
    ["wood", "M-12-14V-64M16-14V-58M36-18l16-6", 1.6],
    ["cream", "M-14-20V-50L-34-56-38-20zM14-20V-46L-7-52-9-20zM18-54L48-25 18-21z"],
    ["red", "M-14-63v11l-18-5zM14-57v9L-4-53z"],
    ["wood", "M-42-20Q0-8 42-20L28 0H-32z"],
    ["white", "M-35-12Q0-4 33-12", 1.4],
  ],
  klotok: [
    ["white", box(-28, -24, 50, 14)],
    ["navy", each(steps(-24, 4, 11), (x) => box(x, -21, 7, 6))],
    ["wood", "M-26-24v-13M20-24v-13M-26-29h46", 1.4],
    ["blue", `${box(-31, -40, 56, 4)}M-36-12H24l16-6L28 0H-32z`],
  ],
  liner: [
    ["red", box(-16, -44, 9, 16) + box(0, -44, 9, 16)],
    ["white", box(-30, -24, 56, 10) + box(-22, -32, 38, 8)],
    ["navy", `M-40-15H30l14-4L34 0H-34z${box(-16, -46, 9, 4) + box(0, -46, 9, 4)}`],
    ["gold", each(steps(-26, 7, 8), (x) => oval(x, -19, 1.6) + oval(x, -9, 1.4))],
  ],
  cart: [
    ["sky-water", box(-22, -42, 44, 18)],
    ["gold", each(steps(-15, 4, 10), (x) => oval(x, -28, 4))],
    ["red", "M-30-41l8-9H22l8 9z"],
    ["blue", box(-26, -24, 52, 15)],
    ["wood", "M26-21l12-4M22-9V0", 2],
    ["ink", oval(-6, -9, 9)],
    ["grey", oval(-6, -9, 6)],
  ],
};
