// The years and months that a club's standings can be shown for, in the reader's time zone.
import { locale, msg } from "/static/shared/words.js";

const MOST_MONTHS = 24;

/** @param {string} period Empty for all time, or such as `2026` or `2026 11`, where January is 0. */
export function boundsOf(period) {
  if (!period) return {};
  const [year, month] = period.split(" ").map(Number);
  const seconds = (/** @type {number} */ months) => new Date(year, months).getTime() / 1000;
  return { since: seconds(month ?? 0), until: seconds((month ?? 11) + 1) };
}

/** The latest first. @param {number | null} began In seconds. @returns {[string, string][]} */
export function periodsSince(began) {
  const [first, now] = [began ? new Date(began * 1000) : new Date(), new Date()];
  const years = now.getFullYear() - first.getFullYear();
  const months = Math.min(12 * years + now.getMonth() - first.getMonth() + 1, MOST_MONTHS);
  /** @param {number} back @returns {[string, string]} */
  const year = (back) => [
    `${now.getFullYear() - back}`,
    new Date(now.getFullYear() - back, 0).toLocaleDateString(locale(), { year: "numeric" }),
  ];
  /** @param {number} back @returns {[string, string]} */
  function month(back) {
    const date = new Date(now.getFullYear(), now.getMonth() - back);
    return [
      `${date.getFullYear()} ${date.getMonth()}`,
      date.toLocaleDateString(locale(), { year: "numeric", month: "long" }),
    ];
  }
  return [
    ["", msg("All time")],
    ...Array.from({ length: years + 1 }, (_, back) => year(back)),
    ...Array.from({ length: months }, (_, back) => month(back)),
  ];
}
