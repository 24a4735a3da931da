// Small pieces that many pages draw.

import { element, h } from "./dom.js";
import { fileAddress, pageAddress } from "./files.js";
import { icon } from "./icons.js";
import { listing, msg, msgAs, plural } from "./words.js";

/** @import { Child } from "./dom.js" */

const SEAT_COLOURS = 6;

/** @param {number} seat */
export const seatColour = (seat) => `var(--seat-${seat % SEAT_COLOURS})`;

/** The first letter as a person sees it, which may be several code points. @param {string} name */
function initial(name) {
  const [first] = "Segmenter" in Intl ? new Intl.Segmenter().segment(name) : [];
  return (first?.segment ?? [...name][0] ?? "").toUpperCase();
}

/**
 * A seat's round mark. It is decoration: put the name beside it.
 * @param {{names: string[], seats: ({bot: string | null} | null)[]}} table
 * @param {number} seat
 */
export function avatar(table, seat) {
  const face = table.seats[seat]?.bot ? icon("bot") : initial(table.names[seat]);
  return h("span.avatar", { style: { "--seat": seatColour(seat) }, "aria-hidden": true }, face);
}

/** The table as it is to be worded. On a shared device everyone reads the ending, so no seat is "you".
 * @param {import("./types.js").Table} table @param {import("./types.js").Context} context */
export const forTheRoom = (table, { screen }) =>
  screen === "shared" && table.result ? { ...table, seat: null } : table;

/** "You win", "You and Ana win" or "Nobody wins".
 * @param {{seat: number | null, names: string[]}} table @param {number[]} winners */
export function whoWins({ seat, names }, winners) {
  const others = winners.filter((each) => each !== seat).map((each) => names[each]);
  if (!winners.length) return msg("Nobody wins");
  if (!others.length) return msg("You win");
  if (winners.length === 1) return msg("{name} wins", { name: others[0] });
  const you = others.length < winners.length ? [msgAs("subject", "You")] : [];
  return msg("{players} win", { players: listing([...you, ...others]) });
}

/** @typedef {import("./types.js").Result | null} Ending */

/** Things that are listed by seat, put in the order of the result's places if it has any.
 * @template T @param {Ending} result @param {T[]} bySeat */
export function byPlace(result, bySeat) {
  const places = result?.places;
  if (!places) return bySeat;
  return [...bySeat.keys()].sort((a, b) => places[a] - places[b]).map((seat) => bySeat[seat]);
}

/** @param {Ending} result @param {number} seat */
export const hasResigned = (result, seat) => !!result?.resigned?.includes(seat);

/** The word that goes with a name on a screen of results. @param {Ending} result @param {number} seat */
export const resignedMark = (result, seat) =>
  hasResigned(result, seat) && h("small.soft.resigned", " ", msg("Resigned"));

/** @typedef {Pick<import("./types.js").Table, "seat" | "seats" | "names" | "connected">} Company */

/** Whether a seat's player has no page open, and no bot plays for them. @param {Company} table @param {number} seat */
export const isAway = (table, seat) =>
  seat !== table.seat && !!table.seats[seat] && !table.seats[seat].bot && !table.connected.includes(seat);

/** Who the game waits for. @param {Company} table @param {number[]} seats */
export function waitingFor(table, seats) {
  const who = listing(seats.map((seat) => table.names[seat]));
  if (!seats.length || !seats.every((seat) => isAway(table, seat))) return msg("Waiting for {who}", { who });
  return plural(seats.length, "Waiting for {who}, who is away", "Waiting for {who}, who are away", { who });
}

/** "short_game" as "Short game", for a name that a game gives no words for.
 * @param {string} word */
export const inWords = (word) => word.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

/** The link home. */
export function brand() {
  const mark = h("img", { src: fileAddress("/static/shell/icon.svg"), alt: "", width: 28, height: 28 });
  return h(
    "a.brand",
    { href: pageAddress("/"), "aria-label": msg("Tabi: home") },
    mark,
    h("span", msg("Tabi")),
  );
}

/** The bar at the top of a page that is not a table. @param {...Child} more */
export const topBar = (...more) => h("header.top-bar", brand(), more);

/**
 * One of a few, side by side.
 * @template T
 * @param {string} label
 * @param {[T, string][]} choices Each value with its words.
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function segments(label, choices, chosen, choose) {
  const one = (/** @type {[T, string]} */ [value, words]) => {
    const props = { type: "radio", name: label, checked: value === chosen, onchange: () => choose(value) };
    return h("label", { key: String(value) }, h("input", props), words);
  };
  return h("fieldset.field", { key: label }, h("legend", label), h(".segments", choices.map(one)));
}

/**
 * @template T
 * @param {string} label @param {[T, string][]} choices @param {T} value @param {(value: T) => void} set
 */
export function dropDown(label, choices, value, set) {
  const onchange = (/** @type {any} */ event) => set(choices[event.target.selectedIndex][0]);
  const options = choices.map(([choice, words]) => h("option", { value: String(choice) }, words));
  return h(
    "label.field",
    { key: label },
    h("span", label),
    h("select.input", { value: String(value), onchange }, options),
  );
}

/** The input is made once, and holds what is typed. @param {string} label @param {object} props */
export function textField(label, props) {
  const shape = h("input.input", { autocomplete: "off", maxlength: 40, ...props });
  const input = /** @type {HTMLInputElement} */ (element(shape));
  return { input, field: h("label.field", { key: label }, h("span", label), input) };
}

/**
 * On or off.
 * @param {string} label
 * @param {string} detail
 * @param {boolean} checked
 * @param {(on: boolean) => void} set
 */
export function toggle(label, detail, checked, set) {
  const onchange = (/** @type {any} */ event) => set(event.target.checked);
  const input = h("input", { type: "checkbox", role: "switch", checked, onchange });
  return h("label.switch", { key: label }, h("span", label, detail && h("small", detail)), input);
}

/** Offer something as a file to save. @param {string} name @param {Blob} data */
export function download(name, data) {
  const href = URL.createObjectURL(data);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
