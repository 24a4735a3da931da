// The chart of how a player's prospects moved over a game.
import { h } from "/static/shared/dom.js";
import { msg, plural } from "/static/shared/words.js";

/** @import { Review } from "/static/shared/api-types.js" */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 132, 40, 12, 12, 24];

/** @param {Review} review */
export function prospectsChart({ unit, prospects, lessons, best }) {
  if (prospects.length < 3) return null;
  const values = prospects.map(({ value }) => Math.round(value));
  const [least, most, last] = [Math.min(...values), Math.max(...values), values.length - 1];
  const percent = unit === "percent";
  const low = percent ? 0 : Math.floor(least / 10) * 10;
  const high = percent ? 100 : low + Math.max(1, Math.ceil((most - low) / 20)) * 20;
  const x = (/** @type {number} */ at) => LEFT + (at / last) * (WIDTH - LEFT - RIGHT);
  const y = (/** @type {number} */ value) => TOP + ((high - value) / (high - low)) * (HEIGHT - TOP - BOTTOM);
  const amount = (/** @type {number} */ n) =>
    percent ? msg("{n}%", { n }) : plural(n, "{n} point", "{n} points");
  const summary = msg(
    "It started at {first} and ended at {last}. The lowest was {least}, and the highest was {most}.",
    {
      first: amount(values[0]),
      last: amount(values[last]),
      least: amount(least),
      most: amount(most),
    },
  );
  const rule = (/** @type {number} */ value) => [
    h("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(value), y2: y(value) }),
    h("text", { x: LEFT - 6, y: y(value) + 4, "text-anchor": "end" }, percent ? amount(value) : value),
  ];
  /** @param {number} step @param {string} sign @param {string} kind */
  function pin(step, sign, kind) {
    const at = prospects.findIndex((each) => each.step === step);
    return h(
      "g",
      { class: kind, transform: `translate(${x(at)} ${y(prospects[at].value)})` },
      h("circle", { r: 8 }),
      h("text", { y: 4, "text-anchor": "middle" }, sign),
    );
  }
  const title = percent ? msg("Your chance of winning") : msg("Your expected score");
  return h(
    "figure.shell-prospects",
    h("figcaption", title),
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary },
      [low, (low + high) / 2, high].map(rule),
      h("text", { x: LEFT, y: HEIGHT - 4 }, prospects[0].when),
      h("text", { x: WIDTH - RIGHT, y: HEIGHT - 4, "text-anchor": "end" }, msg("End of game")),
      h("polyline", { points: prospects.map(({ value }, at) => `${x(at)},${y(value)}`).join(" ") }),
      best && pin(best.step, "+", "shell-praised"),
      lessons.map(({ step }, at) => pin(step, String(at + 1), "shell-faulted")),
    ),
  );
}
