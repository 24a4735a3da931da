// The scorepad, with Python's account of each figure and the choices that it made.

import { addToClub } from "/static/shared/box-result.js";
import { h } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { can } from "/static/shared/files.js";
import { toggle } from "/static/shared/parts.js";
import { openSheet } from "/static/shared/sheet.js";
import { listing, msg, plural } from "/static/shared/words.js";
import { figures } from "../figures.js";
import { scorepad } from "../scorepad.js";
import { signed } from "../words.js";
import { addedUp, fileOf, MOST_POINTS, wholeNumber } from "./columns.js";
import { askWinners, scoreWeek } from "./tools.js";

/** @import { ScoredRow, ScoredWeek } from "../types.js" */
/** @import { Column } from "./columns.js" */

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
   * @type {WeakMap<Column, {file: string, answer?: ScoredWeek, fault?: string}>} */
  #scored = new WeakMap();
  /** Who wins, for each list of scores that has been asked about. @type {Map<string, number[]>} */
  #winners = new Map();
  #breaksTies = false;

  /** @param {() => Column[]} columns @param {() => void} redraw @param {() => void} changed */
  constructor(columns, redraw, changed) {
    this.columns = columns;
    this.redraw = redraw;
    this.changed = changed;
  }

  /** The answer on a week, unless it has changed since. @param {Column} column */
  of(column) {
    const last = this.#scored.get(column);
    return last?.file === fileOf(column) ? last.answer : undefined;
  }

  async rescore() {
    for (const column of this.columns()) {
      if (column.byTotals || this.of(column)) continue;
      const file = fileOf(column);
      const outcome = await scoreWeek(JSON.parse(file)).then(
        (answer) => ({ file, answer }),
        (error) => ({ file, fault: sentence(error) }),
      );
      if (file === fileOf(column)) this.#scored.set(column, outcome);
      this.redraw();
    }
    for (const scores of [this.#scores(false), this.#scores(this.#breaksTies)]) {
      if (scores.totals.length < 2 || this.#winners.has(JSON.stringify(scores))) continue;
      // The totals stand without their star, and the next change asks again.
      const answer = await askWinners(scores).catch(() => null);
      if (answer) this.#winners.set(JSON.stringify(scores), answer.winners);
      this.redraw();
    }
  }

  #faults = () =>
    this.columns().flatMap((column) => {
      const fault = !column.byTotals && this.#scored.get(column)?.fault;
      return fault ? [msg("{name}: {fault}", { name: column.name, fault })] : [];
    });

  #known() {
    return this.columns().flatMap((column) => {
      const answer = column.byTotals ? undefined : this.#scored.get(column)?.answer;
      const pad = column.byTotals ? addedUp(column) : answer?.scorepad;
      const isBegun = answer ? answer.stops.length > 0 : !!column.totals?.some((points) => points !== null);
      return pad
        ? [{ column, name: column.name, pad, answer, isBegun, spaces: answer?.spaces ?? column.spaces ?? 0 }]
        : [];
    });
  }

  /** @param {boolean} withSpaces */
  #scores(withSpaces) {
    const known = this.#known();
    return {
      totals: known.map(({ pad }) => pad.total),
      ...(withSpaces && { spaces: known.map(({ spaces }) => spaces) }),
    };
  }

  /** Nobody, until something has been entered for everyone. */
  #best = (withSpaces = this.#breaksTies) =>
    (this.#known().every(({ isBegun }) => isBegun) &&
      this.#winners.get(JSON.stringify(this.#scores(withSpaces)))) ||
    [];

  /** The field holds what is typed, which may be a minus sign alone.
   * @param {string} label @param {number | null | undefined} value @param {(points: number | null) => void} set */
  #field(label, value, set, mayBeNegative = false) {
    const oninput = (/** @type {any} */ { target }) => {
      set(wholeNumber(target.valueAsNumber));
      this.changed();
    };
    const shown =
      document.activeElement?.getAttribute("aria-label") === label ? {} : { value: `${value ?? ""}` };
    const limits = { min: -MOST_POINTS, max: MOST_POINTS, inputmode: !mayBeNegative && "numeric" };
    return h("input.input", { type: "number", "aria-label": label, ...limits, ...shown, oninput });
  }

  #scorepad() {
    const [known, winners] = [this.#known(), this.#best()];
    const players = known.map((one, at) => ({ ...one, won: winners.includes(at) }));
    const cell = (/** @type {string} */ points, /** @type {number} */ player, /** @type {number} */ at) => {
      const [{ name, answer, column }, row] = [known[player], figures.scorepad_rows[at]];
      if (answer) {
        const label = msg("{name}, {row}: {points}. Explain", { name, row, points });
        return h(
          "button.scorer-figure",
          { type: "button", "aria-label": label, onclick: () => explain(name, answer.rows[at]) },
          points,
        );
      }
      if ("trip" in column) return points;
      const set = (/** @type {number | null} */ typed) =>
        (column.totals = figures.scorepad_rows.map((_, each) =>
          each === at ? typed : (column.totals?.[each] ?? null),
        ));
      return this.#field(
        msg("{name}, {row}", { name, row }),
        column.totals?.[at],
        set,
        at >= figures.days.length,
      );
    };
    return known.length > 0 && h(".panel", scorepad(players, cell));
  }

  #outcome() {
    const [known, tied, winners] = [this.#known(), this.#best(false), this.#best()];
    const names = listing(winners.map((at) => known[at].name));
    const setBreaking = (/** @type {boolean} */ on) => {
      this.#breaksTies = on;
      this.changed();
    };
    const spaces = (/** @type {typeof known[0]} */ { name, column, answer, spaces: moved }) => {
      const label = msg("Spaces that {name} moved", { name });
      const isTyped = !answer && !("trip" in column);
      return h(
        "label.field",
        label,
        isTyped ? this.#field(label, column.spaces, (n) => (column.spaces = n)) : h("b", moved),
      );
    };
    return [
      winners.length > 0 &&
        h(
          "p.prompt",
          plural(winners.length, "{names} has the highest score.", "{names} share the highest score.", {
            names,
          }),
        ),
      tied.length > 1 && [
        toggle(
          msg("Break the tie"),
          msg("The player who moved the most spaces on the five Experience Tracks wins."),
          this.#breaksTies,
          setBreaking,
        ),
        this.#breaksTies && tied.map((at) => spaces(known[at])),
      ],
    ];
  }

  /** Once every column has something in it, and its score. */
  #clubButton() {
    const [known, winners] = [this.#known(), this.#best()];
    const isReady =
      known.length === this.columns().length &&
      known.every(({ isBegun, column }) => isBegun && (column.byTotals || this.of(column)));
    const scored = known.flatMap(({ name, pad, answer }, at) =>
      answer?.agent ? [] : { name, score: pad.total, won: winners.includes(at) },
    );
    const props = { type: "button", onclick: () => addToClub("japan", scored) };
    return can("clubs") && isReady && scored.length > 0 && h("button.button", props, msg("Add to a club"));
  }

  /** @param {Column} current */
  draw(current) {
    const choices = (!current.byTotals && this.#scored.get(current)?.answer?.choices) || [];
    const [faults, worked] = [this.#faults(), this.columns().filter(({ byTotals }) => !byTotals)];
    return h(
      "section.stack.scorer-results",
      { "aria-busy": worked.some((column) => this.#scored.get(column)?.file !== fileOf(column)) },
      h(
        "div",
        h("h2", msg("Scorepad")),
        worked.length > 0 && h("p.soft", msg("Tap a number to see how it was scored.")),
      ),
      faults.map((fault) => h("p.fault", { role: "alert" }, fault)),
      faults.length > 0 &&
        h("button.button", { type: "button", onclick: () => this.rescore() }, msg("Try again")),
      this.#scorepad(),
      this.#outcome(),
      this.#clubButton(),
      choices.length > 0 &&
        h(
          ".panel.scorer-advice",
          h("h3", msg("Best choices for {name}", { name: current.name })),
          h(
            "ul.scorer-choices",
            choices.map((choice) => h("li", choice)),
          ),
        ),
    );
  }
}
