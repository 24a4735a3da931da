// The character on each action card: a bust, 100 wide and 90 high, that stands on the bottom edge.
import { h } from "/static/shared/dom.js";

/** @import { Child, Shape } from "/static/shared/dom.js" */

// They are printed on the card, so they keep their colours in the dark.
const INK = "#33211c";
const WHITE = "#fffaf0";
const SKIN = "#e3a36f";
const TAN = "#c98650";
const BLUSH = "#e9775f";
const RED = "#d2382f";
const GOLD = "#ffcb3d";
const TEAL = "#1b9a8f";
const MOUTH = "#6d1a22";

/** @param {string} d @param {string} fill */
const shape = (d, fill) => h("path", { d, fill });
/** With no outline. @param {string} d @param {string} fill */
const patch = (d, fill) => h("path", { d, fill, stroke: "none" });
/** @param {string} d */
const line = (d, width = 1.8, stroke = INK) => h("path", { d, fill: "none", stroke, "stroke-width": width });
/** @param {number} cx @param {number} cy @param {number} rx @param {string} fill */
const ball = (cx, cy, rx, fill, ry = rx) => h("ellipse", { cx, cy, rx, ry, fill });
/** @param {number} cx @param {number} cy @param {number} r */
const dot = (cx, cy, r, fill = INK) => h("circle", { cx, cy, r, fill, stroke: "none" });
/** A thick line with an outline. @param {string} d @param {number} width @param {string} colour */
const limb = (d, width, colour) => [line(d, width + 3.6), line(d, width, colour)];
/** @param {number} x @param {number} y @param {number} turn @param {...Child} parts */
const at = (x, y, turn, ...parts) => h("g", { transform: `translate(${x} ${y}) rotate(${turn})` }, parts);
/** What moves when the card is played. @param {number} x @param {number} y @param {...Child} parts */
const waved = (x, y, ...parts) => at(x, y, 0, h("g.jalan-waved", parts));
/** The left half of something, and its mirror image. @param {...Child} parts */
const both = (...parts) => [parts, h("g", { transform: "matrix(-1 0 0 1 0 0)" }, parts)];

const STAR = "M0-6.5L2-2.2 6.5-1.8 3.1 1.4 4 6 0 3.6-4 6-3.1 1.4-6.5-1.8-2-2.2z";
const SPARK = "M0-6Q1-1 6 0 1 1 0 6-1 1-6 0-1-1 0-6z";

const curler = (/** @type {string} */ colour) => [
  shape("M-5-4H5a2.5 4 0 0 1 0 8H-5a2.5 4 0 0 1 0-8z", colour),
  line("M-2.5-3.5v7M2.5-3.5v7", 1),
];
const flower = (/** @type {number[]} */ [x, y]) =>
  at(x, y, 45, patch("M0 0C-5-6 5-6 0 0 6-5 6 5 0 0 5 6-5 6 0 0-6 5-6-5 0 0z", GOLD));
const cup = (/** @type {string} */ colour) => [
  line("M8-8.5c7-1 7 6-1 6", 2.2),
  shape("M-9-11H9C9-3 7 0 4 0h-8c-3 0-5-3-5-11z", colour),
  shape("M-12 0h24l-4 3H-8z", WHITE),
];
const card = (/** @type {string} */ colour) => [
  shape("M-6-8H6V8H-6z", WHITE),
  patch("M-3.5-5.5h7v11h-7z", colour),
];

