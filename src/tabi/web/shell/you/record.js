// A person's wins, scores and challenges in one game.
import { h } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { figure, msg, msgAs } from "/static/shared/words.js";
import { lineChart } from "../chart.js";
import { dayOf, nothingYet, part } from "../club/parts.js";
import { dateOf } from "../person/best-scores.js";

/** @import { GameRecord } from "/static/shared/api-types.js" */
/** @import { Child } from "/static/shared/dom.js" */

/** The first cell of each row names it. @param {string} title @param {string[]} heads @param {Child[][]} rows @param {Child} [note] */
function table(title, heads, rows, note) {
  const row = (/** @type {Child[]} */ [name, ...cells]) =>
    h(
      "tr",
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", cell)),
    );
  const head = h(
    "thead",
    h(
      "tr",
      heads.map((words) => h("th", { scope: "col" }, words)),
    ),
  );
  return (
    rows.length > 0 &&
    part(
      title,
      h("table", { "aria-label": title }, head, h("tbody", rows.map(row))),
      note && h("p.soft.shell-small", note),
    )
  );
}

/** @param {number} own @param {number} other */
function difference(own, other) {
  const by = Math.round(10 * (own - other)) / 10;
  return h(
    "b",
    { class: { ahead: by > 0, behind: by < 0 } },
    by > 0 ? "+" : by < 0 ? "−" : "",
    figure(Math.abs(by)),
  );
}

/** @param {GameRecord} record */
function scores({ scores: all, best }) {
  if (best === null) return null;
  const values = all.map(({ score }) => score);
  const summary = msg("Your best score is {best}, and your latest is {last}.", {
    best,
    last: values.at(-1) ?? 0,
  });
  const dot = (/** @type {{won: boolean}} */ { won }) => h("circle", { r: 3, class: { won } });
  const ends = [dayOf(all[0].finished), dayOf(all[all.length - 1].finished)];
  return part(
    msg("Your scores"),
    h("p", summary),
    all.length > 1 && [
      lineChart(values, { label: summary, ends, pins: all.map(dot) }),
      h("p.soft.shell-small", msg("Each dot is a game, and a filled dot is a win.")),
    ],
  );
}

/** @param {GameRecord} record */
function ladder({ challenges }) {
  const next = challenges.find(({ done }) => !done);
  const step = (/** @type {typeof challenges[0]} */ challenge) =>
    h(
      "li",
      { class: { done: challenge.done, next: challenge === next } },
      h("span", challenge.name),
      challenge.done
        ? h("small", icon("check", msg("Done")), dayOf(challenge.done))
        : challenge === next && h("span.chip.accent", msg("Try this next")),
    );
  const count = { done: challenges.filter(({ done }) => done).length, all: challenges.length };
  return (
    count.all > 0 &&
    part(msg("Challenges: {done} of {all}", count), h("ol.shell-ladder", challenges.map(step)))
  );
}

/** @param {GameRecord} record */
export function gameRecord(record) {
  const { game, wins, dailies, sources, puzzles } = record;
  const compared = [msgAs("subject", "You"), msg("Hard bot"), msg("Difference")];
  return [
    puzzles &&
      h(
        "a.button",
        { href: pageAddress(`/games/${game}/${puzzles}`) },
        icon("hint"),
        msg("Puzzle of the day"),
      ),
    !wins.length && nothingYet(msg("Finish a game, and your results will appear here.")),
    h(
      ".shell-you-parts",
      table(
        msg("Wins"),
        [msg("Against"), msgAs("games", "Won"), msgAs("games", "Played")],
        wins.map(({ name, won, played }) => [name, h("b", figure(won)), figure(played)]),
      ),
      scores(record),
      table(
        msg("Where your points come from"),
        [msg("Points"), ...compared],
        sources.map(({ name, you, hard_bot: bot }) => [name, figure(you), figure(bot), difference(you, bot)]),
        msg("These are averages of your last 20 games at most, and of the Hard bot's solo games."),
      ),
      ladder(record),
      table(
        msg("Daily challenges"),
        [msg("Date"), ...compared],
        dailies.map(({ day, score, par }) => [
          dateOf({ table: "", score, daily: true, day }),
          figure(score),
          par === null ? "…" : figure(par),
          par !== null && difference(score, par),
        ]),
      ),
    ),
    h(
      "p.soft.shell-small",
      msg(
        "Practice games, games with custom cards and games in which a bot moved for you do not count. Resigning counts as a loss.",
      ),
    ),
  ];
}
