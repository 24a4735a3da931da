// The trip, told day by day for the whole table, and ending on the scorepad and the journal.
import { h } from "/static/shared/dom.js";
import { reducedMotion } from "/static/shared/glide.js";
import { icon } from "/static/shared/icons.js";
import { seatColour, segments } from "/static/shared/parts.js";
import { recall, remember } from "/static/shared/storage.js";
import { listing, msg, msgAs, sentences } from "/static/shared/words.js";
import { picture, topEdge } from "./card.js";
import { dayName, figures } from "./figures.js";
import { mark } from "./icons.js";
import { journal, pagesOf } from "./journal.js";
import { scorepad } from "./scorepad.js";
import { experienceTracks, moodTrack } from "./tracks.js";
import { AGENT, signed } from "./words.js";

/** @import { Stage } from "./stage.js" */
/** @import { FinishedTrip, TripEvent } from "./types.js" */

const BEAT_MS = 850;

export class Story {
  #beat = 0;
  #timer = 0;
  #day = 0;
  #reader = 0;

  /** @param {Stage} stage */
  constructor(stage) {
    const { table, view, context } = stage;
    this.stage = stage;
    this.trips = /** @type {FinishedTrip[]} */ (view.trips);
    this.names = [...table.names, AGENT].slice(0, this.trips.length);
    this.pages = this.trips.map((trip) => pagesOf(stage, trip));
    this.#reader = table.seat ?? 0;
    this.order = this.trips.map((_, at) => (at + this.#reader) % this.trips.length);
    this.place = `japan.story.${table.table}`;
    this.#begin(context.replaying ? figures.days.length : recall(this.place, 0, "sessionStorage"));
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
      else this.stage.draw();
    }, BEAT_MS);
  }

  /** @param {number} day */
  #turnTo(day) {
    this.#begin(day);
    remember(this.place, day, "sessionStorage");
    this.stage.draw();
    scrollTo(0, 0);
    const told = this.pages[this.order[0]][day]?.events.map(({ say }) => say);
    this.stage.context.announce(
      told ? sentences(msg("{day}.", { day: dayName(day) }), ...told) : this.#verdict(),
    );
  }

  #winners() {
    return this.trips.flatMap(({ won }, at) => (won ? [at] : []));
  }

  #verdict() {
    const winners = this.#winners();
    const names = winners.map((seat) =>
      seat === this.stage.table.seat ? msgAs("subject", "You") : this.names[seat],
    );
    if (winners.length > 1) return msg("{names} share the win", { names: listing(names) });
    return winners[0] === this.stage.table.seat
      ? msg("You had the best trip")
      : msg("{name} had the best trip", { name: names[0] });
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
    return h("ul.japan-race", { "aria-label": msg("Points so far") }, this.order.map(lane));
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
        card: null,
        gift: null,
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
          h(
            "div",
            h("p.eyebrow", msg("The trip, day {day} of {days}", { day: day + 1, days: figures.days.length })),
            h("h2", dayName(day)),
          ),
          this.#race(),
        ),
        h(
          ".japan-diaries",
          this.order.map((seat) => this.#dayOf(seat)),
        ),
      ),
      h(
        ".dock.japan-turner",
        go(day - 1, "back", icon("left"), { disabled: !day, "aria-label": msg("The day before") }),
        go(day + 1, "next", [figures.days[day + 1]?.name ?? msg("Home again"), icon("right")], {
          class: "primary",
          "data-focus": true,
        }),
        go(figures.days.length, "skip", msg("Skip"), {
          class: "quiet",
          "aria-label": msg("Skip to the scorepad"),
        }),
      ),
    ];
  }

  #home() {
    const { context } = this.stage;
    const [reader, winners] = [this.#reader, this.#winners()];
    const trip = this.trips[reader];
    const players = this.trips.map(({ scorepad: pad }, seat) => ({
      name: this.names[seat],
      pad,
      won: winners.includes(seat),
    }));
    const choose = (/** @type {number} */ seat) => {
      this.#reader = seat;
      this.stage.draw();
    };
    const again = h(
      "button.button",
      { type: "button", "data-focus": true, onclick: () => this.#turnTo(0) },
      icon("play"),
      msg("Tell the trip again"),
    );
    return h(
      ".japan-home",
      h(
        "section.stack.japan-results",
        h("header", h("p.eyebrow", msg("Home again")), h("h2", this.#verdict())),
        h(".panel", scorepad(players)),
        context.afterGame,
      ),
      h(
        "section.stack.japan-keepsake",
        h(
          ".japan-whose",
          segments(
            msg("Whose journal"),
            this.names.map((name, seat) => [seat, name]),
            reader,
            choose,
          ),
        ),
        journal(this.names[reader], this.pages[reader], trip.scorepad.total, again),
        h(".panel.japan-board", experienceTracks(trip), moodTrack(trip)),
      ),
    );
  }

  draw = () => (this.#day < figures.days.length ? this.#telling() : this.#home());
}