/** In her curlers and house dress, with a sandal raised. */
const mama = () => [
  limb("M66 80Q87 82 86 60", 9, SKIN),
  shape("M6 94Q6 68 32 66h20q16 1 22 9l-4 19z", RED),
  [
    [16, 83],
    [28, 87],
    [42, 87],
    [56, 86],
    [64, 76],
    [23, 75],
  ].map(flower),
  shape("M28 66q14 24 28 0z", WHITE),
  waved(
    86,
    58,
    at(
      0,
      0,
      -3,
      shape("M0 2C-8 2-7-8-7-15S-12-27-11-36-4-47 1-47s11 5 10 13S7-22 7-15 8 2 0 2z", "#2fa35c"),
      patch("M0-1C-5-1-4-8-4-15S-9-27-8-35-3-44 1-44s8 4 7 10-4 12-4 19S5-1 0-1z", WHITE),
      limb("M-7-19Q-6-30 1-36 7-29 7-19", 2.4, "#2fa35c"),
      shape("M-8-5q8-4 15 0 3 6-1 11H-5q-5-4-3-11z", SKIN),
      line("M-3-5.5v4M2-5.5v4", 1.2),
    ),
  ),
  at(
    42,
    44,
    -4,
    shape("M-25 6C-36-14-22-32 0-32S36-14 25 6z", "#3d2c33"),
    both(ball(-23, 5, 4, SKIN), ball(-24, 13, 3.2, GOLD)),
    shape("M0-17C-6-23-21-19-22-4-27 18-14 29 0 29S27 18 22-4C21-19 6-23 0-17z", SKIN),
    at(-24, -19, -52, curler("#ff8fb1")),
    at(-10, -31, -18, curler("#7fd4e8")),
    at(9, -31, 18, curler("#ff8fb1")),
    at(23, -19, 52, curler("#7fd4e8")),
    both(
      dot(-16, 11, 4, BLUSH),
      h("path", { d: "M-22-8L-3-3Q-2 6-11 6T-22-8z", fill: WHITE, stroke: "#8c1c46", "stroke-width": 2.4 }),
      dot(-9, 0, 2.6),
      line("M-17-13L-4-7.5", 3.4),
    ),
    line("M-3-2h6", 2.2, "#8c1c46"),
    line("M-3.5 8q3.5 3 7 0", 1.6),
    h("path", { d: "M-9 23C-9 10 9 10 9 23Q0 26-9 23z", fill: MOUTH, stroke: RED, "stroke-width": 2.4 }),
    patch("M-5 16q5-3.5 10 0v1H-5z", WHITE),
    dot(14, 19, 1.2),
  ),
];

/** A civet who has been sent for one cup too many. */
const coffee = () => [
  limb("M22 88Q2 84 7 62", 8, "#8f7864"),
  line("M7.5 78l6-4M3 68l7 1", 3.6),
  limb("M52 82Q76 90 79 74", 7, "#8f7864"),
  shape("M17 94q0-28 22-28t22 28z", "#8f7864"),
  shape("M27 68l2 11h20l2-11 3 1-1 11 5 14H20l5-14-1-11z", TEAL),
  line("M33 85h12c0 6-12 6-12 0z", 1.4, WHITE),
  at(
    39,
    47,
    -7,
    both(ball(-19, -19, 9, "#54423a"), dot(-19, -19, 4.5, "#f0b5a0")),
    shape("M0-22C-20-22-26-8-29 6-20 16-10 25 0 25S20 16 29 6C26-8 20-22 0-22z", "#f1e0c4"),
    patch("M-7-21Q0-22 7-21L0-4z", "#8f7864"),
    both(
      patch("M-3 3C-4-14-22-13-27 5-18 13-8 11-3 3z", "#54423a"),
      ball(-12, 0, 6.5, WHITE),
      dot(-9.5, 2, 2.8),
      line("M-12 14l-17 2M-11 17l-14 6", 1),
    ),
    both(shape("M-18.5 0a6.5 6.5 0 0 1 13 0z", "#b59c84")),
    shape("M-4.5 9h9L0 14z", "#e2707a"),
    line("M-6 19q2-2 4 0t4 0 4 0", 1.6),
  ),
  waved(
    80,
    70,
    at(0, -4, -3, cup(RED)),
    at(2, -18, 7, cup(WHITE)),
    at(-1, -32, -9, cup(GOLD), shape("M-8-11q-8-7-11 1 4 3 6-1 7 2 20 0-6-5-15 0z", "#6b3d1e")),
    line("M-5-50c-5-5 4-7 0-13M4-51c-5-5 4-7 0-13", 2.4, WHITE),
    shape("M-16-1h32l-3 4h-26z", "#c9c2b8"),
  ),
];

/** A professor with a thundercloud for hair, in a whirl of cards. */
const brainstorm = () => [
  shape("M22 94q2-22 28-22t28 22z", WHITE),
  shape("M42 73l8 19 8-19z", "#4463b8"),
  at(
    50,
    50,
    5,
    both(ball(-20, 4, 4, SKIN)),
    shape("M-19-16V6q1 20 19 20T19 6v-22z", SKIN),
    shape(
      "M-22-8C-38-6-39-26-26-27-27-40-12-44-6-38 0-48 17-45 18-35 31-39 37-27 31-21 38-10 26-4 20-10 14-7 9-10 7-13 1-8-6-9-9-13-12-8-18-7-22-8z",
      "#66708f",
    ),
    both(ball(-9.5, 2, 8.5, WHITE), line("M-9.5 2c2-1 2 3-.5 3-4 0-4-7 .5-7.5 3 0 5.5 2 5 5.5", 1.5)),
    shape("M-10 14Q0 18 11 13 8 23 0 23T-10 14z", MOUTH),
    shape("M1 19h7v6c0 5-7 5-7 0z", "#f0808a"),
    ball(0, 10, 3.5, BLUSH, 2.8),
  ),
  waved(54, 22, shape("M1-15L-9 1h7l-4 12L9-5H2l6-10z", GOLD)),
  line("M8 56c-8 16 14 26 42 26s50-10 42-28", 2.6, "#4463b8"),
  at(12, 51, -24, card(RED)),
  at(22, 76, 20, card(TEAL)),
  at(78, 77, -22, card("#b0489a")),
  at(89, 50, 22, card(GOLD)),
];

