// A transport with no server behind it. At its one table, two players take turns to count to five.
import { ApiError } from "/static/shared/errors.js";

const GOAL = 5;
const game = {
  ...{ name: "count", title: "Count", blurb: "", credit: "", players: [2], default_players: 2 },
  ...{ options: [], page: [], tools: [], coach: false, sums: false },
};
const names = ["Ana", "Robot"];
const log = [];
let follower;

function table() {
  const [over, mine] = [log.length === GOAL, log.length % 2 === 0];
  return {
    ...{ table: "here", game: "count", version: log.length, status: over ? "over" : "playing", seat: 0 },
    ...{ number: Math.ceil(log.length / 2), view: { count: log.length }, take_back: false, events: [] },
    ...{ names, log: [...log], logged: log.length, options: {}, hints: true, sums: false, chat: 0 },
    ...{ daily: null, to_act: over ? [] : [mine ? 0 : 1] },
    moves: mine && !over ? [{ move: "count", label: `Say ${log.length + 1}` }] : [],
    result: over ? { scores: [3, 2], winners: [0], ending: "counted" } : null,
    seats: names.map((name, seat) => ({ name, bot: seat ? "easy" : null, person: !seat })),
  };
}

function count() {
  log.push(`${names[log.length % 2]} says ${log.length + 1}.`);
  return table();
}

const answers = {
  games: () => [game],
  newTable: () => ({ table: "here", token: "secret" }),
  myClubs: () => ({ clubs: [], moved: [] }),
  adopt: () => ({}),
  myTables: () => ({ tables: [{ ...table(), waits_for: [], updated: 0 }], next: null }),
  takeSeat: () => ({ table: "here" }),
  start: table,
  table,
  catalog: () => ({}),
  log: () => ["The count begins.", ...log],
  hint: () => ({ ...table().moves[0], reason: "It comes next." }),
  move() {
    if (log.length + 1 < GOAL) setTimeout(() => follower.accept(count()));
    return count();
  },
};

export const transport = {
  ask: async (name) => answers[name](),
  async askTable(place, name) {
    if (place.table !== "here" || place.token !== "secret") throw new ApiError(404, "Not here.");
    return answers[name]();
  },
  follow(_place, given) {
    follower = given;
    return { refresh: () => follower.accept(table()), stop() {} };
  },
};
