// The trip, told for the whole table in a chapter a day and one that looks back, and then home.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { hasResigned, resignedMark, seatColour } from "/static/shared/parts.js";
import { Playback } from "/static/shared/playback.js";
import { recall, remember } from "/static/shared/storage.js";
import { msg, sentences } from "/static/shared/words.js";
import { chaptersOf, diary, route } from "./diary.js";
import { figures } from "./figures.js";
import { home, verdict } from "./home.js";
import { pagesOf } from "./journal.js";
import { homeOnTv } from "./tv.js";
import { AGENT, withMinus } from "./words.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Stage } from "./stage.js" */
/**
 * @typedef {object} Traveller
 * @property {number} seat The agent comes after the last.
 * @property {string} name
 * @property {import("./types.js").FinishedTrip} trip
 * @property {import("./journal.js").Page[]} pages
 * @property {import("./diary.js").Line[][]} chapters
 */

const BEAT_MS = 850;
/** A finger that was on its way when somebody else turned the page must not turn another. */
const JUST_TURNED_MS = 900;
/** The race's length must not give away who wins, so it is the same in every game unless a score passes it. */
const FINISH_LINE = 160;

export class Story {
  #playback = new Playback(
    () => [BEAT_MS].values(),
    () => this.stage.draw(),
  );
  #chapter = 0;
  /** The chapter that the table has reached. */
  #telling = 0;
  #justTurned = 0;
  #titles = [...figures.days.map(({ name }) => name), msg("Looking back")];
  #home = this.#titles.length;

  /** @param {Stage} stage */
  constructor(stage) {
    const { table, view, context } = stage;
    const own = table.seat ?? 0;
    this.stage = stage;
    /** @type {Traveller[]} */
    this.travellers = (view.trips ?? []).map((trip, seat) => {
      const pages = pagesOf(stage, trip);
      return { seat, name: table.names[seat] ?? AGENT, trip, pages, chapters: chaptersOf(trip, pages) };
    });
    // The others' places are not used here, since they would give the ending away.
    const resigned = (/** @type {Traveller} */ { seat }) => Number(hasResigned(table.result, seat));
    this.inOrder = [...this.travellers.slice(own), ...this.travellers.slice(0, own)];
    this.inOrder.sort((a, b) => resigned(a) - resigned(b));
    this.openJournal = own;
    // A guided game has no table, and keeps nothing.
    this.place = table.table && `japan.story.${table.table}`;
    context.holdLog(this.travellers.length + 1); // Each one's score, and who won.
    this.#telling = Math.min(table.telling ?? 0, this.#home);
  }

  open() {
    const { context } = this.stage;
    // A television has no pace of its own, even in a tab that was a player's.
    const alone = this.place && context.screen !== "tv" ? recall(this.place, 0, "sessionStorage") : 0;
    const reached = Math.max(alone, this.#telling);
    this.#begin(context.replaying ? this.#home : reached);
  }

  stop() {
    this.#playback.stop();
    clearTimeout(this.#justTurned);
    this.#justTurned = 0;
  }

  /** Follow the table to its next chapter, unless this screen has gone ahead. */
  keepInStep() {
    const [before, now] = [this.#telling, Math.min(this.stage.table.telling ?? 0, this.#home)];
    this.#telling = now;
    if (now <= before || now <= this.#chapter) return;
    this.#turnTo(now);
    this.#justTurned = setTimeout(() => {
      this.#justTurned = 0;
      this.stage.draw();
    }, JUST_TURNED_MS);
  }

  /** @param {number} chapter */
  #turnAllTo(chapter) {
    if (this.#justTurned) return;
    this.#turnTo(chapter);
    this.stage.context.tell(chapter);
  }

  /** @param {number} chapter */
  #begin(chapter) {
    const diaries = this.travellers.map(({ chapters }) => chapters[chapter] ?? []);
    const [longest] = diaries.sort((a, b) => b.length - a.length);
    this.stop();
    this.#chapter = chapter;
    if (chapter === this.#home) this.stage.context.holdLog(0);
    // Every diary gains a line at each beat, for as long as the longest lasts.
    this.#playback.tell(longest.map(({ kind, say }) => ({ kind, say })));
  }

  /** @param {number} chapter */
  #turnTo(chapter) {
    const { context, table } = this.stage;
    this.#begin(chapter);
    if (this.place) remember(this.place, chapter, "sessionStorage");
    scrollTo(0, 0);
    const told = this.travellers[table.seat ?? 0].chapters[chapter]?.flatMap(({ name, say }) => [
      name && msg("{card}.", { card: name }),
      say,
    ]);
    const title = msg("{chapter}.", { chapter: this.#titles[chapter] });
    context.announce(
      told
        ? sentences(title, ...told)
        : verdict(this.travellers, context.screen === "own" ? table.seat : null),
    );
  }

  /** The points as far as the story has got. @param {Traveller} traveller */
  #soFar({ chapters }) {
    const told = [
      ...chapters.slice(0, this.#chapter).flat(),
      ...chapters[this.#chapter].slice(0, this.#playback.picture.told),
    ];
    return told.at(-1)?.total ?? 0;
  }

  #race() {
    const totals = this.inOrder.map((traveller) => this.#soFar(traveller));
    const length = Math.max(FINISH_LINE, ...totals);
    const lane = (/** @type {Traveller} */ { seat, name }, /** @type {number} */ at) =>
      h(
        "li",
        { style: { "--seat": seatColour(seat), "--share": Math.max(0, totals[at]) / length } },
        h("span", name, resignedMark(this.stage.table.result, seat)),
        h("span.lane", h("i")),
        h("b", withMinus(totals[at])),
      );
    return h("ul.japan-race", { "aria-label": msg("Points so far") }, this.inOrder.map(lane));
  }

  #controls() {
    const chapter = this.#chapter;
    const go = (/** @type {number} */ to, /** @type {string} */ key, /** @type {Child} */ words, more = {}) =>
      h("button.button", { type: "button", key, onclick: () => this.#turnTo(to), ...more }, words);
    const next = [this.#titles[chapter + 1] ?? msg("Final results"), icon("right")];
    return h(
      ".dock.japan-turner",
      this.stage.context.note,
      go(chapter - 1, "back", icon("left"), { disabled: !chapter, "aria-label": msg("Previous day") }),
      go(chapter + 1, "next", next, {
        class: "primary",
        "data-focus": true,
        "aria-disabled": this.#justTurned > 0,
        onclick: () => this.#turnAllTo(chapter + 1),
      }),
      go(this.#home, "skip", msg("Skip"), { class: "quiet", "aria-label": msg("Skip to the scorepad") }),
    );
  }

  /** For a player who has skipped ahead of other screens. */
  #rejoin() {
    const { table, context } = this.stage;
    if (table.telling === undefined || table.seat === null || this.#telling >= this.#home) return null;
    const button = (/** @type {string} */ words, /** @type {() => void} */ onclick) =>
      h("button.button.small", { type: "button", "data-once": true, onclick }, words);
    return h(
      ".row.japan-rejoin",
      button(msg("Rejoin the other players"), () => this.#turnTo(this.#telling)),
      button(msg("Show the winner on every screen"), () => context.tell(this.#home)),
    );
  }

  #chapterPage() {
    const [chapter, days] = [this.#chapter, figures.days.length];
    const when =
      chapter < days ? msg("Day {day} of {days}", { day: chapter + 1, days }) : msg("The flight home");
    const part = (/** @type {Traveller} */ { seat, name, chapters }) =>
      h(
        "section.panel.japan-diary",
        { key: `${seat} ${chapter}`, style: { "--seat": seatColour(seat) } },
        h("h3", name, resignedMark(this.stage.table.result, seat)),
        route(chapters[chapter], this.#playback.picture.told),
        diary(chapters[chapter], this.#playback.picture.told),
      );
    return [
      h(
        ".japan-story",
        h("header", h("div", h("p.eyebrow", when), h("h2", this.#titles[chapter])), this.#race()),
        h(".japan-diaries", this.inOrder.map(part)),
      ),
      this.stage.context.screen !== "tv" && this.#controls(),
    ];
  }

  draw() {
    if (this.#chapter < this.#home) return this.#chapterPage();
    if (this.stage.context.screen === "tv") return homeOnTv(this.stage, this.travellers);
    const choose = (/** @type {number} */ seat) => {
      this.openJournal = seat;
      this.stage.draw();
    };
    const journals = {
      open: this.openJournal,
      choose,
      retell: () => this.#turnTo(0),
      rejoin: this.#rejoin(),
    };
    return [home(this.stage, this.travellers, journals), h(".dock.japan-aside", this.stage.context.note)];
  }
}