/** She has just seen somewhere much better on her phone. */
const hype = () => [
  limb("M60 82Q82 86 84 64", 7, SKIN),
  shape("M16 94q2-23 26-23t26 23z", GOLD),
  at(42, 85, 0, patch(STAR, "#d63384")),
  at(
    42,
    47,
    -8,
    both(ball(-21, -24, 11, "#5b2a6e"), line("M-21-14l10-9", 4, GOLD)),
    shape("M-25 14C-32-12-20-28 0-28S32-12 25 14z", "#5b2a6e"),
    both(h("circle", { cx: -23, cy: 16, r: 5, fill: "none", stroke: GOLD, "stroke-width": 2.4 })),
    shape("M-21-6Q-8-8-2-19 8-8 21-6C24 16 12 26 0 26S-24 16-21-6z", SKIN),
    both(dot(-16, 11, 3.6, BLUSH), ball(-10, 0, 8.5, WHITE), at(-10, 0, 8, patch(STAR, "#d63384"))),
    shape("M-11 11H11C10 27-10 27-11 11z", MOUTH),
    patch("M-9.5 12h19l-1 3h-17z", WHITE),
    patch("M-5 20.5q5-5 10 0-5 3-10 0z", "#f0808a"),
  ),
  waved(
    84,
    64,
    at(
      0,
      0,
      4,
      shape("M-11-36h20q2 0 2 2V-2q0 2-2 2h-20q-2 0-2-2v-32q0-2 2-2z", INK),
      patch("M-11-33H9V-4h-20z", "#8fe0f0"),
      patch("M-11-11l8-13 12 13v7h-20z", "#2fa35c"),
      dot(4, -27, 3, GOLD),
      ball(0, 0, 6, SKIN, 5),
    ),
  ),
  at(86, 13, 0, shape(SPARK, WHITE)),
  at(9, 62, 0, shape(SPARK, WHITE)),
];

/** The mouse-deer, trickster of the folk tales, with your tile in one hoof and his in the other. */
const influence = () => [
  at(
    50,
    0,
    0,
    both(limb("M-14 84Q-34 90-36 72", 6, "#4b2d73")),
    shape("M-22 94q0-26 22-26t22 26z", "#4b2d73"),
    shape("M-8 70L0 92 8 70z", WHITE),
    shape("M-9 76l18 8v-8l-18 8z", RED),
  ),
  at(
    50,
    44,
    7,
    both(
      shape("M-14-10C-26-6-38-16-38-26-26-29-15-22-14-10z", TAN),
      patch("M-19-13q-10-1-14-10 11 0 14 10z", "#f0b5a0"),
    ),
    shape("M0-22C-16-22-22-10-21 2-20 14-9 29 0 29S20 14 21 2C22-10 16-22 0-22z", TAN),
    patch("M0 6C-8 6-15 10-15 14-11 22-6 28 0 28s11-6 15-14C15 10 8 6 0 6z", "#f6e2c2"),
    shape("M-15-18l2-18Q0-32 13-36l2 18z", "#4b2d73"),
    patch("M-14-25h28l.5 6h-29z", GOLD),
    shape("M-24-18q24-4 48 0-24 8-48 0z", "#4b2d73"),
    shape("M-17-3H-3q-1 8-7 8t-7-8z", WHITE),
    dot(-7, 0, 2.8),
    line("M-18-3.5H-2M4 0q6-6 13 0", 2.6),
    line("M-17-9l13 1M5-8q6-5 12-2"),
    shape("M-11 16Q2 21 13 12 9 25 0 24q-7 0-11-8z", WHITE),
    line("M-3 18v5M4 17.5v5", 1),
    ball(0, 11, 4, INK, 2.6),
  ),
  waved(
    14,
    72,
    at(0, -10, -12, shape("M-10-10h20v20h-20z", WHITE), line("M-4-3c0-5 8-5 8 0C4 0 0 0 0 3M0 6.5v.1", 2.6)),
  ),
  waved(86, 72, at(0, -10, 12, shape("M-10-10h20v20h-20z", TEAL), patch(STAR, WHITE))),
];

