// What every part of the table is drawn from, and the small pieces that they share.
import { h } from "/static/shared/dom.js";
import { seatColour } from "/static/shared/parts.js";
import { msg, msgAs } from "/static/shared/words.js";

/** @import { Catalog, GameEvent, View } from "./types.js" */
/** @typedef {View & {events: GameEvent[], told: number, walking?: boolean}} Picture */
/**
 * @typedef {object} Stage
 * @property {import("/static/shared/types.js").Table} table
 * @property {import("/static/shared/types.js").Context} context
 * @property {Catalog} catalog
 * @property {Picture} view The view as far as it has been shown, which may lag behind the table's.
 * @property {import("/static/shared/types.js").Offer[]} moves None until the picture has caught up.
 */

/** @param {number} x @param {number} y @param {number} r */
export const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @type {Record<string, string>} */
const PATHS = {
  go: "M3.5 12h16M13 5.5l6.5 6.5-6.5 6.5",
  home: "M3 11.5L12 4l9 7.5M5.5 9.5V20h13V9.5M9.5 12h5v5h-5zM12 12v5",
  work: "M5.5 5.5h13V15h-13zM5.5 15L3 19h18l-2.5-4",
  shrine: "M2.5 4.5c6 1.5 13 1.5 19 0M4.5 10h15M7.5 5.8L7 20.5M16.5 5.8l.5 14.7M12 6v4",
  hospital: "M9.5 4h5v5.5H20v5h-5.5V20h-5v-5.5H4v-5h5.5z",
  fortune: `${ring(12, 10, 6.5)}M8 15.5l-1.5 5h11l-1.5-5M8.8 9.5A3.3 3.3 0 0 1 12 6.7`,
  go_to_hospital: `M5 17H2.5V6.5h12V17H9M14.5 9.5H18l3.5 4V17h-2${ring(7, 17.5, 2)}${ring(17.5, 17.5, 2)}M8.5 9v4M6.5 11h4`,
  amulet: "M9.5 7.5h5l3 3v11h-11v-11zM12 7.5C8 6 9.5 2.5 12 2.5s4 3.5 0 5M10.5 12.5h3v6h-3z",
  mask: "M6 7h12v10H6zM6 7.5C1 6 1 18 6 16.5M18 7.5c5-1.5 5 10.5 0 9M8.5 10.3h7M8.5 13.7h7",
  threat: "M12 3.5l9.5 16.5h-19zM12 10v4.5M12 17.2v.1",
  self: `${ring(12, 8, 3.8)}M4.5 20c.7-3.7 3.6-5.5 7.5-5.5s6.8 1.8 7.5 5.5`,
  everyone: `${ring(12, 6, 2.7)}${ring(5.5, 15.5, 2.7)}${ring(18.5, 15.5, 2.7)}M8 9.5l-.8 1.2M16 9.5l.8 1.2M11 18h2`,
  other: `${ring(17, 8.5, 3)}M12 19.5c.5-3 2.3-4.5 5-4.5s4.5 1.5 5 4.5M2 12h8M7 9l3 3-3 3`,
  illness: "M10 14V5a2 2 0 0 1 4 0v9a4 4 0 1 1-4 0zM12 9v8M17 6h3M17 9.5h2",
  either: "M12 21v-8L6 7M12 13l6-6M5 11V6h5M19 11V6h-5",
  heart: "M12 20.5C5 15.5 2.5 12.2 2.5 8.7A4.9 4.9 0 0 1 12 7a4.9 4.9 0 0 1 9.5 1.7c0 3.5-2.5 6.8-9.5 11.8z",
  kami: "M5.5 20.5V10.5a6.5 6.5 0 0 1 13 0v10l-3.2-2.2-3.3 2.2-3.3-2.2zM9.5 10.5v1M14.5 10.5v1",
  onigiri:
    "M9.5 5.5c1.3-2 3.7-2 5 0l5.5 9c1.5 2.7 0 5-2.7 5H6.7C4 19.5 2.5 17.2 4 14.5zM9.5 19.5v-5.5h5v5.5z",
  fish: "M2.5 12c4-7 10.5-7 15 0-4.5 7-11 7-15 0zM17.5 12l4-4v8zM7.5 11.3v.1",
  umbrella: "M3 12a9 8 0 0 1 18 0zM12 12v6.5a2 2 0 0 1-4 0",
  cat: "M4.5 4l4.5 3.5h6L19.5 4v9.5c0 4-3.5 6-7.5 6s-7.5-2-7.5-6zM9 12.5v.6M15 12.5v.6M12 15.7v.1",
  fuji: "M2 19c4-3.5 6.5-8.5 7.7-13h4.6C15.5 10.5 18 15.5 22 19zM8 11l2 2 2-2 2 2 2-2",
  teacup: "M5 10h14c0 5.5-2 8-4 8.5v1.5H9v-1.5C7 18 5 15.5 5 10zM10 6.5v-3M14 6.5v-3",
};
/** @type {Record<string, string>} */
export const PILES = { home: msgAs("a square or a pile", "Home"), work: msgAs("a square or a pile", "Work") };
const PIECES = ["onigiri", "fish", "umbrella", "cat", "fuji", "teacup"];

/** @param {string} name */
export const glyph = (name) =>
  h("svg.icon.line-icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));

/** A seat's piece, known by its shape as well as its colour. @param {number} seat */
export const piece = (seat) =>
  h("span.lockdown-piece", { style: { "--seat": seatColour(seat) } }, glyph(PIECES[seat]));

/** Which of a three by three grid of pips each face shows. */
const FACES = ["", "4", "08", "048", "0268", "02468", "023568"];

/** A die. It tumbles when it appears under a new `key`. @param {number} face @param {string | number} key */
export function die(face, key) {
  const pip = (/** @type {string} */ at) =>
    h("circle", {
      cx: 6.5 + 5.5 * (Number(at) % 3),
      cy: 6.5 + 5.5 * Math.floor(Number(at) / 3),
      r: face === 1 ? 3.4 : 2.1,
    });
  const props = {
    key,
    viewBox: "0 0 24 24",
    role: "img",
    "aria-label": msg("A roll of {face}", { face }),
    class: { one: face === 1 },
  };
  return h("svg.lockdown-die", props, [...FACES[face]].map(pip));
}

/** @param {Stage} stage @param {number} seat */
export const nameOf = ({ table }, seat) =>
  seat === table.seat ? msgAs("subject", "You") : table.names[seat];

/** Whether a seat's turns are shown quickly: those of a bot, to a player who is waiting for their own.
 * @param {Stage["table"]} table @param {number} seat */
export const isHurried = (table, seat) => table.seat !== null && Boolean(table.seats[seat]?.bot);

/** What a seat has been promised of the fortune that is being shared. @param {Picture} view @param {number} seat */
export const promised = ({ given, stake }, seat) =>
  given.filter((each) => each === seat).length * Math.sign(stake);

/** "+2" or "−1". @param {number} change */
export const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

/** The events of the latest turn. @param {Picture} view */
export function turnEvents({ events }) {
  const start = events.findLastIndex(({ kind }) => ["moved", "rolled", "waited"].includes(kind));
  return events.slice(Math.max(0, start));
}
