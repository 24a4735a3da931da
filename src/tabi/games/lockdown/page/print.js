// The kit to print: the board with tracks for moods, the scenario cards, tokens and the rules. Add dice.
import { h, render } from "/static/shared/dom.js";
import { seatColour } from "/static/shared/parts.js";
import { localName, sceneShape } from "/static/shared/scenes.js";
import { cardPages, oneSided, summary, tokens, wanted } from "/static/shared/sheets.js";
import { msg } from "/static/shared/words.js";
import { glyph, PILES } from "./stage.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Catalog, Scenario, Square } from "./types.js" */

/** @param {Catalog} catalog @returns {Record<string, string>} */
const captions = ({ passing_go: passing, landing_on_go: landing, amulet_roll: least }) => ({
  go: msg("Pass +{passing}, land +{landing}. Threat falls by 1", { passing, landing }),
  home: msg("Draw a Home card"),
  work: msg("Draw a Work card"),
  shrine: msg("Roll {least} or 6: an amulet", { least }),
  hospital: msg("Roll even to leave, or just visit"),
  fortune: msg("Roll: share out odd losses or even gains"),
  go_to_hospital: msg("Lose 1 mood"),
});

/** @param {number} last */
const boxes = (last) =>
  h(
    "ol.lockdown-boxes",
    Array.from({ length: last + 1 }, (_, level) => h("li", level)),
  );

/** @param {Catalog} catalog */
function pieces({ most_players: players }) {
  const disc = (/** @type {number} */ seat) =>
    h("b.sheets-disc", { style: { "--seat": seatColour(seat) } }, seat + 1);
  return tokens([
    ...[msg("Piece"), msg("Mood")].flatMap((name) =>
      Array.from(
        { length: players },
        (_, seat) => /** @type {[number, Child, string]} */ ([1, disc(seat), name]),
      ),
    ),
    [players, glyph("amulet"), msg("Amulet")],
    [players, glyph("hospital"), msg("Patient")],
    [1, h("b.sheets-disc", "!"), msg("Threat")],
  ]);
}

/** @param {Catalog} catalog @returns {[string, ...Child[]][]} */
const rulesInBrief = (catalog) => [
  [
    msg("Setting up"),
    msg("Shuffle both piles, and stand on GO. Every mood starts at {mood}, and never passes {most}.", {
      mood: catalog.start_mood,
      most: catalog.max_mood,
    }),
    msg("The threat level starts at {n}: take that many threat cards out of the piles.", {
      n: catalog.start_threat,
    }),
  ],
  [
    msg("A turn"),
    catalog.second_edition
      ? msg("Roll two dice, walk by the one that you choose, and do what the square says.")
      : msg("Roll a die, walk that far, and do what the square says."),
    msg(
      "If others stand there too, all gain 1 mood and roll. The lowest loses that point and goes to hospital.",
    ),
    msg("The Fortune Teller's points are shared among at least two players, if there are two points."),
  ],
  [
    msg("Hospital"),
    msg(
      "A patient rolls on their turn, and leaves by an even number. After a second odd one they lose 1 mood, and are free.",
    ),
    msg("Spend a mask when you are sent there, to stay where you are."),
  ],
  [
    msg("Amulets"),
    msg(
      "You may hold one. Spend it to pass one point of a loss to another player, unless the hospital took it.",
    ),
    msg("Or pool it on your turn. The threat level falls by one less than the number of amulets spent."),
  ],
  [
    msg("The end"),
    msg("A player whose mood falls below 0 dies, and everyone else loses 1."),
    msg(
      "The lockdown lifts when somebody reaches GO with the threat level already at 0, or when both piles are empty. The highest mood wins.",
    ),
    catalog.second_edition && msg("Of those who tie, whoever is furthest round the board wins."),
    msg("If the threat level reaches {panic}, or everybody dies, nobody wins.", { panic: catalog.panic_at }),
  ],
];

/** @param {HTMLElement} root @param {Catalog} catalog @param {import("/static/shared/sheets.js").Kit} kit */
export function drawSheets(root, catalog, kit) {
  const { board, columns, rows, scenarios, max_mood: mood, panic_at: panic } = catalog;
  const square = (/** @type {Square} */ { kind, name, x, y }) =>
    h(
      ".lockdown-print-square",
      { "data-kind": kind, style: { "grid-area": `${y + 1} / ${x + 1}` } },
      h("b", name),
      captions(catalog)[kind],
    );
  const middle = h(
    ".lockdown-print-middle",
    h("h1", kit.title),
    h("p", msg("Move clockwise. Threat level, with panic at {panic}:", { panic })),
    boxes(panic),
  );
  const ring = h(
    ".lockdown-print-board",
    { style: { "--columns": columns, "--rows": rows } },
    board.map(square),
    middle,
  );
  const moods = Array.from({ length: catalog.most_players }, () =>
    h(".lockdown-print-mood", h("span", msg("Mood of")), boxes(mood)),
  );
  const front = (
    /** @type {Scenario} */ { card, pile, kind, title, subject, local, text, effect, scene, picture },
  ) =>
    h(
      ".sheets-card",
      { "data-kind": kind },
      h("header", h("h2", title), [PILES[pile].toUpperCase(), card].filter(Boolean).join(" · ")),
      h(
        ".sheets-view",
        sceneShape({ name: subject, motifs: scene, picture, inJapan: true }),
        localName(title, local),
      ),
      h("p.sheets-text", text),
      h("p.effect", effect),
    );
  const back = (/** @type {Scenario} */ { pile }) =>
    h(".sheets-card.sheets-back", { "data-kind": pile }, h("h1", PILES[pile].toUpperCase()));
  render(
    root,
    (!kit.changed || kit.changed.board.length > 0) && oneSided(ring, moods),
    cardPages(wanted(scenarios, kit, "scenarios"), front, back),
    !kit.changed && [oneSided(pieces(catalog)), summary(kit, rulesInBrief(catalog))],
  );
}
