// The kit to print: the board with tracks for moods, the scenario cards, tokens and the rules. Add dice.
import { h, render } from "/static/shared/dom.js";
import { seatColour } from "/static/shared/parts.js";
import { localName, sceneShape } from "/static/shared/scenes.js";
import { cardPages, oneSided, summary, tokens, wanted } from "/static/shared/sheets.js";
import { msg } from "/static/shared/words.js";
import { glyph, PILES } from "./stage.js";
import { building } from "./town.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Catalog, Scenario, Square } from "./types.js" */

/** @param {Catalog} catalog @returns {Record<string, string>} */
const captions = ({ passing_go: passing, landing_on_go: landing, amulet_roll: least }) => ({
  go: msg("Pass: +{passing} mood. Land: +{landing}. Threat −1", { passing, landing }),
  home: msg("Draw a Home card"),
  work: msg("Draw a Work card"),
  shrine: msg("Roll {least} or 6 for an amulet", { least }),
  hospital: msg("Just visiting. Patients roll even to leave"),
  fortune: msg("Roll and give out mood: even +, odd −"),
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
  return tokens(
    [
      ...[msg("Piece"), msg("Mood")].flatMap((name) =>
        Array.from(
          { length: players },
          (_, seat) => /** @type {[number, Child, string]} */ ([1, disc(seat), name]),
        ),
      ),
      [players, glyph("amulet"), msg("Amulet")],
      [players, glyph("hospital"), msg("Patient")],
      [1, h("b.sheets-disc", "!"), msg("Threat")],
    ],
    true,
  );
}

/** @param {Catalog} catalog @returns {[string, ...Child[]][]} */
const rulesInBrief = (catalog) => [
  [
    msg("Setting up"),
    msg(
      "The game is for 2 to {most} players. Whoever last washed their hands goes first, and turns go clockwise.",
      { most: catalog.most_players },
    ),
    msg(
      "Shuffle both piles, and put all pieces on GO. Everyone starts with {mood} mood, and the maximum is {most}.",
      {
        mood: catalog.start_mood,
        most: catalog.max_mood,
      },
    ),
    msg("The threat level starts at {n}: take that many threat cards out of the piles.", {
      n: catalog.start_threat,
    }),
  ],
  [
    msg("A turn"),
    catalog.second_edition
      ? msg("Roll two dice, move by the one that you choose, and do what the square says.")
      : msg("Roll a die, move that many squares, and do what the square says."),
    msg("If you pass or land on GO, gain the mood that it shows, and lower the threat level by 1."),
    msg("If you must draw from a pile that is empty, draw from the other one."),
    msg(
      "If other players are on the square, you all gain 1 mood and roll. The lowest roll loses that point and goes to hospital.",
    ),
    msg("Players who tie for the lowest roll roll again. Patients meet nobody."),
    msg("The Fortune Teller's points must be split between at least two players, unless you rolled a 1."),
  ],
  [
    msg("Hospital"),
    msg(
      "In hospital, roll on your turn, and leave if the number is even. After a second odd roll, lose 1 mood and leave.",
    ),
    msg("When you are sent to hospital, you can use a mask to stay where you are."),
  ],
  [
    msg("Amulets"),
    msg(
      "You may hold one amulet. Use it to make another player lose 1 mood instead of you. It does not work on mood lost to the hospital.",
    ),
    msg(
      "Or combine it with other players' amulets on your turn. Two lower the threat level by 1, three by 2, and so on.",
    ),
    msg(
      "To combine amulets, offer yours before you roll. Each other player with an amulet may add theirs, and all of them are then discarded. If nobody adds one, you keep yours.",
    ),
  ],
  [
    msg("The end"),
    msg("A player whose mood falls below 0 drops out, and everyone else loses 1 mood."),
    msg(
      "The lockdown lifts when somebody reaches GO with the threat level already at 0, or when both piles are empty. The highest mood wins.",
    ),
    catalog.second_edition
      ? msg("If there is a tie, whoever is furthest along the board from GO wins.")
      : msg("Tied players share the win."),
    msg("If the threat level reaches {panic}, or everyone drops out, nobody wins.", {
      panic: catalog.panic_at,
    }),
  ],
];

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

/** @param {Catalog} catalog */
export const fronts = (catalog) => catalog.scenarios.map(front);

/** @param {HTMLElement} root @param {Catalog} catalog @param {import("/static/shared/sheets.js").Kit} kit */
export function drawSheets(root, catalog, kit) {
  const { board, columns, rows, scenarios, max_mood: mood, panic_at: panic } = catalog;
  const square = (/** @type {Square} */ { kind, name, x, y }, /** @type {number} */ at) =>
    h(
      ".lockdown-print-square",
      { "data-kind": kind, style: { "grid-area": `${y + 1} / ${x + 1}` } },
      building(kind, at),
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
  const back = (/** @type {Scenario} */ { pile }) =>
    h(".sheets-card.sheets-back", { "data-kind": pile }, h("h1", PILES[pile].toUpperCase()));
  render(
    root,
    (!kit.changed || kit.changed.board.length > 0) && oneSided(ring),
    cardPages(wanted(scenarios, kit, "scenarios"), front, back),
    !kit.changed && [oneSided(moods, pieces(catalog)), summary(kit, rulesInBrief(catalog))],
  );
}
