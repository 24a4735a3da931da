// The table for a game that brings no page, made from its view and its moves' labels.
// The names of the view's fields are all the words that such a game gives for them.
import { h, render } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import {
  avatar,
  byPlace,
  forTheRoom,
  inWords,
  resignedMark,
  waitingFor,
  whoWins,
} from "/static/shared/parts.js";
import { figure, msg, msgAs } from "/static/shared/words.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Table } from "/static/shared/types.js" */

const isNest = (/** @type {unknown} */ value) => typeof value === "object" && value !== null;

/** @param {any} value @returns {Child} */
function show(value) {
  if (value === null || (isNest(value) && !Object.keys(value).length))
    return h("span.soft", msgAs("an empty value", "None"));
  if (typeof value === "boolean") return value ? msg("Yes") : msg("No");
  if (Number.isInteger(value)) return figure(value);
  if (!isNest(value)) return String(value);
  if (!Array.isArray(value)) return facts(value);
  const kind = value.some(isNest) ? "ol.shell-plain-nests" : "ul.shell-plain-values";
  return h(
    kind,
    value.map((item) => h("li", show(item))),
  );
}

/** @param {object} entries */
function facts(entries) {
  const fact = (/** @type {[string, unknown]} */ [key, value]) =>
    h("div", { key }, h("dt", inWords(key)), h("dd", show(value)));
  return h("dl.shell-plain-facts", Object.entries(entries).map(fact));
}

/** A list with one entry for each seat is taken to be about the seats, unless its name says that it is yours.
 * @param {Table} table @param {string} key */
function isBySeat(table, key) {
  const value = table.view[key];
  return Array.isArray(value) && value.length === table.names.length && !/^(your|my|own|hand$)/.test(key);
}

/** @param {Table} table */
function prompt(table) {
  if (table.result) {
    const { winners } = table.result;
    // Those who share a win are all named, as a spectator would hear it.
    return whoWins(winners.length > 1 ? { ...table, seat: null } : table, winners);
  }
  return table.moves.length ? msg("Your turn") : waitingFor(table, table.to_act);
}

/** @param {Table} table @param {string[]} keys */
function seats(table, keys) {
  const { result } = table;
  const final = result && !keys.some((key) => String(table.view[key]) === String(result.scores));
  const row = (/** @type {string} */ name, /** @type {number} */ seat) =>
    h(
      "tr",
      h(
        "th",
        { scope: "row" },
        avatar(table, seat),
        h("bdi", name),
        seat === table.seat && h("span.soft", " ", msg("(you)")),
        result?.winners.includes(seat) && icon("star", msg("Winner")),
        resignedMark(result, seat),
      ),
      keys.map((key) => h("td", show(table.view[key][seat]))),
      final && h("td", show(result.scores[seat])),
    );
  const heads = [msg("Player"), ...keys.map(inWords), final && msg("Final score")].filter(Boolean);
  const grid = h(
    "table",
    h(
      "thead",
      h(
        "tr",
        heads.map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h("tbody", byPlace(result, table.names.map(row))),
  );
  return h("section.panel.shell-plain-seats", { tabindex: 0, "aria-label": msg("Players") }, grid);
}

/** @type {import("/static/shared/types.js").Mount} */
export function mount(root, context) {
  /** @type {string[] | undefined} */
  let bySeat;
  return {
    update(latest) {
      const table = forTheRoom(latest, context);
      // A list that once had another length only happens to match now.
      bySeat = (bySeat ?? Object.keys(table.view)).filter((key) => isBySeat(table, key));
      const rest = Object.entries(table.view).filter(([key]) => !bySeat?.includes(key));
      if (table.moves.length && context.game.blurb) context.teach("aim", context.game.blurb);
      const moves = table.moves.map(({ move, label }) => {
        const props = { key: move, class: { suggested: move === table.suggested }, "data-focus": true };
        return h("button.button.primary", { ...props, onclick: () => context.play(move) }, label);
      });
      const aids = h(".row", context.takeBackButton, context.hintButton);
      render(
        root,
        h(
          ".page.stack.shell-plain",
          table.result &&
            h(".shell-plain-result", h("p.eyebrow", inWords(table.result.ending)), h("h2", prompt(table))),
          seats(table, bySeat),
          table.result && context.afterGame,
          rest.length > 0 && h("section.panel", { key: "facts" }, facts(Object.fromEntries(rest))),
          table.log.length > 0 &&
            h(
              "section",
              { key: "log" },
              h("h2.eyebrow", msg("Recent moves")),
              h(
                "ol.shell-log",
                table.log.map((line) => h("li", line)),
              ),
            ),
        ),
        !table.result &&
          h(
            ".dock",
            h(
              ".shell-plain-dock",
              context.note,
              h("h2.prompt", prompt(table)),
              aids,
              h(".shell-plain-moves", moves),
            ),
          ),
      );
    },
  };
}
