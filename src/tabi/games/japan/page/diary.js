// One traveller's part of a chapter of the story: a day, or the look back that closes the scorepad.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { localName } from "/static/shared/scenes.js";
import { picture, topEdge } from "./card.js";
import { mark, nameOf } from "./icons.js";
import { signed } from "./words.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Page } from "./journal.js" */
/** @import { Closing, FinishedTrip, TripEvent } from "./types.js" */
/** @import { Placed } from "./week.js" */
/**
 * @typedef {object} Line
 * @property {string} kind
 * @property {Child} picture
 * @property {string} [name] Its card, or its row of the scorepad.
 * @property {string} [city] Where it happens.
 * @property {string} say
 * @property {number} points
 * @property {number} total The trip's, once this is counted.
 * @property {boolean} [met]
 */

/** @param {TripEvent} event @param {Placed} stop */
function eventPicture({ kind, met, icon: spentOn }, stop) {
  if (kind === "card") {
    const { card } = stop;
    return h(
      "span.japan-snap",
      h("span.japan-picture", picture(card), localName(card.name, card.local)),
      topEdge(card),
    );
  }
  const name = kind === "train" ? stop.train : spentOn;
  return h("span.sign", name ? mark(name) : icon(kind === "gift" ? "plus" : met ? "star" : "close"));
}

/** @param {Closing} closing */
function closingPicture({ row, points }) {
  if (row === "experience") return h("span.sign", icon("compass"));
  return h("span.sign", mark(row === "research" ? row : points < 0 ? "stress" : "happiness", true));
}

/** The lines of each chapter. @param {FinishedTrip} trip @param {Page[]} pages @returns {Line[][]} */
export function chaptersOf(trip, pages) {
  const stops = pages.flatMap(({ placed }) => placed);
  const line = (/** @type {TripEvent} */ event) => {
    const stop = stops[Math.min(event.stop, stops.length - 1)];
    const name = event.kind === "card" ? stop.card.name : undefined;
    return { ...event, name, city: stop.card.city, say: event.say ?? "", picture: eventPicture(event, stop) };
  };
  const days = pages.map(({ events }) => events.map(line));
  // The trains were counted as they were ridden.
  const closing = trip.closing.filter(({ row }) => row !== "trains");
  return [...days, closing.map((line) => ({ ...line, kind: "closing", picture: closingPicture(line) }))];
}

/** The line between the two cities, with a train at the one that the story has reached.
 * @param {Line[]} lines @param {number} told */
export function route(lines, told) {
  const { city } = lines[Math.max(0, Math.min(told, lines.length) - 1)] ?? {};
  const station = (/** @type {string} */ name) =>
    h("span", { "data-city": name, class: { here: name === city } }, mark(name, true), nameOf(name));
  return (
    city &&
    h(
      ".japan-route",
      { "data-at": city, "aria-hidden": true },
      station("kyoto"),
      h("span.rails", mark("train", true)),
      station("tokyo"),
    )
  );
}

/** Kyoto's stops lie to the west of the page, and Tokyo's to the east.
 * @param {Line[]} lines @param {number} told How many of them show. */
export function diary(lines, told) {
  const item = (
    /** @type {Line} */ { kind, picture, name, city, say, points, met },
    /** @type {number} */ at,
  ) =>
    h(
      "li",
      { class: [kind, { told: at < told, met }], "data-city": city },
      picture,
      h("p", name && h("strong", name), say),
      (points !== 0 || !!name) && h("b", signed(points)),
    );
  return h("ol", lines.map(item));
}
