// The kit to print: the deck, whose backs are walks, then boards, day tiles, tokens, a scorepad and the rules.
import { h, render } from "/static/shared/dom.js";
import { cardPages, copies, oneSided, scoreSheet, summary, tokens, wanted } from "/static/shared/sheets.js";
import { msg } from "/static/shared/words.js";
import { face, walkIn } from "./card.js";
import { figures, useFigures } from "./figures.js";
import { mark, nameOf } from "./icons.js";
import { rulesInBrief } from "./print-rules.js";
import { signed } from "./words.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Card, Catalog } from "./types.js" */

/** @param {Card} card @param {string} words */
function printed(card, words) {
  const [edge, name, picture, highlight] = face(card);
  return h(
    ".sheets-card",
    h(".japan-card", { "data-city": card.city }, edge, name, picture, h("p.sheets-text", words), highlight),
  );
}

/** @param {Child} label @param {Child[]} spaces */
const track = (label, spaces) =>
  h(
    ".japan-print-track",
    h("b", label),
    spaces.map((space) => h("span", space)),
  );

function board() {
  const { mood_reach: reach, experience } = figures;
  const steps = Object.fromEntries(experience);
  const spaces = figures.experience_points.map((_, at) => [at, at in steps && h("b", signed(steps[at]))]);
  const moods = [mark("stress"), ...copies(reach - 1, ""), "•", ...copies(reach - 1, ""), mark("happiness")];
  const named = (/** @type {string} */ name) => [mark(name), nameOf(name)];
  return h(
    ".japan-print-board",
    track(msg("Mood"), moods),
    h(
      ".japan-print-pair",
      track(named("stress"), figures.stress.map(signed)),
      track(named("happiness"), figures.happiness.map(signed)),
    ),
    figures.experiences.map((name) => track(named(name), spaces)),
  );
}

function pieces() {
  const { most_players: players, days, experiences } = figures;
  /** @type {(name: string, count: number) => [number, Child, string]} */
  const kind = (name, count) => [count, mark(name), nameOf(name)];
  const heading = (/** @type {{name: string}} */ { name }) => h(".japan-print-heading", name);
  const favoured = (/** @type {string} */ name) => h(".japan-print-heading", mark(name), nameOf(name));
  const scorepad = scoreSheet(copies(players, ""), [...figures.scorepad_rows, msg("Total")]);
  return [
    copies(players / 2, oneSided(board(), board())),
    oneSided(
      tokens(
        [
          ...[...experiences, "stress", "happiness", "starting"].map((name) => kind(name, players)),
          [players, h("b.sheets-disc", "•"), msg("Mood")],
          ...[kind("research", 24), kind("wild", 12), kind("luxury", 16), kind("regular", 19)],
          [1, h("b.sheets-disc", "•"), msg("Round")],
        ],
        true,
      ),
    ),
    oneSided(
      h(
        ".japan-print-headings",
        copies(players, [days.map(heading), [...experiences, "happiness"].map(favoured)]),
      ),
    ),
    oneSided(
      track(
        msg("Round"),
        figures.rounds.map((_, at) => at + 1),
      ),
      copies(2, scorepad),
    ),
  ];
}

/** @param {Catalog} catalog */
export function fronts(catalog) {
  useFigures(catalog);
  return catalog.order.map((id) => printed(catalog.cards[id], catalog.cards[id].text));
}

/** @param {HTMLElement} root @param {Catalog} catalog @param {import("/static/shared/sheets.js").Kit} kit */
export function drawSheets(root, catalog, kit) {
  useFigures(catalog);
  const deck = catalog.order.map((id) => catalog.cards[id]);
  const back = (/** @type {Card} */ card) =>
    printed(walkIn(card.deck), msg("{city} deck", { city: nameOf(card.deck) }));
  render(
    root,
    cardPages(wanted(deck, kit, "deck"), (card) => printed(card, card.text), back),
    !kit.changed && [pieces(), summary(kit, rulesInBrief())],
  );
}
