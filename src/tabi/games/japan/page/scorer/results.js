// The scorepad, with Python's account of each figure and the choices that it made.

import { addToClub } from "/static/shared/box-result.js";
import { h } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { can } from "/static/shared/files.js";
import { openSheet } from "/static/shared/sheet.js";
import { msg } from "/static/shared/words.js";
import { scorepad } from "../scorepad.js";
import { signed } from "../words.js";
import { askWinners, scoreWeek } from "./tools.js";
import { tripFile } from "./traveller.js";

/** @import { ScoredRow, ScoredWeek } from "../types.js" */
/** @import { Party } from "./party.js" */
/** @import { Traveller } from "./traveller.js" */

/** @param {Traveller} traveller */
const fileOf = (traveller) => JSON.stringify({ ...tripFile(traveller), name: null });

/** @param {string} name @param {ScoredRow} row */
function explain(name, { row, points, lines }) {
  const line = (/** @type {ScoredRow["lines"][0]} */ [words, worth]) =>
    h("li", h("span", words), h("b", worth === null ? "" : signed(worth)));
  openSheet(msg("{name}, {row}: {points}", { name, row, points }), () =>
    lines.length ? h("ul.scorer-lines", lines.map(line)) : h("p", msg("No points were scored here.")),
  );
}

export class Results {
  /** The last answer on each week, and the file that it was about.
   * @type {WeakMap<Traveller, {file: string, answer?: ScoredWeek, fault?: string}>} */
  #scored = new WeakMap();
  /** Who wins, for each list of totals that has been asked about. @type {Map<string, number[]>} */
  #winners = new Map();

  /** @param {Party} party @param {() => void} redraw */
  constructor(party, redraw) {
    this.party = party;
    this.redraw = redraw;
  }

  /** The answer on a week, unless it has changed since. @param {Traveller} traveller */
  of(traveller) {
    const last = this.#scored.get(traveller);
    return last?.file === fileOf(traveller) ? last.answer : undefined;
  }

  async rescore() {
    for (const traveller of this.party.travellers) {
      if (this.of(traveller)) continue;
      const file = fileOf(traveller);
      const outcome = await scoreWeek(JSON.parse(file)).then(
        (answer) => ({ file, answer }),
        (error) => ({ file, fault: sentence(error) }),
      );
      if (file === fileOf(traveller)) this.#scored.set(traveller, outcome);
      this.redraw();
    }
    const totals = this.#known().map(({ pad }) => pad.total);
    if (totals.length < 2 || this.#winners.has(`${totals}`)) return;
    // The totals stand without their star, and the next change asks again.
    const answer = await askWinners(totals).catch(() => null);
    if (answer) this.#winners.set(`${totals}`, answer.winners);
    this.redraw();
  }

  #known() {
    return this.party.travellers.flatMap((traveller) => {
      const answer = this.#scored.get(traveller)?.answer;
      return answer ? [{ name: traveller.name, pad: answer.scorepad, rows: answer.rows }] : [];
    });
  }

  #scorepad() {
    const known = this.#known();
    const winners = this.#winners.get(`${known.map(({ pad }) => pad.total)}`) ?? [];
    const players = known.map((one, at) => ({ ...one, won: winners.includes(at) }));
    const cell = (/** @type {string} */ points, /** @type {number} */ player, /** @type {number} */ at) => {
      const { name, rows } = known[player];
      const props = {
        type: "button",
        "aria-label": msg("{name}, {row}: {points}. Explain", { name, row: rows[at].row, points }),
        onclick: () => explain(name, rows[at]),
      };
      return h("button.scorer-figure", props, points);
    };
    return known.length > 0 && h(".panel", scorepad(players, cell));
  }

  /** Once every week has cards in it, and its score. */
  #clubButton() {
    const { travellers } = this.party;
    const scored = travellers.flatMap((traveller) => {
      const answer = traveller.days.flat().length > 0 && this.of(traveller);
      return answer ? [{ name: traveller.name, score: answer.scorepad.total }] : [];
    });
    const props = { type: "button", onclick: () => addToClub("japan", scored) };
    return (
      can("clubs") && scored.length === travellers.length && h("button.button", props, msg("Add to a club"))
    );
  }

  draw() {
    const { travellers, current } = this.party;
    const choices = this.#scored.get(current)?.answer?.choices ?? [];
    const faults = travellers.flatMap((traveller) => {
      const fault = this.#scored.get(traveller)?.fault;
      return fault ? [msg("{name}: {fault}", { name: traveller.name, fault })] : [];
    });
    return h(
      "section.stack.scorer-results",
      {
        "aria-busy": travellers.some((traveller) => this.#scored.get(traveller)?.file !== fileOf(traveller)),
      },
      h("div", h("h2", msg("Scorepad")), h("p.soft", msg("Tap a number to see how it was scored."))),
      faults.map((fault) => h("p.fault", { role: "alert" }, fault)),
      faults.length > 0 &&
        h("button.button", { type: "button", onclick: () => this.rescore() }, msg("Try again")),
      this.#scorepad(),
      this.#clubButton(),
      choices.length > 0 &&
        h(
          ".panel",
          h("h3", msg("Best choices for {name}", { name: current.name })),
          h(
            "ul.scorer-choices",
            choices.map((choice) => h("li", choice)),
          ),
        ),
    );
  }
}
