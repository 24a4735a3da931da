// A guided first game: the game's own page, stepped through a fixed deal with a word at each stop.

import { element, h, render } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { announce } from "/static/shared/notices.js";
import { brand } from "/static/shared/parts.js";
import { drawn, Stored, whenChanged } from "/static/shared/store.js";
import { answered } from "/static/shared/taps.js";
import { transport } from "/static/shared/transport.js";
import { msg, msgAs } from "/static/shared/words.js";
import { setTitle, showPage } from "../app.js";
import { barButton, dockButton } from "../bar-button.js";
import { frameAsTable, idleContext } from "../frames.js";
import { findGame, loadPage, loadStyles } from "../games.js";
import { openNewTable } from "../new-table.js";
import { openRules } from "../rules.js";

/** @import { GuidedGame } from "/static/shared/api-types.js" */
/** @import { Game, Mount, Page } from "/static/shared/types.js" */

/** @param {string} name */
export async function showGuide(name) {
  const game = findGame(name, await transport.ask("games"));
  const [script, mount] = await Promise.all([
    transport.ask("guide", { game: name }),
    loadPage(game),
    loadStyles(game),
  ]);
  setTitle(msg("Tutorial"), game.title);
  const guide = new Guide(game, script, mount);
  await showPage(() => guide.draw());
}

class Guide extends Stored {
  root = element(h("main.shell-game.shell-guided"));
  note = element(h(".shell-note.shell-guide-note"));
  backButton = dockButton("undo", msgAs("a step of the guide", "Back"), () => this.#jump(this.stop - 1));
  /** Which of the stops is on show. */
  stop = 0;
  /** The frame that the page was last given, which may lie between two stops. */
  #shown = 0;
  /** How often the learner has tried another move than the one asked for. */
  strays = 0;
  #version = 0;
  /** @type {Page | null} */
  #page = null;

  /** @param {Game} game @param {GuidedGame} script @param {Mount} mount */
  constructor(game, script, mount) {
    super();
    this.game = game;
    this.script = script;
    /** The frames at which the guide has something to say. */
    this.stops = [...script.frames.keys()].filter((at) => script.frames[at].say);
    this.#jump(Number(history.state?.stop) || 0);
    const context = {
      ...idleContext(game, script.catalog),
      ...{ replaying: false, note: this.note, takeBackButton: this.backButton },
      play: (/** @type {string} */ move) => this.#play(move),
      preview: async () => script.frames[this.#shown].preview,
    };
    whenChanged(
      () => [this.stop, this.strays],
      (before) => {
        announce(this.#words);
        this.#page ??= mount(this.root, context);
        if (before?.[0] !== this.stop) this.#arrive(before?.[0] ?? this.stop);
      },
    );
  }

  get #frame() {
    return this.script.frames[this.stops[this.stop]];
  }

  get #words() {
    const { say, move, moves } = this.#frame;
    const label = moves.find((offer) => offer.move === move)?.label ?? "";
    return this.strays
      ? msg("That move is allowed, but for this tutorial choose: {move}", { move: label })
      : (say ?? "");
  }

  /** @param {string} move */
  async #play(move) {
    answered();
    const right = move === this.#frame.move;
    if (right) this.#jump(this.stop + 1);
    else this.strays++;
    await drawn();
    return right;
  }

  /** @param {number} stop */
  #jump(stop) {
    [this.stop, this.strays] = [Math.max(0, Math.min(stop, this.stops.length - 1)), 0];
    history.replaceState({ ...history.state, stop: this.stop }, "");
  }

  /** The frames since the last stop are shown too, so that the page can animate each. @param {number} from */
  #arrive(from) {
    for (let at = this.stops[from] + 1; at < this.stops[this.stop]; at++) this.#show(at);
    this.#show(this.stops[this.stop]);
    if (!this.note.isConnected) this.root.prepend(this.note);
  }

  /** @param {number} at */
  #show(at) {
    const { script } = this;
    this.#shown = at;
    const { moves, move } = script.frames[at];
    const seats = script.names.map((name, seat) => ({ name, bot: seat ? "normal" : null, person: !seat }));
    const version = ++this.#version;
    const mine = { seats, moves, suggested: move, version, number: version };
    this.#page?.update({ ...frameAsTable(script, at, 0), ...mine });
  }

  draw() {
    const last = this.stop === this.stops.length - 1;
    const onclick = () => {
      answered();
      if (last) openNewTable(this.game, true);
      else this.#jump(this.stop + 1);
    };
    const onward = h(
      "button.button.primary.small",
      { type: "button", onclick, "data-focus": true },
      last ? msg("Play a real game") : msgAs("a step of the guide", "Next"),
    );
    render(this.note, icon("compass"), h("p", this.#words), !this.#frame.move && onward);
    this.backButton.ariaDisabled = String(this.stop === 0);
    return [this.#header(), this.root];
  }

  #header() {
    const done = Math.round((100 * this.stop) / (this.stops.length - 1));
    const progress = { role: "progressbar", "aria-valuenow": done, "aria-label": msg("Tutorial") };
    return h(
      "header.top-bar.shell-header",
      brand(),
      h("h1", this.game.title),
      h(".shell-progress", { ...progress, style: { "--done": `${done}%` } }),
      barButton("rules", msg("Rules"), () => openRules(this.game)),
      h("a.button.small", { href: pageAddress(`/#${this.game.name}`) }, msgAs("the guided game", "Leave")),
    );
  }
}
