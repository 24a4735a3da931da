// What motifs are drawn with. A motif stands on the origin, about 60 units tall.

/** A colour that scenes.js names and a path to fill; or, with a width, a line; and last its x, y and size.
 * @typedef {[string, string, number?, number[]?]} Stroke */

/** Like every shape here it runs clockwise, or it would cut a hole where it overlaps another in one path.
 * @type {(x: number, y: number, r: number, ry?: number) => string} */
export const oval = (x, y, r, ry = r) =>
  `M${x - r} ${y}a${r} ${ry} 0 1 1 ${2 * r} 0a${r} ${ry} 0 1 1 ${-2 * r} 0z`;
/** @type {(x: number, y: number, w: number, tall: number) => string} */
export const box = (x, y, w, tall) => `M${x} ${y}h${w}v${tall}h${-w}z`;
/** A roof with upturned eaves, centred, whose eaves are at `y`. @type {(y: number, w: number, tall: number) => string} */
export const roof = (y, w, tall) =>
  `M${-w} ${y - 3}Q${-w * 0.55} ${y - 2} ${-w * 0.4} ${y - tall}H${w * 0.4}Q${w * 0.55} ${y - 2} ${w} ${y - 3}L${w - 3} ${y}H${3 - w}z`;
/** @type {(values: number[], draw: (value: number, at: number) => string) => string} */
export const each = (values, draw) => values.map(draw).join("");
/** @type {(x: number, y: number, r: number) => string} */
export const burst = (x, y, r) =>
  each([...Array(12).keys()], (ray) => {
    const [dx, dy] = [Math.cos((ray * Math.PI) / 6) * r, Math.sin((ray * Math.PI) / 6) * r];
    return `M${(x + dx * 0.4).toFixed(1)} ${(y + dy * 0.4).toFixed(1)}l${(dx * 0.6).toFixed(1)} ${(dy * 0.6).toFixed(1)}`;
  });
export const LEAF = "M0-62l7 22 19-12-8 22 18 2-20 10 6 9L0-14-22-9l6-9-20-10 18-2-8-22 19 12z";
/** @type {Stroke} */
export const STEAM = ["white", "M-10-36q-4-5 0-10t0-10M0-38q-4-5 0-10t0-10M10-36q-4-5 0-10t0-10", 2];

/** The same strokes, moved and scaled. @type {(strokes: Stroke[], x: number, y: number, size?: number) => Stroke[]} */
export const at = (strokes, x, y, size = 1) =>
  strokes.map(([ink, path, width, [dx, dy, scale] = [0, 0, 1]]) => [
    ink,
    path,
    width,
    [x + dx * size, y + dy * size, scale * size],
  ]);
/** A box with round corners. @type {(x: number, y: number, w: number, tall: number, r: number) => string} */
export const pill = (x, y, w, tall, r) =>
  `M${x + r} ${y}h${w - 2 * r}q${r} 0 ${r} ${r}v${tall - 2 * r}q0 ${r} ${-r} ${r}h${2 * r - w}q${-r} 0 ${-r} ${-r}v${2 * r - tall}q0 ${-r} ${r} ${-r}z`;
/** From `first`, so many values a `step` apart. @type {(first: number, count: number, step: number) => number[]} */
export const steps = (first, count, step) => Array.from({ length: count }, (_, n) => first + n * step);
/** Two eyes and a smile, about a point. @type {(x: number, y: number) => Stroke} */
export const smile = (x, y) => [
  "ink",
  `M${x - 3} ${y - 1}v.6M${x + 3} ${y - 1}v.6M${x - 2} ${y + 3}q2 1.6 4 0`,
  1.2,
];
/** The top half of a `person`, for one who sits. @type {(coat: string, hair?: string) => Stroke[]} */
export const bust = (coat, hair = "ink") => [
  [coat, pill(-8.5, -34, 17, 21, 5)],
  [hair, oval(0, -42, 7.5)],
  ["skin", oval(0, -39.5, 6.3, 6)],
  smile(0, -39.5),
];
/** Somebody standing, 48 units tall. @type {(coat: string, hair?: string) => Stroke[]} */
export const person = (coat, hair = "ink") => [
  ["navy", "M-3.5-16V-1M3.5-16V-1", 4.5],
  [coat, "M-7-30l-3.5 12M7-30l3.5 12", 4],
  ...bust(coat, hair),
];

/** How many numbers each path command that moves sideways takes. @type {Record<string, number>} */
const ARGUMENTS = { m: 2, l: 2, t: 2, h: 1, q: 4, s: 4, c: 6, a: 7 };
/** How far to the left and right the ends of a motif's lines lie. @param {Stroke[]} strokes */
export function reach(strokes) {
  const xs = [0];
  for (const [, path, , [dx, , size] = [0, 0, 1]] of strokes) {
    let [x, start] = [0, 0];
    for (const [, letter, rest] of path.matchAll(/([a-z])([^a-z]*)/gi)) {
      const command = letter.toLowerCase();
      const count = ARGUMENTS[command];
      const numbers = (rest.match(/-?(\d*\.\d+|\d+)/g) ?? []).map(Number);
      if (command === "z") x = start;
      for (let n = Math.max(count - 2, 0); n < numbers.length; n += count) {
        x = numbers[n] + (letter === command ? x : 0);
        if (command === "m" && !n) start = x;
        xs.push(dx + x * size);
      }
    }
  }
  return [Math.min(...xs), Math.max(...xs)];
}
