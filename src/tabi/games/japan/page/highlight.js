// A highlight's parts in one shape, whether the card has them in the short one or the full one.

/** @import { Card, Need, Rate } from "./types.js" */

/** @param {Pick<Card, "requires" | "clauses">} card @returns {Need[][]} */
export const clausesOf = ({ requires, clauses = [] }) => [
  ...requires.map(([thing, number]) => [{ thing, number, at_most: !number, today: false }]),
  ...clauses,
];

/** @param {Pick<Card, "reward">} card @returns {Rate[]} */
export const ratesOf = ({ reward: { per, rates = [] } }) => [
  ...per.map(
    ([points, things]) =>
      /** @type {Rate} */ ({ points, things: things.map((thing) => [thing, 1]), today: false }),
  ),
  ...rates,
];
