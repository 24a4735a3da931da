// One frame of a replay or a guided game, as the table that a game's page draws.

/**
 * @param {import("/static/shared/transport-types.js").Steps} steps
 * @param {number} at
 * @param {number | null} seat
 * @returns {import("/static/shared/types.js").Table}
 */
export function frameAsTable({ game, names, options, frames }, at, seat) {
  const { view, to_act, log, logged, events, result } = frames[at];
  return {
    ...{ table: "", game, version: at, seat, number: 0, view, to_act, log, logged, events, result },
    ...{ status: result ? "over" : "playing", names, options, moves: [], take_back: false },
    ...{ hints: false, sums: false, daily: null, chat: 0, rematch: null, pending: null, suggested: null },
    seats: names.map((name) => ({ name, bot: null, person: true })),
    connected: [...names.keys()],
  };
}
