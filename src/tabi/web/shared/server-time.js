// The time where the tables run. A phone's own clock can be minutes out.

let ahead = 0;

/** In seconds since 1970. */
export const serverTime = () => (Date.now() + ahead) / 1000;

/** An answer's `Date` is whole seconds, and may be one old, so a clock that nearly agrees is left alone.
 * @param {string | null} date */
export function noteServerTime(date) {
  const difference = Date.parse(date ?? "") + 1000 - Date.now();
  if (Math.abs(difference - ahead) > 2000) ahead = difference;
}
