// Stepping through a finished game from any seat: a table's, or one from a record file.

import { element, h } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { fileButton, readFile } from "/static/shared/file-input.js";
import { pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { announce } from "/static/shared/notices.js";
import { brand, dropDown, topBar } from "/static/shared/parts.js";
import { complain } from "/static/shared/requests.js";
import { changed, Stored, stored, whenChanged } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";
import { msg, msgAs } from "/static/shared/words.js";
import { setTitle, showPage } from "../app.js";
import { barButton } from "../bar-button.js";
import { frameAsTable, idleContext } from "../frames.js";
import { findGame, loadPage, loadStyles, themed } from "../games.js";
import { keptMoment } from "../lesson.js";
import { openRules } from "../rules.js";
import { lessonStrip, stepsWithBetterMove } from "./lesson-strip.js";

/** @import { Moment } from "/static/shared/storage.js" */
/** @import { Replay as Steps } from "/static/shared/api-types.js" */
/** @import { Game, Mount, Page } from "/static/shared/types.js" */

const STEP_MS = 900;

export async function showReplay() {
  const query = new URLSearchParams(location.search);
  const table = query.get("table");
  if (!table) return askForFile();
  const record = await transport.askTable({ table, token: null }, "record");
  const seat = Number.parseInt(query.get("seat") ?? "", 10);
  const blob = new Blob([JSON.stringify(record)]);
  await open(blob, seat >= 0 && seat < record.players ? seat : null, Number(query.get("step")) || 0, table);
}

function askForFile() {
  const file = stored({ fault: "" });
  setTitle(msg("Open a downloaded game"));
  const pick = async (/** @type {File} */ picked) => {
    try {
      await open(await readFile(picked), 0, 0, null);
    } catch (error) {
      file.fault = sentence(error);
    }
  };
  const words = msg(
    "At the end of a game, you can download it as a file. Open that file here to watch a replay from any player's point of view.",
  );
  const choose = fileButton(msg("Choose a file"), ".json,application/json", pick);
  const problem = () => file.fault && h("p.fault", { role: "alert" }, file.fault);
  return showPage(() => [
    topBar(),
    h(
      "main.page.shell-dead-end",
      icon("log"),
      h("h1", msg("Open a downloaded game")),
      h("p", words),
      choose,
      problem(),
    ),
  ]);
}

/** @param {Blob} record @param {number | null} seat @param {number} step @param {string | null} table */
async function open(record, seat, step, table) {
  const [steps, games] = await Promise.all([
    transport.ask("replay", { file: record, seat }),
    transport.ask("games"),
  ]);
  const game = themed(findGame(steps.game, games), steps);
  const [mount] = await Promise.all([loadPage(game), loadStyles(game)]);
  setTitle(msg("Replay"), game.title);
  const replay = new Replay(game, mount, record, table);
  const moment = table ? keptMoment(table, seat) : null;
  if (moment && [0, 1].includes(step - moment.remark.step)) replay.moment = moment;
  replay.show(steps, seat, step);
  await showPage(() => replay.draw());
}

class Replay extends Stored {
  /** The game's page is mounted again on each new one. */
  root = element(h("main.shell-game"));
  /** @type {Page | null} */
  #page = null;
  /** @type {Steps} */
  steps = { game: "", names: [], options: {}, catalog: null, frames: [] };
  /** @type {number | null} */
  seat = null;
  step = 0;
  timer = 0;
  #addressTimer = 0;
  /** What the coach said, if the replay was opened from there. @type {Moment | null} */
  moment = null;
  /** While the board shows the coach's move, which was never made: the game up to it. @type {Steps | null} */
  astray = null;

  /** @param {Game} game @param {Mount} mount @param {Blob} record @param {string | null} table */
  constructor(game, mount, record, table) {
    super();
    this.game = game;
    this.record = record;
    this.table = table;
    document.documentElement.classList.add("shell-replaying");
    addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const taken = event.target instanceof Element && event.target.closest("input, select, dialog");
      if (by && !taken && !event.defaultPrevented && !event.altKey) this.jump(this.step + by);
    });
    whenChanged(
      () => [this.root, this.step, this.astray],
      (before) => this.#showFrame(before?.[0] !== this.root && mount),
    );
  }

  /** @param {Steps} steps @param {number | null} seat @param {number} step */
  show(steps, seat, step) {
    [this.steps, this.seat] = [steps, seat];
    this.root = element(h("main.shell-game"));
    this.go(step);
  }

  /** @returns {[Steps, number]} */
  get #onShow() {
    return this.astray ? [this.astray, this.step + 1] : [this.steps, this.step];
  }

  /** @param {Mount | false} mount */
  #showFrame(mount) {
    if (mount) {
      const preview = async () => this.#onShow[0].frames[this.#onShow[1]].preview;
      this.#page?.unmount?.();
      this.#page = mount(this.root, { ...idleContext(this.game, this.steps.catalog), preview });
    }
    this.#page?.update({ ...frameAsTable(...this.#onShow, this.seat), table: this.table ?? "" });
  }

  draw() {
    const { moment, step, astray } = this;
    const side = astray ? "better" : moment && step === moment.remark.step + 1 ? "played" : null;
    const strip = moment && lessonStrip(moment, side, (chosen) => this.#compare(moment, chosen));
    return [this.#header(), strip, this.root];
  }

  /** @param {Moment} moment @param {import("./lesson-strip.js").Side} side */
  async #compare(moment, side) {
    const [{ step }, { seat }] = [moment.remark, this];
    this.jump(side === "played" ? step + 1 : step);
    if (side !== "better") return;
    const other = await stepsWithBetterMove(this.record, moment, seat).catch(complain);
    if (other && this.step === step && this.seat === seat) this.astray = other;
  }

  /** @param {number} step */
  go(step) {
    const { steps, seat } = this;
    this.step = Math.max(0, Math.min(Math.trunc(step), steps.frames.length - 1));
    if (this.step === steps.frames.length - 1) this.#stop();
    if (this.astray) [this.astray, this.root] = [null, element(h("main.shell-game"))];
    // Browsers limit how often the address may change, and a slider changes it fast.
    clearTimeout(this.#addressTimer);
    const address = pageAddress(`/replay?table=${this.table}&seat=${seat ?? ""}&step=${this.step}`);
    if (this.table)
      this.#addressTimer = setTimeout(() => history.replaceState(history.state, "", address), 200);
  }

  /** @param {number} step */
  jump(step) {
    this.#stop();
    const before = this.steps.frames[this.step].logged;
    this.go(step);
    const { log, logged } = this.steps.frames[this.step];
    if (log.length && logged !== before) announce(log[log.length - 1]);
  }

  #stop() {
    clearInterval(this.timer);
    this.timer = 0;
  }

  #playOrPause() {
    if (this.timer) return this.jump(this.step);
    this.timer = setInterval(() => this.go(this.step + 1), STEP_MS);
    this.go(this.step === this.steps.frames.length - 1 ? 0 : this.step + 1);
  }

  /** @param {number | null} seat */
  async #sitIn(seat) {
    try {
      this.show(await transport.ask("replay", { file: this.record, seat }), seat, this.step);
    } catch (error) {
      complain(error);
      changed(); // The list goes back to the seat on show.
    }
  }

  #header() {
    const { step, steps } = this;
    const last = steps.frames.length - 1;
    /** @param {import("/static/shared/icons.js").IconName} picture @param {string} label @param {() => void} onclick */
    const control = (picture, label, onclick) =>
      h("button.button.quiet", { "aria-label": label, onclick }, icon(picture));
    const seats = steps.names.map((name, at) => /** @type {[number | null, string]} */ ([at, name]));
    const oninput = (/** @type {any} */ event) => this.jump(Number(event.target.value));
    return h(
      "header.top-bar.shell-header.shell-replay",
      brand(),
      h("h1", this.game.title),
      h(
        ".shell-replay-controls",
        control("left", msg("Previous move"), () => this.jump(step - 1)),
        control(
          this.timer ? "pause" : "play",
          this.timer ? msgAs("a replay", "Pause") : msgAs("a replay", "Play"),
          () => this.#playOrPause(),
        ),
        control("right", msg("Next move"), () => this.jump(step + 1)),
        h("input", {
          type: "range",
          min: 0,
          max: last,
          value: step,
          "aria-label": msgAs("a replay", "Move"),
          oninput,
        }),
        h("span.shell-step", msg("{step} / {last}", { step, last })),
      ),
      dropDown(msg("View as"), [...seats, [null, msg("A spectator")]], this.seat, (seat) =>
        this.#sitIn(seat),
      ),
      barButton("rules", msg("Rules"), () => openRules(this.game, () => this.steps.catalog)),
      this.table &&
        h(
          "a.button.quiet",
          { href: pageAddress(`/t/${this.table}`), "aria-label": msg("Back to the table") },
          icon("close"),
        ),
    );
  }
}
