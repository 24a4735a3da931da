// A table's pace and clock: choosing them, and counting down.
import { h } from "/static/shared/dom.js";
import { announce } from "/static/shared/notices.js";
import { dropDown, segments } from "/static/shared/parts.js";
import { serverTime } from "/static/shared/server-time.js";
import { playSound } from "/static/shared/sounds.js";
import { afterDraw, stored } from "/static/shared/store.js";
import { locale, msg, msgAs } from "/static/shared/words.js";

/** @import { ShownTable } from "/static/shared/api-types.js" */
/** @typedef {Partial<Pick<ShownTable, "pace" | "clock">>} Timing */

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const CLOCKS = {
  live: [15, 30, MINUTE, 2 * MINUTE, 5 * MINUTE],
  slow: [HOUR, 8 * HOUR, DAY, 3 * DAY, 7 * DAY],
};
const [HURRY_SECONDS, TICK_MS] = [10, 250];
export const PACES = { live: msgAs("a pace", "Live"), slow: msgAs("a pace", "Turn-based") };

/** In the largest unit of which there are `least`. @param {number} seconds @param {"long" | "narrow"} unitDisplay */
export function duration(seconds, unitDisplay = "long", least = 1) {
  const units = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE });
  const [unit, size] = units.find(([, size]) => seconds >= least * size) ?? ["second", 1];
  const style = { style: /** @type {const} */ ("unit"), unit, unitDisplay, maximumFractionDigits: 1 };
  return new Intl.NumberFormat(locale(), style).format(
    least > 1 ? Math.floor(seconds / size) : seconds / size,
  );
}

/** @param {number | null | undefined} clock */
export const clockInWords = (clock) => (clock ? duration(clock) : msg("No limit"));

/** @param {Timing} now @param {(change: Timing) => void} set */
export function paceField({ pace = "live" }, set) {
  const paces = /** @type {["live" | "slow", string][]} */ (Object.entries(PACES));
  return [
    segments(msg("Game speed"), paces, pace, (chosen) => set({ pace: chosen, clock: null })),
    pace === "slow" &&
      h(
        "p.soft.shell-small",
        msg(
          "Play over several days. The game starts when the table is full, and forced moves are made for you.",
        ),
      ),
  ];
}

/** @param {Timing} now @param {(change: Timing) => void} set */
export function clockField({ pace = "live", clock = null }, set) {
  const lengths = [null, ...new Set([...CLOCKS[pace], ...(clock ? [clock] : [])].sort((a, b) => a - b))];
  const clocks = lengths.map((each) => /** @type {[number | null, string]} */ ([each, clockInWords(each)]));
  const label = msg("Time limit for each move (after that, a bot moves for you)");
  return dropDown(label, clocks, clock, (chosen) => set({ clock: chosen }));
}

/** @param {number} time On the server's clock. */
export const secondsUntil = (time) => Math.max(0, Math.ceil(time - serverTime()));

/** The player's own clock, or else the next to run out. @param {ShownTable} table */
function runningClock({ deadlines = [], seat, names, clock }) {
  const mine = seat === null ? null : deadlines[seat];
  const deadline = mine ?? Math.min(...deadlines.filter((each) => each !== null));
  if (!Number.isFinite(deadline)) return null;
  const left = Math.min(secondsUntil(deadline), clock ?? 0);
  const [name, time] = [names[deadlines.indexOf(deadline)], duration(left, "narrow", 2)];
  const words = mine ? msg("You have {time} left", { time }) : msg("{name} has {time} left", { name, time });
  return { mine, left, time, words };
}

/** For the header. @param {ShownTable} table */
export function countdown(table) {
  const clock = runningClock(table);
  if (!clock) return null;
  const { mine, left, time, words } = clock;
  const props = { key: "clock", role: "timer", "aria-label": words, explain: words };
  return h(
    "span.chip.shell-clock",
    { ...props, class: { accent: mine, hurry: mine && left <= HURRY_SECONDS } },
    time,
  );
}

/** Put a table's clock and nudges in the store as they count down, and warn a player who is short of time.
 * @param {() => ShownTable} table */
export function keepTime(table) {
  const shown = stored({ times: "" });
  setInterval(() => {
    const nudges = table().nudges?.map(({ until }) => duration(secondsUntil(until), "narrow", 2));
    shown.times = `${runningClock(table())?.time} ${nudges}`;
  }, TICK_MS);
  let warned = 0;
  afterDraw(() => {
    const clock = runningClock(table());
    if (!clock?.mine || clock.left !== HURRY_SECONDS || clock.mine === warned) return;
    warned = clock.mine;
    announce(clock.words);
    playSound("chime");
  });
}
