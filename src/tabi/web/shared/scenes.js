// A picture for any card. Its name settles the light and the layout, so no two look alike.
import { element, h } from "./dom.js";
import { FAR, GROUND, NEAR, oval } from "./motifs.js";

/** @import { Stroke } from "./motifs.js" */

/**
 * @typedef {object} Subject
 * @property {string} name
 * @property {string | string[]} [motifs] The main one first. Without any, the name suggests some.
 * @property {string} [tint] A colour to wash the sky with.
 */

/** Colours are attributes, not styles, so that a scene can be saved or printed by itself. */
const INKS = {
  ink: "#2e2a33",
  white: "#fffaf0",
  cream: "#f6e7c8",
  red: "#d4452f",
  gold: "#eeb23e",
  pink: "#e9839c",
  blush: "#fbd0d6",
  leaf: "#86b05f",
  deep: "#3c7355",
  bronze: "#5f9486",
  wood: "#7b4f35",
  fawn: "#c0803f",
  stone: "#8d8a86",
  navy: "#27436b",
  water: "#4f94b5",
  "sky-water": "#aadfe8",
};
const HUES = ["#d4452f", "#2f6aa8", "#257f7b", "#8a4f9e", "#d9722b", "#c23f6b"];
/** Sky, glow at the horizon, sun, haze, far things, ground. */
const LIGHTS = [
  ["#9fd0e0", "#d9eee6", "#fff6d8", "#a3c2cf", "#6f97b4", "#a9c287"],
  ["#f6c9a0", "#fde9c4", "#e2573c", "#dfae9d", "#a87f92", "#c9ad78"],
  ["#f2b8c0", "#fde3d2", "#fff6e6", "#cfa9c4", "#8f81ad", "#9db48c"],
  ["#f3dd9c", "#faf0cf", "#e8743b", "#c5c79c", "#829f8b", "#bfae70"],
  ["#b4dccb", "#ecf3d6", "#f5c04e", "#9bc4b4", "#5f9597", "#8fb47c"],
  ["#c3bce6", "#f7d9d4", "#fff3d1", "#aba5d2", "#7779b0", "#b7a597"],
  ["#56669f", "#d99a9a", "#fdf0c4", "#7f7cab", "#4c5286", "#8a8098"],
];
const NIGHT = LIGHTS.length - 1;
/** Words in a name that call for a motif, besides the motifs' own names. */
const HINTS = {
  gate: "shrine|torii|jinja",
  temple: "ji\\b|dera\\b",
  volcano: "fuji",
  crater: "gunung",
  candi: "pura\\b",
  mountain: "mount|hike|hill",
  blossom: "park|garden|sakura|cherry",
  bowl: "ramen|noodle|dinner|lunch|restaurant|food|udon|soba",
  cup: "tea\\b|sake|cafe|coffee|bar\\b",
  bath: "onsen|sento|spring",
  bag: "shop|store|mall",
  house: "ryokan|hotel|village|district|street",
  castle: "palace",
  wave: "beach|sea\\b|surf|bay\\b",
  lake: "river|pond|danau",
  fan: "theat|kimono|dance|geisha",
  book: "museum|manga",
  train: "station|rail",
  neon: "arcade|karaoke|night",
};
const MOTIFS = Object.keys({ ...NEAR, ...FAR, ...GROUND });

/** Numbers from 0 to 1 that follow from a name. @param {string} name */
function chance(name) {
  let state = 2166136261;
  for (const letter of name) state = Math.imul(state ^ (letter.codePointAt(0) ?? 0), 16777619);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}

/** @param {Subject} subject @param {<T>(items: T[]) => T} pick */
function chooseMotifs({ name, motifs = [] }, pick) {
  const asked = String(motifs)
    .toLowerCase()
    .split(/[\s,]+/);
  const known = asked.filter((motif) => MOTIFS.includes(motif));
  if (known.length) return known.slice(0, 3);
  const hints = /** @type {Record<string, string>} */ (HINTS);
  const named = MOTIFS.filter((motif) => new RegExp(`\\b${motif}|${hints[motif] ?? "$^"}`, "i").test(name));
  return [...new Set([...named, pick(["gate", "pagoda", "lantern", "house", "maple", "bridge"])])].slice(
    0,
    2,
  );
}

