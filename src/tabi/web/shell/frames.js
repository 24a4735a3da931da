// What a game's page is given in a replay or a guided game, which have frames and no table.
import { element, h } from "/static/shared/dom.js";
import { announce, explain } from "/static/shared/notices.js";

/**
 * A context in which nothing can be done.
 * @param {import("/static/shared/types.js").Game} game @param {any} catalog
 * @returns {import("/static/shared/types.js").Context}
 */
export function idleContext(game, catalog) {
  const nothing = () => element(h("span", { hidden: true }));
  const refuse = async () => false;
  const parts = { takeBackButton: nothing(), hintButton: nothing(), note: nothing(), afterGame: nothing() };
  const acts = { play: refuse, takeBack: refuse, preview: async () => null, teach() {}, holdLog() {} };
  return { game, catalog, replaying: true, screen: "own", tell() {}, explain, announce, ...parts, ...acts };
}

/**
 * @param {import("/static/shared/api-types.js").Replay} steps
 * @param {number} at
 * @param {number | null} seat
 * @returns {import("/static/shared/types.js").Table}
 */
export function frameAsTable({ game, names, options, frames }, at, seat) {
  const { view, to_act, log, logged, events, result } = frames[at];
  return {
    ...{ table: "", game, version: at, seat, number: 0, view, to_act, log, logged, events, result },
    ...{ status: result ? "over" : "playing", names, options, moves: [], take_back: false },
    ...{ hints: false, sums: true, daily: null, chat: 0, pending: null, suggested: null },
    seats: names.map((name) => ({ name, bot: null, person: true })),
    connected: [...names.keys()],
  };
}
