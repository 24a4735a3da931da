// Keeps tables moving on a server at 127.0.0.1, and times each move until all four seats have it.
// It prints one line when the measuring starts, and the figures when it ends. load.py runs it.
const { setTimeout: pause } = require("node:timers/promises");

const WARM_UP_SECONDS = 3;
const OPENING_AT_ONCE = 20;
const HEAD_START = 50;
const GIVE_UP_SECONDS = 600;

const plan = JSON.parse(process.argv[2]);
const { seat } = require(`./${plan.adapter}.cjs`);
const games = plan.games.split(",");
const samples = [];
let measuring = false;

async function keepMoving(table, number) {
  let due = performance.now() + Math.random() * plan.period * 1000;
  for (;;) {
    // A paced move is timed from when it was due, so a slow server cannot hide by holding back the next.
    if (plan.period) await pause(Math.max(0, due - performance.now()));
    const began = plan.period ? Math.min(due, performance.now()) : performance.now();
    const { bytes, over } = await table.move();
    if (measuring) samples.push({ ms: performance.now() - began, bytes });
    if (over) table = await seat(plan.port, games[number % games.length], number, plan.pages);
    due += plan.period * 1000;
  }
}

/** Paced tables move too seldom to get far, so they start at different points of their games. */
async function open(number) {
  const table = await seat(plan.port, games[number % games.length], number, plan.pages);
  for (let moves = plan.period ? number % HEAD_START : 0; moves > 0; moves--) {
    if ((await table.move()).over) return seat(plan.port, games[number % games.length], number, plan.pages);
  }
  return table;
}

async function main() {
  const tables = [];
  while (tables.length < plan.tables) {
    const count = Math.min(OPENING_AT_ONCE, plan.tables - tables.length);
    const numbers = Array.from({ length: count }, (_, at) => tables.length + at);
    tables.push(...(await Promise.all(numbers.map(open))));
  }
  globalThis.gc(); // What the opening left must not be collected while moves are timed.
  tables.forEach(keepMoving);
  await pause(WARM_UP_SECONDS * 1000);
  measuring = true;
  console.log("measuring");
  await pause(plan.seconds * 1000);
  const times = samples.map(({ ms }) => ms).sort((a, b) => a - b);
  const at = (share) => times[Math.min(times.length - 1, Math.floor(share * times.length))];
  const bytes = samples.reduce((sum, sample) => sum + sample.bytes, 0) / samples.length;
  console.log(JSON.stringify({ moves: samples.length, "p50 ms": at(0.5), "p99 ms": at(0.99), bytes }));
  await pause(300); // The server's memory is read while the sockets are still open.
  process.exit(0);
}

setTimeout(() => process.exit(1), (plan.seconds + GIVE_UP_SECONDS) * 1000);
main();
