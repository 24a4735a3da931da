// A picture for any card. Its name settles the light and the layout, so no two look alike.
import { element, h } from "./dom.js";
import { reach } from "./motifs/pen.js";
import { FAR, GROUND, NEAR, oval } from "./motifs.js";
import { pictureAddress } from "./pictures.js";

/** @import { Stroke } from "./motifs.js" */

/**
 * @typedef {object} Subject
 * @property {string} name
 * @property {string | string[]} [motifs] The main one first. Without any, the name suggests some.
 * @property {string} [tint] A colour to wash the sky with.
 * @property {string} [picture] The id of the designer's own picture. The scene shows if that cannot be had.
 * @property {boolean} [inJapan] Whether a word such as "temple" or "gate" in its name means a Japanese one.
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
  grey: "#c9c6c0",
  skin: "#f0c49c",
  orange: "#e07b2a",
  blue: "#3f7fc4",
  purple: "#8a5aa6",
  brick: "#a8543c",
  thatch: "#d9bd7c",
};
/** A thin line behind each shape in front, so that white shows on cream. */
const OUTLINE = { stroke: INKS.ink, "stroke-width": 1.1, "stroke-opacity": 0.6, "paint-order": "stroke" };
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
/** Words in the name of a Japanese place that call for a motif, besides the motifs' own names. */
const JAPANESE_HINTS = {
  gate: "shrine|torii|jinja",
  temple: "ji\\b|dera\\b",
  volcano: "fuji",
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
/** The same for anywhere else, with only the motifs that belong to no one country. */
const HINTS = {
  mountain: "mount|hike|hill|peak|trek|trail|canyon|valley",
  crater: "volcan|gunung",
  waterfall: "falls\\b",
  jungle: "forest|amazon|park\\b",
  island: "isla",
  wave: "beach|sea\\b|surf|bay\\b|coast",
  lake: "river|pond|lagoon|danau",
  sand: "desert|dune",
  flowers: "garden",
  tent: "camp",
  bag: "shop|store|mall|market",
  coffee: "cafe",
  ...Object.fromEntries(["reef", "sail", "bike", "bus", "night"].map((motif) => [motif, `${motif}s?\\b`])),
};
const MOTIFS = [...Object.keys({ ...NEAR, ...FAR, ...GROUND }), "night"];
const MOST_MOTIFS = 4;
const WATERS = ["lake", "wave", "reef"];
const BOATS = ["boat", "sail", "raft", "canoe", "swan", "tube", "surfer", "schooner", "klotok", "liner"];
/** These need no bank to stand on. */
const WADING = [
  ...BOATS,
  "gate",
  "bridge",
  "suspension",
  "fish",
  "turtle",
  "stilts",
  "stonebridge",
  "riverdeck",
  "manta",
];
const WALLS = ["room", "shoji", "shelves", "hall", "curtain", "stage", "backdrop", "mural"];
const STREETS = ["city", "town", "signs", "alley", "gallery", "viaduct"];
/** The sizes of the first, second and third thing in front, if there is room. */
const SIZES = [1.08, 0.72, 0.56];
const ROW_WIDTH = 146;
const GAP = 3;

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

/** @param {Subject} subject */
function chooseMotifs({ name, motifs = [], inJapan }) {
  const asked = String(motifs)
    .toLowerCase()
    .split(/[\s,]+/);
  const known = asked.filter((motif) => MOTIFS.includes(motif));
  if (known.length) return known.slice(0, MOST_MOTIFS);
  /** @type {Record<string, string>} */
  const hints = inJapan ? JAPANESE_HINTS : HINTS;
  const named = (inJapan ? MOTIFS : Object.keys(hints)).filter((motif) =>
    new RegExp(`\\b${motif}${motif in hints ? `|${hints[motif]}` : "s?\\b"}`, "i").test(name),
  );
  // A name that suggests nothing gets bare sky and land, since any thing in it could be the wrong one.
  return named.slice(0, 2);
}

/** The ground that is named, or else the one that the other motifs call for, if any. @param {string[]} motifs */
function chooseFloor(motifs) {
  const any = (/** @type {string[]} */ kinds) => motifs.some((motif) => kinds.includes(motif));
  const named = motifs.find((motif) => motif in GROUND);
  if (named) return named;
  if (any([...BOATS, "island", "waterfall"])) return "lake";
  if (any(WALLS)) return "boards";
  return any(STREETS) ? "paving" : "";
}

/** Places for the things in front, in a row that fits, the main one last so that it is drawn on top.
 * @param {string[]} motifs @param {boolean} aside Whether they leave the middle to the scenery. */
function arrange(motifs, aside) {
  const sizes = SIZES.slice(aside ? 1 : 0);
  const things = motifs.slice(0, sizes.length).map((motif, rank) => {
    const [left, right] = reach(NEAR[motif]);
    return { motif, rank, middle: (left + right) / 2, width: (right - left) * sizes[rank] };
  });
  const wanted = things.reduce((sum, { width }) => sum + width + GAP, -GAP);
  const fit = Math.min(1, ROW_WIDTH / wanted);
  let edge = 80 - (wanted * fit) / 2;
  const row = things.length > 2 ? [things[2], things[0], things[1]] : things;
  return row
    .map(({ motif, rank, middle, width }) => {
      const x = aside ? (rank ? 146 - width / 2 : 14 + width / 2) : edge + (width * fit) / 2;
      edge += (width + GAP) * fit;
      return { motif, rank, middle, x, y: rank ? 83 : 85, width: width * fit, size: sizes[rank] * fit };
    })
    .sort((one, other) => other.rank - one.rank);
}

/** To lie on a card's picture, unless its name already is that.
 * @param {string} name @param {{lang: string, name: string} | null} local */
export const localName = (name, local) =>
  local && local.name !== name && h("span.local-name", { lang: local.lang }, local.name);

/** @param {Event} event */
const hide = ({ target }) => /** @type {Element} */ (target).setAttribute("display", "none");

/** The picture as a shape for `render`, 160 by 100, cropped to fill its box. @param {Subject} subject */
export function sceneShape(subject) {
  const next = chance(subject.name);
  const between = (/** @type {number} */ low, /** @type {number} */ high) =>
    Math.round(low + next() * (high - low));
  /** @type {<T>(items: T[]) => T} */
  const pick = (items) => items[Math.floor(next() * items.length)];
  const motifs = chooseMotifs(subject);
  const dark =
    motifs.includes("night") ||
    motifs.includes("fireworks") ||
    motifs[0] === "neon" ||
    motifs[0] === "lantern";
  const [sky, glow, sun, haze, far, ground] = dark ? LIGHTS[NIGHT] : pick(LIGHTS.slice(0, NIGHT));
  /** @type {Record<string, string>} */
  const inks = { ...INKS, sky, haze, far, ground, hue: pick(HUES) };
  const fill = (/** @type {string} */ colour, /** @type {string} */ d, opacity = 1) =>
    h("path", { d, fill: colour, opacity: opacity < 1 && opacity });
  /** @param {Stroke[]} strokes @param {string} transform @param {object} [pen] */
  const draw = (strokes, transform, pen) =>
    h(
      "g",
      { transform, ...pen },
      strokes.map(([ink, d, width, moved]) =>
        h("path", {
          d,
          transform: moved && `translate(${moved[0]} ${moved[1]}) scale(${moved[2]})`,
          ...(width
            ? { fill: "none", stroke: inks[ink], "stroke-width": width, "stroke-opacity": 1 }
            : { fill: inks[ink] }),
        }),
      ),
    );
  const cloud = (/** @type {number} */ x, /** @type {number} */ y) =>
    `M${x} ${y}h${between(18, 34)}a2.5 2.5 0 0 1 0 5h8a2.5 2.5 0 0 1 0 5H${x + 12}a2.5 2.5 0 0 1 0-5H${x}a2.5 2.5 0 0 1 0-5z`;

  const distant = motifs.filter((motif) => motif in FAR);
  const floor = chooseFloor(motifs);
  const sceneryLeads = motifs[0] in FAR;
  const mirrored = next() < 0.5;
  /** Things change sides in a mirrored picture but never turn round, since some bear writing.
   * @param {ReturnType<typeof arrange>[number]} thing */
  const stand = ({ motif, x, y, size, middle, width }) => [
    WATERS.includes(floor) && !WADING.includes(motif) && fill(ground, oval(x, y, width / 2 + 7, 5 * size)),
    draw(
      NEAR[motif],
      `translate(${x} ${y}) scale(${mirrored ? -size : size} ${size}) translate(${-middle} 0)`,
      OUTLINE,
    ),
  ];
  const own = pictureAddress(subject.picture);
  const hills = `M0 80V${between(58, 70)}Q${between(20, 50)} ${between(42, 58)} ${between(70, 90)} ${between(62, 70)}T160 ${between(52, 68)}V80z`;
  return h(
    "svg.scene",
    { viewBox: "0 0 160 100", preserveAspectRatio: "xMidYMid slice", "aria-hidden": true },
    h(
      "g",
      {
        transform: mirrored && "matrix(-1 0 0 1 160 0)",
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
          draw(
            FAR[motif],
            `translate(${at ? between(116, 136) : between(74, 86)} 77) scale(${at ? 0.6 : sceneryLeads ? 1.15 : 1})`,
          ),
        )
        .reverse(),
      fill(ground, `M0 76h160v24H0z`),
      floor
        ? draw(GROUND[floor], "translate(80 100)")
        : fill(INKS.ink, `M0 100V${between(88, 96)}Q80 ${between(80, 92)} 160 ${between(88, 96)}V100z`, 0.09),
      arrange(
        motifs.filter((motif) => motif in NEAR),
        sceneryLeads,
      ).map(stand),
    ),
    own && h("image", { key: subject.picture, href: own, width: 160, height: 100, onerror: hide }),
  );
}

/** The picture as an element. @param {Subject} subject */
export const scene = (subject) =>
  /** @type {SVGSVGElement} */ (/** @type {unknown} */ (element(sceneShape(subject))));
