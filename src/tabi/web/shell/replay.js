// Stepping through a finished game from any seat: a table's, or one from a record file.
import { api, sentence } from "/static/shared/api.js";
import { element, h, render } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { announce, explain, toast } from "/static/shared/notices.js";
import { brand, topBar } from "/static/shared/parts.js";
import { allGames, app, dress, findGame, loadPage } from "./frame.js";
import { barButton } from "./header.js";
import { dropDown } from "./options.js";
import { openRules } from "./rules.js";
import { checkSize, fileButton } from "./upload.js";

/** @import { Context, Game, Mount, Page } from "/static/shared/types.js" */
/** @typedef {{game: string, names: string[], options: object, catalog: any, frames: any[]}} Film */

const STEP_MS = 900;

/** @param {Blob} record @param {number | null} seat @returns {Promise<Film>} */
const develop = (record, seat) =>
  api("POST", seat === null ? "/replays" : `/replays?seat=${seat}`, { body: record });

export async function showReplay() {
  const query = new URLSearchParams(location.search);
  const table = query.get("table");
  if (!table) return askForFile("");
  const record = await api("GET", `/tables/${encodeURIComponent(table)}/record`);
  const seat = Number.parseInt(query.get("seat") ?? "", 10);
  const blob = new Blob([JSON.stringify(record)]);
  await open(blob, seat >= 0 && seat < record.players ? seat : null, Number(query.get("step")) || 0, table);
}

/** @param {string} fault */
function askForFile(fault) {
  document.title = "Open a record · Tabi";
  const pick = async (/** @type {File} */ file) => {
    try {
      checkSize(file);
      await open(file, 0, 0, null);
    } catch (error) {
      askForFile(sentence(error));
    }
  };
  const words = "A record is the file that Tabi saves at the end of a game. Step through it from any seat.";
  const choose = fileButton("Choose a record", ".json,application/json", pick);
  const problem = fault && h("p.fault", { role: "alert" }, fault);
  render(
    app,
    topBar(),
    h("main.page.shell-dead-end", icon("log"), h("h1", "Open a record"), h("p", words), choose, problem),
  );
}

/** @param {Blob} record @param {number | null} seat @param {number} step @param {string | null} table */
async function open(record, seat, step, table) {
  const [film, games] = await Promise.all([develop(record, seat), allGames()]);
  const game = findGame(film.game, games);
  const [mount] = await Promise.all([loadPage(game), dress(game)]);
  document.title = `Replay · ${game.title} · Tabi`;
  new Replay(game, mount, record, table).show(film, seat, step);
}

class Replay {
  root = element(h("main.shell-game"));
  /** @type {Page | null} */
  page = null;
  /** @type {Film} */
  film = { game: "", names: [], options: {}, catalog: null, frames: [] };
  /** @type {number | null} */
  seat = null;
  step = 0;
  timer = 0;
  addressTimer = 0;

  /** @param {Game} game @param {Mount} mount @param {Blob} record @param {string | null} table */
  constructor(game, mount, record, table) {
    this.game = game;
    this.mount = mount;
    this.record = record;
    this.table = table;
    document.documentElement.classList.add("shell-replaying");
    addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const taken = event.target instanceof Element && event.target.closest("input, select, dialog");
      if (by && !taken && !event.defaultPrevented && !event.altKey) this.jump(this.step + by);
    });
  }

  /** @param {Film} film @param {number | null} seat @param {number} step */
  show(film, seat, step) {
    [this.film, this.seat] = [film, seat];
    this.page?.unmount?.();
    this.root = element(h("main.shell-game"));
    render(app, this.#header(), this.root);
    this.page = this.mount(this.root, this.#context());
    this.go(step);
  }

  /** @returns {Context} */
  #context() {
    const nothing = () => element(h("span", { hidden: true }));
    const refuse = async () => false;
    const parts = { takeBackButton: nothing(), hintButton: nothing(), note: nothing(), afterGame: nothing() };
    const acts = { play: refuse, takeBack: refuse, preview: async () => null, teach() {}, explain, announce };
    return { game: this.game, catalog: this.film.catalog, replaying: true, ...parts, ...acts };
  }

  /** @param {number} step */
  go(step) {
    const { film, seat } = this;
    this.step = Math.max(0, Math.min(Math.trunc(step), film.frames.length - 1));
    const frame = film.frames[this.step];
    if (this.step === film.frames.length - 1) this.#stop();
    render(app, this.#header(), this.root);
    this.page?.update({
      ...{ table: this.table ?? "", game: film.game, version: this.step, seat, number: 0, ...frame },
      ...{ status: frame.result ? "over" : "playing", names: film.names, options: film.options },
      ...{
        seats: film.names.map((name) => ({ name, bot: null, person: true })),
        moves: [],
        take_back: false,
      },
      ...{ hints: false, sums: false, daily: null, chat: 0, rematch: null, pending: null, suggested: null },
      connected: film.names.map((_, at) => at),
    });
    // Browsers limit how often the address may change, and a slider changes it fast.
    clearTimeout(this.addressTimer);
    const address = `?table=${this.table}&seat=${seat ?? ""}&step=${this.step}`;
    if (this.table)
      this.addressTimer = setTimeout(() => history.replaceState(history.state, "", address), 200);
  }

  /** @param {number} step */
  jump(step) {
    this.#stop();
    const before = this.film.frames[this.step].log.at(-1);
    this.go(step);
    const now = this.film.frames[this.step].log.at(-1);
    if (now && now !== before) announce(now);
  }

  #stop() {
    clearInterval(this.timer);
    this.timer = 0;
  }

  #playOrPause() {
    if (this.timer) return this.jump(this.step);
    this.timer = setInterval(() => this.go(this.step + 1), STEP_MS);
    this.go(this.step === this.film.frames.length - 1 ? 0 : this.step + 1);
  }

  /** @param {number | null} seat */
  async #sitIn(seat) {
    try {
      this.show(await develop(this.record, seat), seat, this.step);
    } catch (error) {
      toast(sentence(error));
      this.go(this.step);
    }
  }

  #header() {
    const { step, film } = this;
    const last = film.frames.length - 1;
    /** @param {import("/static/shared/icons.js").IconName} picture @param {string} label @param {() => void} onclick */
    const control = (picture, label, onclick) =>
      h("button.button.quiet", { "aria-label": label, onclick }, icon(picture));
    const seats = film.names.map((name, at) => /** @type {[number | null, string]} */ ([at, name]));
    const oninput = (/** @type {any} */ event) => this.jump(Number(event.target.value));
    return h(
      "header.top-bar.shell-header.shell-replay",
      brand(),
      h("h1", this.game.title),
      h(
        ".shell-transport",
        control("left", "Step back", () => this.jump(step - 1)),
        control(this.timer ? "pause" : "play", this.timer ? "Pause" : "Play", () => this.#playOrPause()),
        control("right", "Step forward", () => this.jump(step + 1)),
        h("input", { type: "range", min: 0, max: last, value: step, "aria-label": "Step", oninput }),
        h("span.shell-step", `${step} / ${last}`),
      ),
      dropDown("Seen by", [...seats, [null, "A spectator"]], this.seat, (seat) => this.#sitIn(seat)),
      barButton("rules", "Rules", () => openRules(this.game)),
      this.table &&
        h("a.button.quiet", { href: `/t/${this.table}`, "aria-label": "Back to the table" }, icon("close")),
    );
  }
}
