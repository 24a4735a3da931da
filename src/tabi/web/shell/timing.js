// A table's pace and clock: choosing them, and counting down.
import { element, h, render } from "/static/shared/dom.js";
import { announce } from "/static/shared/notices.js";
import { segments } from "/static/shared/parts.js";
import { serverTime } from "/static/shared/server-time.js";
import { playSound } from "/static/shared/sounds.js";
import { locale, msg, msgAs } from "/static/shared/words.js";
import { dropDown } from "./options.js";

/** @import { ServedTable } from "/static/shared/types.js" */
/** @typedef {Pick<ServedTable, "pace" | "clock">} Timing */

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const CLOCKS = {
  live: [15, 30, MINUTE, 2 * MINUTE, 5 * MINUTE],
  slow: [HOUR, 8 * HOUR, DAY, 3 * DAY, 7 * DAY],
};
const HURRY_SECONDS = 10;
export const PACES = { live: msgAs("a pace", "Live"), slow: msgAs("a pace", "Over days") };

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
    segments(msg("Pace"), paces, pace, (chosen) => set({ pace: chosen, clock: null })),
    pace === "slow" && h("p.soft.shell-small", msg("Only real choices wait for you.")),
  ];
}

/** @param {Timing} now @param {(change: Timing) => void} set */
export function clockField({ pace = "live", clock = null }, set) {
  const lengths = [null, ...new Set([...CLOCKS[pace], ...(clock ? [clock] : [])].sort((a, b) => a - b))];
  const clocks = lengths.map((each) => /** @type {[number | null, string]} */ ([each, clockInWords(each)]));
  const label = msg("Time for a decision, before a bot makes it");
  return dropDown(label, clocks, clock, (chosen) => set({ clock: chosen }));
}

/** The header's countdown: the player's own clock, or else the next to run out. */
export class Countdown {
  node = element(h("span.chip.shell-clock", { role: "timer", hidden: true }));
  #timer = 0;
  /** The deadline of which the player has been warned. */
  #warned = 0;

  /** @param {ServedTable} table */
  update(table) {
    clearTimeout(this.#timer);
    const deadlines = table.deadlines ?? [];
    const mine = table.seat === null ? null : deadlines[table.seat];
    const deadline = mine ?? Math.min(...deadlines.filter((each) => each !== null));
    this.node.hidden = !Number.isFinite(deadline);
    if (this.node.hidden) return;
    const exact = Math.min(deadline - serverTime(), table.clock ?? 0);
    const left = Math.max(0, Math.ceil(exact));
    const [name, time] = [table.names[deadlines.indexOf(deadline)], duration(left, "narrow", 2)];
    const words = mine ? msg("You have {time}", { time }) : msg("{name} has {time}", { name, time });
    for (const attribute of ["aria-label", "data-explain"]) this.node.setAttribute(attribute, words);
    this.node.classList.toggle("accent", !!mine);
    this.node.classList.toggle("hurry", !!mine && left <= HURRY_SECONDS);
    render(this.node, time);
    if (mine && left === HURRY_SECONDS && this.#warned !== mine) {
      this.#warned = mine;
      announce(words);
      playSound("chime");
    }
    this.#timer = setTimeout(() => this.update(table), left > 3 * MINUTE ? 20_000 : 250);
  }
}
