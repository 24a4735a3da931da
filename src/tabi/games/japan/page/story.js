// The trip, told day by day for the whole table, and ending on the scorepad and the journal.
import { h } from "/static/shared/dom.js";
import { reducedMotion } from "/static/shared/glide.js";
import { icon } from "/static/shared/icons.js";
import { listing, seatColour, segments } from "/static/shared/parts.js";
import { recall, remember } from "/static/shared/storage.js";
import { DAYS, picture, signed, topEdge } from "./card.js";
import { mark } from "./icons.js";
import { journal, pagesOf } from "./journal.js";
import { AGENT } from "./others.js";
import { scorepad } from "./scorepad.js";
import { experienceTracks, moodTrack } from "./tracks.js";

/** @import { Desk, Trip, TripEvent } from "./types.js" */

const BEAT_MS = 850;
const HOME = DAYS.length;

export class Story {
  #beat = 0;
  #timer = 0;
  #day = 0;
  #reader = 0;

  /** @param {Desk} desk */
  constructor(desk) {
    const { table, view, context } = desk;
    this.desk = desk;
    this.trips = /** @type {Trip[]} */ (view.trips);
    this.names = [...table.names, AGENT].slice(0, this.trips.length);
    this.pages = this.trips.map((trip) => pagesOf(desk, trip));
    this.#reader = table.seat ?? 0;
    this.order = this.trips.map((_, at) => (at + this.#reader) % this.trips.length);
    this.place = `japan.story.${table.table}`;
    this.#begin(context.replaying ? HOME : recall(this.place, 0, "sessionStorage"));
  }

  stop = () => clearInterval(this.#timer);

  #beats = () => Math.max(...this.pages.map((pages) => pages[this.#day]?.events.length ?? 0));

  /** @param {number} day */
  #begin(day) {
    this.stop();
    this.#day = day;
    this.#beat = reducedMotion() ? this.#beats() : 1;
    this.#timer = setInterval(() => {
      if (this.#beat++ >= this.#beats()) this.stop();
      else this.desk.draw();
    }, BEAT_MS);
  }

  /** @param {number} day */
  #turnTo(day) {
    this.#begin(day);
    remember(this.place, day, "sessionStorage");
    this.desk.draw();
    scrollTo(0, 0);
    const told = this.pages[this.order[0]][day]?.events.map(({ say }) => say);
    this.desk.context.announce(told ? `${DAYS[day]}. ${told.join(" ")}` : this.#verdict());
  }

  #winners() {
    return this.trips.flatMap(({ won }, at) => (won ? [at] : []));
  }

  #verdict() {
    const winners = this.#winners();
    const names = winners.map((seat) => (seat === this.desk.table.seat ? "You" : this.names[seat]));
    return `${listing(names)} ${winners.length > 1 ? "share the win" : "had the best trip"}`;
  }

  /** Points from cards, highlights and trains, as far as the story has got. @param {number} seat */
  #soFar(seat) {
    const events = this.pages[seat].flatMap(({ events }, day) =>
      day < this.#day ? events : day === this.#day ? events.slice(0, this.#beat) : [],
    );
    return events.at(-1)?.total ?? 0;
  }

  #race() {
    // The scale must not give away who wins, so it is the same in every game unless a score passes it.
    const scale = Math.max(130, ...this.order.map((seat) => this.#soFar(seat)));
    const lane = (/** @type {number} */ seat) =>
      h(
        "li",
        { style: { "--seat": seatColour(seat), "--share": Math.max(0, this.#soFar(seat)) / scale } },
        h("span.japan-clip", this.names[seat]),
        h("span.lane", h("i")),
        h("b", this.#soFar(seat)),
      );
    return h("ul.japan-race", { "aria-label": "Points so far" }, this.order.map(lane));
  }

  /** @param {number} seat */
  #dayOf(seat) {
    const { events, placed } = this.pages[seat][this.#day];
    const first = this.trips[seat].stops.findIndex(({ day }) => day === this.#day);
    const line = (/** @type {TripEvent} */ event, /** @type {number} */ at) => {
      const { card, train } = placed[event.stop - first] ?? {};
      const sign = {
        train: train && mark(train),
        wild: event.icon && mark(event.icon),
        highlight: icon(event.met ? "star" : "close"),
      }[event.kind];
      return h(
        "li",
        { class: [event.kind, { told: at < this.#beat, met: event.met }] },
        event.kind === "card"
          ? h(
              "span.japan-card.japan-snap",
              { "data-city": card.city },
              h("span.japan-picture", picture(card)),
              topEdge(card),
            )
          : h("span.sign", sign ?? icon("plus")),
        h("p", event.say),
        event.points !== 0 && h("b", signed(event.points)),
      );
    };
    return h(
      "section.panel.japan-diary",
      { key: `${seat} ${this.#day}`, style: { "--seat": seatColour(seat) } },
      h("h3", this.names[seat]),
      h("ol", events.map(line)),
    );
  }

  #telling() {
    const day = this.#day;
    const go = (/** @type {number} */ to, /** @type {string} */ key, /** @type {any} */ words, more = {}) =>
      h("button.button", { type: "button", key, onclick: () => this.#turnTo(to), ...more }, words);
    return [
      h(
        ".japan-story",
        h(
          "header",
          h("div", h("p.eyebrow", `The trip, day ${day + 1} of ${HOME}`), h("h2", DAYS[day])),
          this.#race(),
        ),
        h(
          ".japan-diaries",
          this.order.map((seat) => this.#dayOf(seat)),
        ),
      ),
      h(
        ".dock.japan-turner",
        go(day - 1, "back", icon("left"), { disabled: !day, "aria-label": "The day before" }),
        go(day + 1, "next", [DAYS[day + 1] ?? "Home again", icon("right")], {
          class: "primary",
          "data-focus": true,
        }),
        go(HOME, "skip", "Skip", { class: "quiet", "aria-label": "Skip to the scorepad" }),
      ),
    ];
  }

  #home() {
    const { context } = this.desk;
    const [reader, winners] = [this.#reader, this.#winners()];
    const trip = this.trips[reader];
    const players = this.trips.map(({ scorepad: pad }, seat) => ({
      name: this.names[seat],
      pad,
      won: winners.includes(seat),
    }));
    const choose = (/** @type {number} */ seat) => {
      this.#reader = seat;
      this.desk.draw();
    };
    const again = h(
      "button.button",
      { type: "button", "data-focus": true, onclick: () => this.#turnTo(0) },
      icon("play"),
      "Tell the trip again",
    );
    return h(
      ".japan-home",
      h(
        "section.stack.japan-results",
        h("header", h("p.eyebrow", "Home again"), h("h2", this.#verdict())),
        h(".panel", scorepad(players)),
        context.afterGame,
      ),
      h(
        "section.stack.japan-keepsake",
        h(
          ".japan-whose",
          segments(
            "Whose journal",
            this.names.map((name, seat) => [seat, name]),
            reader,
            choose,
          ),
        ),
        journal(this.names[reader], this.pages[reader], trip.scorepad.total, again),
        h(".panel.japan-board", experienceTracks(context.catalog, trip), moodTrack(context.catalog, trip)),
      ),
    );
  }

  draw = () => (this.#day < HOME ? this.#telling() : this.#home());
}
