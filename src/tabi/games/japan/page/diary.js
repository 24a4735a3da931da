// One traveller's part of a chapter of the story: a day, or the look back that closes the scorepad.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { picture, topEdge } from "./card.js";
import { mark } from "./icons.js";
import { signed } from "./words.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Page } from "./journal.js" */
/** @import { Closing, FinishedTrip, TripEvent } from "./types.js" */
/** @import { Placed } from "./week.js" */
/**
 * @typedef {object} Line
 * @property {string} kind
 * @property {Child} picture
 * @property {string} [name] Its row of the scorepad, unless that is the day.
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
      "span.japan-card.japan-snap",
      { "data-city": card.city },
      h("span.japan-picture", picture(card)),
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
  const days = pages.map(({ events }) =>
    events.map((event) => ({
      ...event,
      say: event.say ?? "",
      picture: eventPicture(event, stops[event.stop]),
    })),
  );
  // The trains were counted as they were ridden.
  const closing = trip.closing.filter(({ row }) => row !== "trains");
  return [...days, closing.map((line) => ({ ...line, kind: "closing", picture: closingPicture(line) }))];
}

/** @param {Line[]} lines @param {number} told How many of them show. */
export function diary(lines, told) {
  const item = (/** @type {Line} */ { kind, picture, name, say, points, met }, /** @type {number} */ at) =>
    h(
      "li",
      { class: [kind, { told: at < told, met }] },
      picture,
      h("p", name && h("strong", name), say),
      (points !== 0 || !!name) && h("b", signed(points)),
    );
  return h("ol", lines.map(item));
}
