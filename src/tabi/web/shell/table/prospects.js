// The chart of how a player's prospects moved over a game.
import { h } from "/static/shared/dom.js";
import { msg, plural } from "/static/shared/words.js";
import { lineChart } from "../chart.js";

/** @import { Review } from "/static/shared/api-types.js" */

/** @param {Review} review */
export function prospectsChart({ unit, prospects, lessons, best }) {
  if (prospects.length < 3) return null;
  const values = prospects.map(({ value }) => Math.round(value));
  const [least, most, last] = [Math.min(...values), Math.max(...values), values.length - 1];
  const percent = unit === "percent";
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
  /** @param {string} sign @param {string} kind */
  const pin = (sign, kind) =>
    h("g", { class: kind }, h("circle", { r: 8 }), h("text", { y: 4, "text-anchor": "middle" }, sign));
  const pins = prospects.map(({ step }) => {
    const lesson = lessons.findIndex((each) => each.step === step);
    return lesson >= 0
      ? pin(String(lesson + 1), "shell-faulted")
      : step === best?.step && pin("+", "shell-praised");
  });
  const ends = [prospects[0].when, msg("End of game")];
  return h(
    "figure.shell-prospects",
    h("figcaption", percent ? msg("Your chance of winning") : msg("Your expected score")),
    lineChart(values, { label: summary, ends, pins, ...(percent && { range: [0, 100], mark: amount }) }),
  );
}
