// The picture across the top of the home page. It takes its colours from the styles, for day and night.
import { h } from "/static/shared/dom.js";

/** @param {string} part @param {string} d */
const shape = (part, d) => h(`path.${part}`, { d });

/** @param {number} count @param {(at: number) => string} one */
const repeat = (count, one) => Array.from({ length: count }, (_, at) => one(at)).join("");

const pagoda = repeat(4, (at) => {
  const [half, y] = [30 - at * 5, 196 - at * 19];
  return `M${1238 - half} ${y - 10}q${half * 0.6} 1 ${half} -11q${half * 0.4} 12 ${half} 11l-6 4h${-half * 0.5}v14h${12 - half}v-14h${-half * 0.5}z`;
});
const viaduct = `M560 208h560v52${repeat(10, () => "h-8v-22a20 20 0 0 0-40 0v22h-8")}z`;
const windows = repeat(3, (car) => repeat(5, (at) => `M${792 + car * 62 + at * 10} 194h6v5h-6z`));

export const landscape = h(
  "svg.shell-landscape",
  { viewBox: "0 0 1440 260", preserveAspectRatio: "xMaxYMax slice", "aria-hidden": true },
  h("circle.sun", { cx: 1120, cy: 84, r: 44 }),
  shape(
    "cloud",
    "M1130 100h110a7 7 0 0 1 0 14h-110a7 7 0 0 1 0-14zM1190 80h84a6 6 0 0 1 0 12h-84a6 6 0 0 1 0-12zM800 70h96a6 6 0 0 1 0 12h-96a6 6 0 0 1 0-12z",
  ),
  shape(
    "far",
    "M0 236c160-14 300-2 440-18s200-40 300-30c110-14 190-70 236-128h44c50 66 130 112 220 122s140-30 200-24v102H0z",
  ),
  shape("snow", "M976 60h44q16 21 36 38l-24-7-12 15-18-16-18 15-14-14-30 8q21-19 36-39z"),
  shape("built", viaduct),
  shape("train", "M786 190h58v16h-58zM848 190h58v16h-58zM910 190h52c16 0 26 9 34 16h-86z"),
  shape("snow", windows),
  shape("accent", `${pagoda}M1237 104h2v16h-2z`),
  shape(
    "near",
    "M0 250c200-10 380-4 520-34 50-11 80-8 120 10s120 30 220 28 150-10 220-38c70-26 170-20 230-2s90 8 130 0v46H0z",
  ),
  shape(
    "accent",
    "M1338 180q26 5 52 0l-2 7h-8v6h7v4h-7v27h-5v-27h-22v24h-5v-24h-7v-4h7v-6h-8zM1353 187v6h22v-6z",
  ),
  shape("ground", "M0 260v-6c240-8 480 4 720 2s480-14 720-6v10z"),
);
