// Small pieces that several parts of a club's page draw.
import { h } from "/static/shared/dom.js";
import { avatar, seatColour, segments } from "/static/shared/parts.js";
import { locale, msg, msgAs } from "/static/shared/words.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Game } from "/static/shared/types.js" */

/** @type {Record<string, [string, string]>} */
const MARKS = {
  stand_in: [msg("Bot helped"), msg("A bot made some of this player's moves.")],
  resigned: [msg("Resigned"), msg("This player resigned, and a bot finished for them.")],
  hints: [msgAs("a mark on a result", "Used hints"), msg("This player used a hint.")],
  custom: [msg("Custom cards"), msg("This game used cards or a board that a player uploaded.")],
  bots: [msg("Against bots"), msg("All the other players were bots.")],
  daily: [msg("Daily challenge"), msg("This game was a daily challenge.")],
  repeat: [msg("Retry"), msg("This player had already seen these cards in an earlier attempt.")],
  box: [msg("In person"), msg("This game was played in person, and a member entered the scores.")],
};

/** @param {string[]} names */
export const marks = (names) =>
  names
    .filter((name) => Object.hasOwn(MARKS, name))
    .map((name) => h("span.shell-club-mark", { explain: MARKS[name][1] }, MARKS[name][0]));

/** @param {number} member */
export const colourOf = (member) => ({ "--seat": seatColour(member - 1) });

/** @param {{member: number, name: string}} who */
export function face({ member, name }) {
  const shape = avatar({ names: [name], seats: [] }, 0);
  return { ...shape, props: { ...shape.props, style: colourOf(member) } };
}

/** @param {{member: number, name: string}} who @param {...Child} more */
export const person = (who, ...more) =>
  h("span.shell-club-person", face(who), h("span", h("bdi", who.name), more));

/** @param {number} seconds */
export function dayOf(seconds) {
  const date = new Date(seconds * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale(), { day: "numeric", month: "short", year });
}

/** A game that the server no longer has goes by its name. @param {Game[]} games @param {string} name */
export const titleOf = (games, name) => games.find((game) => game.name === name)?.title ?? name;

/** @param {Game[]} games @param {string[]} names @param {string} chosen @param {(name: string) => void} choose */
export function gameChoice(games, names, chosen, choose) {
  const choices = names
    .toSorted()
    .map((name) => /** @type {[string, string]} */ ([name, titleOf(games, name)]));
  return names.length > 1 && segments(msg("Game"), choices, chosen, choose);
}

/** @param {string} words */
export const nothingYet = (words) => h("p.shell-club-empty", words);

/** While there is no answer. @param {{fault: string}} latest */
export const pending = ({ fault }) =>
  fault ? h("p.fault", { role: "alert" }, fault) : h("p.soft", msg("Loading…"));

/** @param {string} title @param {...Child} content */
export const part = (title, ...content) =>
  h("section.shell-club-part", { key: title }, h("h2", title), content);

/** @param {string} words @param {() => unknown} onclick */
export const action = (words, onclick, primary = false) =>
  h("button.button.small", { key: words, type: "button", class: { primary }, onclick }, words);

/** Something that waits for the reader's answer.
 * @param {string} key @param {string} title @param {Child} more @param {...Child} actions */
export const callOut = (key, title, more, ...actions) =>
  h(
    ".panel.shell-club-call",
    { key, role: "status" },
    h("p", h("strong", title)),
    more,
    actions.some(Boolean) && h(".row", actions),
  );

/** A ruled table, as in a scorebook. The second cell of each row names it.
 * @param {string} label @param {string[]} heads @param {{key: unknown, mine?: boolean, cells: Child[]}[]} rows */
export function ledger(label, heads, rows) {
  const row = (/** @type {typeof rows[0]} */ { key, mine, cells }) =>
    h(
      "tr",
      { key, class: { mine } },
      cells.map((cell, at) => (at === 1 ? h("th", { scope: "row" }, cell) : h("td", cell))),
    );
  const head = (/** @type {string} */ words, /** @type {number} */ at) =>
    h("th", { scope: "col" }, at ? words : h("span.visually-hidden", words));
  return h(
    "table.shell-club-ledger",
    { "aria-label": label },
    h("thead", h("tr", heads.map(head))),
    h("tbody", rows.map(row)),
  );
}
