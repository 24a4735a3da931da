// A line through some values, at even steps.
import { h } from "/static/shared/dom.js";

/** @import { Child } from "/static/shared/dom.js" */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 132, 40, 12, 12, 24];

/** @param {number[]} values */
function roundedRange(values) {
  const low = Math.floor(Math.min(...values) / 10) * 10;
  return [low, low + Math.max(1, Math.ceil((Math.max(...values) - low) / 20)) * 20];
}

/**
 * @param {number[]} values Two or more.
 * @param {{label: string, ends: Child[], pins: Child[], range?: number[], mark?: (value: number) => Child}} more
 *   `pins` has what to draw on each value, and `mark` writes a value beside the scale.
 */
export function lineChart(
  values,
  { label, ends, pins, range: [low, high] = roundedRange(values), mark = (n) => n },
) {
  const x = (/** @type {number} */ at) => LEFT + (at / (values.length - 1)) * (WIDTH - LEFT - RIGHT);
  const y = (/** @type {number} */ value) => TOP + ((high - value) / (high - low)) * (HEIGHT - TOP - BOTTOM);
  const rule = (/** @type {number} */ value) => [
    h("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(value), y2: y(value) }),
    h("text", { x: LEFT - 6, y: y(value) + 4, "text-anchor": "end" }, mark(value)),
  ];
  return h(
    "svg.shell-chart",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    [low, (low + high) / 2, high].map(rule),
    h("text", { x: LEFT, y: HEIGHT - 4 }, ends[0]),
    h("text", { x: WIDTH - RIGHT, y: HEIGHT - 4, "text-anchor": "end" }, ends[1]),
    h("polyline", { points: values.map((value, at) => `${x(at)},${y(value)}`).join(" ") }),
    pins.map((pin, at) => pin && h("g", { transform: `translate(${x(at)} ${y(values[at])})` }, pin)),
  );
}
