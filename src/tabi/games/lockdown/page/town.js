// The neighbourhood: what stands on each kind of square, and the streets that the ring runs round.
import { h } from "/static/shared/dom.js";
import { ring } from "./stage.js";

/** Each path with the class that town.css colours. @typedef {Record<string, string>} Drawing */

/** @param {number} x @param {number} y @param {number} width @param {number} height */
const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;

/** @param {number[]} xs @param {number[]} ys @param {number} width @param {number} height */
const windows = (xs, ys, width, height) =>
  ys.flatMap((y) => xs.map((x) => box(x, y, width, height))).join("");

const TORII = {
  steel: "M20 36l2-9h4l2 9z",
  red: `M8 9q16 4 32 0l-1 4.5H9z${box(11, 17, 26, 2.6)}${windows([14, 30.6], [13], 3.4, 23)}${box(22.8, 13, 2.4, 5)}`,
  dark: "M7 7q17 4 34 0l-.6 2.6q-16.4 4-32.8 0z",
};

/** On a plot 48 wide and 36 high. @type {Record<string, Drawing[]>} */
const BUILDINGS = {
  go: [
    {
      wall: box(5, 13, 38, 23),
      roof: `M2 14l5-7h34l5 7z${box(18, 3, 12, 8)}`,
      white: `${ring(24, 8, 3.4)}${box(9, 21, 30, 12)}`,
      leaf: box(9, 29, 30, 2.4),
      lit: windows([11, 18, 25, 32], [23], 5, 4.5),
      dark: `${box(23.5, 5.6, 1, 2.9)}${box(23.5, 7.6, 2.6, 1)}${ring(14, 34, 1.8)}${ring(34, 34, 1.8)}`,
    },
  ],
  home: [
    {
      leaf: ring(42, 30, 6),
      wood: box(10, 15, 27, 21),
      roof: "M5 17l7-10h23l7 10zM7 26l3-3.4h27l3 3.4z",
      lit: `${windows([14, 26], [17.8], 7, 3.6)}${box(25, 28, 9, 5)}`,
      dark: box(14, 27.5, 7, 8.5),
    },
    {
      wall: box(7, 9, 34, 27),
      red: "M4 11l4-5h32l4 5z",
      lit: windows([10, 20.5, 31], [13, 25], 7, 6),
      wood: windows([6], [19, 31], 36, 3.2),
      glass: box(11, 18, 6, 6),
      white: box(31.5, 18, 6, 6),
    },
    {
      pink: `${ring(7, 22, 7)}${ring(11, 16, 5)}`,
      wall: "M14 36V16L28 6l14 10v20z",
      wood: `${box(6.5, 26, 2, 10)}${box(31, 26, 6.5, 10)}`,
      roof: "M10.5 16.5L28 3l17.5 13.5-2 2.5L28 7.5 12.5 19z",
      lit: `${box(18, 24, 9, 7)}${ring(28, 15.5, 3.2)}`,
    },
  ],
  work: [
    {
      steel: `${box(27, 12, 15, 24)}${box(16, 0, 1.2, 4)}`,
      glass: box(8, 3, 19, 33),
      lit: `${windows([10.5, 15.8, 21.1], [6, 12, 18, 24], 3.4, 3.6)}${windows([30, 36], [15, 21, 27], 3.4, 3.2)}`,
      dark: box(14, 30, 7, 6),
    },
    {
      steel: `${box(5, 18, 9, 18)}${box(35, 14, 9, 22)}`,
      glass: "M13 36V9l22-7v34z",
      lit: `${windows([16], [12, 18, 24], 16, 2.8)}${windows([37.5], [17, 23, 29], 4, 2.8)}`,
      dark: box(20, 30, 8, 6),
    },
  ],
  shrine: [
    { leaf: ring(7, 22, 9) + ring(41, 20, 9), ...TORII },
    { pink: ring(7, 19, 9) + ring(41, 23, 8), ...TORII },
  ],
  hospital: [
    {
      white: `${box(4, 16, 40, 20)}${box(15, 3, 18, 14)}`,
      leaf: `${box(22, 5, 4, 11)}${box(18.5, 8.5, 11, 4)}${box(17, 26, 14, 2)}`,
      glass: `${windows([7, 13, 31, 37], [19], 4, 4)}${windows([7, 37], [27], 4, 4)}${box(20, 28, 8, 8)}`,
    },
  ],
  fortune: [
    {
      wood: `${box(9, 12, 2, 24)}${box(37, 12, 2, 24)}`,
      pink: "M4 14l6-9h28l6 9q-4 4-8 0-4 4-8 0-4 4-8 0-4 4-8 0-4 4-8 0z",
      white: box(12, 29, 24, 7),
      lit: ring(24, 22.5, 5.5),
      red: `${box(40, 17, 6, 9)}${box(20, 27, 8, 2)}`,
    },
  ],
  go_to_hospital: [
    {
      white: "M4 32V12h28l7 8 5 2v10z",
      red: `${box(4, 25, 40, 2.6)}${box(25, 8.5, 6, 3.5)}`,
      leaf: `${box(13, 14, 3, 9)}${box(10, 17, 9, 3)}`,
      glass: "M26 15h5l5 6H26z",
      dark: `${ring(13, 32, 4)}${ring(35, 32, 4)}`,
    },
  ],
};

/** @param {Drawing} drawing */
const paths = (drawing) => Object.entries(drawing).map(([ink, d]) => h("path", { class: ink, d }));

/** @param {string} kind @param {number} nth Which square of its kind this is, so that neighbours differ. */
export function building(kind, nth) {
  const props = { viewBox: "0 0 48 36", preserveAspectRatio: "xMidYMax meet", "aria-hidden": true };
  return h("svg.lockdown-town", props, paths(BUILDINGS[kind][nth % BUILDINGS[kind].length]));
}

/** The blocks, park, river and railway inside the ring, from above. */
export const streets = h(
  "svg.lockdown-streets",
  { viewBox: "0 0 100 100", preserveAspectRatio: "xMidYMid slice", "aria-hidden": true },
  paths({
    block: `${windows([2, 16, 30, 58, 72, 86], [2, 14, 26, 38], 12, 10)}${windows([44], [2, 14], 12, 10)}${windows([2, 16, 30, 44, 58, 72, 86], [54, 66, 78, 90], 12, 10)}`,
    park: `${box(2, 26, 26, 22)}${box(72, 66, 26, 22)}`,
    river: "M-2 70C20 62 30 84 52 76S80 44 102 52",
    rail: "M-2 14C30 10 60 22 102 8",
    trees: [
      ring(6, 31, 2.6),
      ring(11, 43, 3),
      ring(21, 33, 2.4),
      ring(93, 72, 3),
      ring(88, 83, 2.6),
      ring(78, 80, 2.4),
    ].join(""),
  }),
);