/** An uncle who is mostly moustache, and has never needed a microphone. */
const manlyVoice = () => [
  shape("M4 94Q4 64 34 62h32q30 2 30 32z", TAN),
  shape("M24 94V64l10-2q16 34 32 0l10 2v30z", WHITE),
  at(
    50,
    40,
    0,
    both(ball(-22, -2, 4.5, TAN)),
    shape("M-19-20C-22-6-26 10-24 22-22 36-10 40 0 40s22-4 24-18C26 10 22-6 19-20z", TAN),
    shape("M-20-19l2-16q18-4 36 0l2 16q-20-4-40 0z", "#2b2630"),
    line("M-18-24q18-4 36 0", 1.6, GOLD),
    both(line("M-17-15l13 4", 4.6), line("M-15-8l8 2.5-8 2", 2)),
    shape("M-15 8H15C19 40-19 40-15 8z", MOUTH),
    patch("M-10 27q10-10 20 0-10 8-20 0z", "#f0808a"),
    patch("M-11 10h22v7h-22z", WHITE),
    both(shape("M0 2C-10-3-16 6-23 5-28 4-29 0-28-4-38 4-31 16-18 15-9 15-3 13 0 9z", "#2b2630")),
    ball(0, 0, 6, BLUSH, 4.5),
  ),
  waved(50, 56, both(line("M-33-26l-9-8M-38-12l-9-3M-36 2l-10 2", 3.2, RED))),
];

/** A tarsier, whose eyes were that size even before it had the idea. */
const ideas = () => [
  shape("M20 94q0-22 22-22t22 22z", "#b98d5e"),
  patch("M31 94q0-14 11-14t11 14z", "#f1e0c4"),
  limb("M58 84Q82 86 81 54", 5.5, "#b98d5e"),
  at(
    41,
    52,
    -6,
    both(
      shape("M-16-16C-18-32-30-34-35-31-38-20-33-10-24-7z", "#b98d5e"),
      patch("M-22-15q-1-11-10-12-1 11 7 15z", "#f0b5a0"),
    ),
    shape("M-5-24l1-7 4 5 5-6v8C22-23 30-11 30 2 30 18 14 26 0 26S-30 18-30 2C-30-11-22-23-5-24z", "#b98d5e"),
    patch("M-13 20q13-22 26 0-13 9-26 0z", "#f1e0c4"),
    both(ball(-13, -2, 12.5, WHITE)),
    [-11, 15].map((x) => [dot(x, -4, 8.5, "#e8890c"), dot(x + 1, -5, 5), dot(x + 3, -7.5, 2.2, WHITE)]),
    shape("M-2.5 10h5L0 13z", INK),
    shape("M-7 16q7 2 14 0C5 25-5 25-7 16z", MOUTH),
  ),
  waved(
    81,
    47,
    line("M0-33v-4M-12-29l-3-3M12-29l3-3M-15-19h-3", 2.4, "#c96f00"),
    shape("M-5-6C-5-11-11-12-11-19a11 11 0 0 1 22 0c0 7-6 8-6 13z", "#fff27a"),
    shape("M-5-6H5v4l-3 3h-4l-3-3z", "#9aa3ad"),
    line("M-1.5-6L-4-18l4 3 4-3L1.5-6", 1.3, "#c96f00"),
    ball(0, 5, 6.5, "#f0b5a0", 5.5),
    line("M-2 0v4M2 0v4", 1.2),
  ),
];

/** @type {Record<string, () => Child>} */
const CAST = { mama, coffee, brainstorm, hype, influence, manly_voice: manlyVoice, ideas };
const CANVAS = { viewBox: "0 0 100 90", preserveAspectRatio: "xMidYMax meet", "aria-hidden": true };
const OUTLINE = { stroke: INK, "stroke-width": 1.8, "stroke-linejoin": "round", "stroke-linecap": "round" };

/** By the card's id. @type {Record<string, Shape>} */
export const CHARACTERS = Object.fromEntries(
  Object.entries(CAST).map(([id, draw]) => [id, h("svg.jalan-character", CANVAS, h("g", OUTLINE, draw()))]),
);