/** The picture as a shape for `render`, 160 by 100, cropped to fill its box. @param {Subject} subject */
export function sceneShape(subject) {
  const next = chance(subject.name);
  const between = (/** @type {number} */ low, /** @type {number} */ high) =>
    Math.round(low + next() * (high - low));
  /** @type {<T>(items: T[]) => T} */
  const pick = (items) => items[Math.floor(next() * items.length)];
  const motifs = chooseMotifs(subject, pick);
  const dark = motifs.includes("fireworks") || motifs[0] === "neon" || motifs[0] === "lantern";
  const [sky, glow, sun, haze, far, ground] = dark ? LIGHTS[NIGHT] : pick(LIGHTS.slice(0, NIGHT));
  /** @type {Record<string, string>} */
  const inks = { ...INKS, haze, far, hue: pick(HUES) };
  const fill = (/** @type {string} */ colour, /** @type {string} */ d, opacity = 1) =>
    h("path", { d, fill: colour, opacity: opacity < 1 && opacity });
  /** @param {Stroke[]} strokes @param {number} x @param {number} y @param {number} size */
  const place = (strokes, x, y, size) =>
    h(
      "g",
      { transform: `translate(${x} ${y}) scale(${size})` },
      strokes.map(([ink, d, width]) =>
        width ? h("path", { d, fill: "none", stroke: inks[ink], "stroke-width": width }) : fill(inks[ink], d),
      ),
    );
  const cloud = (/** @type {number} */ x, /** @type {number} */ y) =>
    `M${x} ${y}h${between(18, 34)}a2.5 2.5 0 0 1 0 5h8a2.5 2.5 0 0 1 0 5H${x + 12}a2.5 2.5 0 0 1 0-5H${x}a2.5 2.5 0 0 1 0-5z`;

  const distant = motifs.filter((motif) => motif in FAR);
  const [main, ...others] = motifs.filter((motif) => motif in NEAR);
  const floor =
    motifs.find((motif) => motif in GROUND) ?? (/boat|sail|island|waterfall/.test(`${motifs}`) && "lake");
  /** What cannot float gets a bank to stand on. @type {(motif: string, x: number, y: number, size: number) => unknown[]} */
  const stand = (motif, x, y, size) => [
    floor &&
      floor !== "stones" &&
      !/boat|sail|gate|bridge|fish/.test(motif) &&
      fill(ground, oval(x, y, 46 * size, 6 * size)),
    place(NEAR[motif], x, y, size),
  ];
  const sceneryLeads = !(motifs[0] in NEAR);
  const centre = others.length || sceneryLeads ? between(56, 68) : between(70, 90);
  const hills = `M0 80V${between(58, 70)}Q${between(20, 50)} ${between(42, 58)} ${between(70, 90)} ${between(62, 70)}T160 ${between(52, 68)}V80z`;
  return h(
    "svg.scene",
    { viewBox: "0 0 160 100", preserveAspectRatio: "xMidYMid slice", "aria-hidden": true },
    h(
      "g",
      {
        transform: next() < 0.5 && "matrix(-1 0 0 1 160 0)",
        "stroke-linecap": "round",
        "stroke-linejoin": "round",
      },
      fill(sky, "M0 0h160v100H0z"),
      subject.tint && fill(subject.tint, "M0 0h160v100H0z", 0.14),
      [34, 46, 58].map((y) => fill(glow, `M0 ${y}h160v50H0z`, 0.4)),
      fill(sun, oval(between(100, 140), between(24, 40), between(9, 16))),
      fill(
        INKS.white,
        cloud(between(4, 40), between(16, 30)) + cloud(between(96, 128), between(32, 46)),
        0.5,
      ),
      !distant.length && fill(haze, hills),
      distant
        .map((motif, at) =>
          place(FAR[motif], at ? between(116, 136) : between(70, 90), 77, at ? 0.6 : sceneryLeads ? 1.15 : 1),
        )
        .reverse(),
      fill(ground, `M0 76h160v24H0z`),
      floor
        ? place(GROUND[floor], 80, 100, 1)
        : fill(INKS.ink, `M0 100V${between(88, 96)}Q80 ${between(80, 92)} 160 ${between(88, 96)}V100z`, 0.09),
      others.map((motif, at) => stand(motif, at ? 18 : between(120, 130), 81, at ? 0.5 : 0.68)),
      main &&
        stand(
          main,
          sceneryLeads ? between(34, 46) : centre,
          86,
          sceneryLeads ? 0.68 : between(100, 112) / 100,
        ),
    ),
  );
}

/** The picture as an element. @param {Subject} subject */
export const scene = (subject) =>
  /** @type {SVGSVGElement} */ (/** @type {unknown} */ (element(sceneShape(subject))));
