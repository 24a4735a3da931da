// The kit to print: destinations, action cards and interest tiles with their backs, then tokens and the rules.
import { h, render } from "/static/shared/dom.js";
import { seatColour } from "/static/shared/parts.js";
import { localName } from "/static/shared/scenes.js";
import { cardPages, copies, oneSided, scoreSheet, summary, tokens, wanted } from "/static/shared/sheets.js";
import { msg } from "/static/shared/words.js";
import { cardFace, glyph, picture, tile } from "./stage.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Catalog, Destination } from "./types.js" */

/** No title is on a back, so that new cards match those printed before. @param {string} kind @param {string} words */
const back = (kind, words) => () => h(".sheets-card", h(`.jalan-back.${kind}`, h("h2", words)));

/** @param {Catalog} catalog @returns {[string, ...string[]][]} */
const rulesInBrief = ({ actions }) => [
  [
    msg("Setting up"),
    msg(
      "Each player takes two interest tiles (one face up and one face down), three action cards and a voting token.",
    ),
    msg("Whoever last had a holiday is the first Tour Leader."),
  ],
  [
    msg("A round"),
    msg("The Tour Leader draws three destinations, secretly discards one, and shows the other two."),
    msg("Starting with the Tour Leader and going clockwise, everyone votes for one of the two."),
    msg(
      "Everyone may place one numbered card face down. Call the numbers from 1 to 6, and play each card in order. If several players chose the same number, the Tour Leader picks one, and the others take theirs back.",
    ),
    msg("The destination with more votes is added to the plan. The Tour Leader breaks a tie."),
    msg("Everyone draws an action card, and the next player clockwise becomes Tour Leader."),
  ],
  [
    msg("The action cards"),
    ...actions.slice(1).map(({ name, text }) => msg("{what}: {detail}", { what: name, detail: text })),
    msg("Mama Says No is played from your hand, and one can block another."),
  ],
  [
    msg("The end"),
    msg(
      "Play until everyone has been Tour Leader once, or twice in a long game. Each player scores the Satisfaction Points that the plan gives to their two interests.",
    ),
    msg(
      "If first place is tied, add the top destination and count again. If it is still tied, everybody wins.",
    ),
  ],
];

/** @param {Catalog} catalog */
function pieces(catalog) {
  const { actions, interests, most_players: players } = catalog;
  const stage = { catalog };
  const action = (/** @type {number} */ card) =>
    h(".sheets-card.jalan-print-action", cardFace(stage, card), h("p", actions[card].text));
  const named = (/** @type {number} */ at) => [tile(stage, at), h("div", interests[at].name)];
  /** @type {[number, Child, string][]} */
  const votes = Array.from({ length: players }, (_, seat) => [
    1,
    h("b.sheets-disc", { style: { "--seat": seatColour(seat) } }, seat + 1),
    msg("Vote"),
  ]);
  const stops = Array.from({ length: 2 * players + 1 }, (_, at) => at + 1);
  return [
    cardPages(
      actions.flatMap((each, card) => copies(each.copies, card)),
      action,
      back("action", msg("Action")),
    ),
    cardPages(
      interests.flatMap((each, at) => copies(each.copies, at)),
      (at) => h(".sheets-card.jalan-print-interest", named(at)),
      back("interest", msg("Interest")),
      true,
    ),
    oneSided(
      tokens([...votes, [1, glyph("leader"), msg("Tour Leader")], [1, glyph("coffee"), msg("Coffee")]]),
      scoreSheet(
        interests.map((_, at) => named(at)),
        [...stops, msg("Total")],
      ),
    ),
  ];
}

/** @param {Catalog} catalog */
const front = (catalog) => (/** @type {Destination} */ place) =>
  h(
    ".sheets-card",
    h("header", h("h2", place.name), place.region),
    h(".sheets-view", picture(place), localName(place.name, place.local)),
    h("p.sheets-text", place.text),
    h(
      "dl",
      catalog.interests.map(({ name }, at) => [
        h("dt", tile({ catalog }, at), name),
        h("dd", place.points[at]),
      ]),
    ),
  );

/** @param {Catalog} catalog */
export const fronts = (catalog) => catalog.destinations.map(front(catalog));

/** @param {HTMLElement} root @param {Catalog} catalog @param {import("/static/shared/sheets.js").Kit} kit */
export function drawSheets(root, catalog, kit) {
  render(
    root,
    cardPages(
      wanted(catalog.destinations, kit, "destinations"),
      front(catalog),
      back("place", msg("Destination")),
    ),
    !kit.changed && [pieces(catalog), summary(kit, rulesInBrief(catalog))],
  );
}
