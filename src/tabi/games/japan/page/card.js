// One card: its top edge, its scene and its highlight.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { localName, sceneShape } from "/static/shared/scenes.js";
import { openSheet } from "/static/shared/sheet.js";
import { commas, msg, msgAs, plural, sentences } from "/static/shared/words.js";
import { figures } from "./figures.js";
import { mark, nameOf } from "./icons.js";
import { points, signed, thingName, withMinus } from "./words.js";

/** @import { Card, Need } from "./types.js" */
/** @import { Child, Shape } from "/static/shared/dom.js" */
/** @typedef {Pick<Card, "city" | "points" | "icons" | "clauses" | "reward">} BareCard All that is scored. */
/** @typedef {Omit<import("./types.js").Progress, "have"> & {have?: number[]}} Progress */

/** @type {Record<string, string[]>} */
const STROLLS = {
  tokyo: ["city", "city bridge", "city blossom", "city bike", "city house", "city tower"],
  kyoto: ["bamboo", "mountain bridge", "jungle house", "mountain maple", "jungle gate", "lake pagoda"],
};

/** The back of a card, as a card. @param {string} city @returns {Card} */
export const walkIn = (city, day = 0) => ({
  ...figures.walk,
  city,
  name: msg("A walk in {city}", { city: nameOf(city) }),
  subject: city,
  scene: STROLLS[city][day],
  text: msg(
    "The other side of this card is hidden. When your trip reaches it, you will see it and choose which side to use.",
  ),
});

/** @type {Map<string, Shape>} */
const pictures = new Map();

/** @param {Pick<Card, "subject" | "scene" | "picture">} card */
export function picture({ subject: name, scene, picture: own }) {
  const subject = { name: `${name}\n${scene}`, motifs: scene, picture: own, inJapan: true };
  const key = `${subject.name}\n${own}`;
  if (!pictures.has(key)) pictures.set(key, sceneShape(subject));
  return /** @type {Shape} */ (pictures.get(key));
}

/** What a screen reader says for a card. @param {Card} card @param {boolean} [withHighlight] */
export function spoken(card, withHighlight = true) {
  const names = new Set([card.name, card.local?.name ?? card.name]);
  const top = commas([...names, nameOf(card.city), points(card.points), ...card.icons.map(thingName)]);
  return withHighlight ? andHighlight(top, highlightWords(card)) : top;
}

/** @param {string} card @param {string} highlight */
export const andHighlight = (card, highlight) => sentences(msg("{card}.", { card }), highlight);

/** @param {Pick<Card, "clauses" | "needs" | "gives">} card */
export const highlightWords = ({ clauses, needs, gives }) =>
  clauses.length
    ? msg("Highlight: if you have {needs}, you get {gives}.", { needs, gives })
    : msg("Highlight: you get {gives}.", { gives });

/** @param {number} worth @param {object} [props] */
const badge = (worth, props) =>
  h("span.japan-points", { class: { negative: worth < 0 }, ...props }, withMinus(worth));

/** @param {BareCard} card @param {Child} [more] */
export const topEdge = (card, more) =>
  h(
    "span.japan-edge",
    badge(card.points, { explain: msg("It is worth {points}.", { points: points(card.points) }) }),
    h(
      "span.japan-icons",
      card.icons.map((name) => mark(name)),
      more,
    ),
    h("span.japan-city", h("span.word", { "aria-hidden": true }, nameOf(card.city)), mark(card.city)),
  );

/** The highlight in icons. @param {BareCard} card @param {(number | undefined)[]} [have] How many of each need so far. */
export function formula(card, have = []) {
  const { reward } = card;
  const term = (/** @type {Child[]} */ ...parts) => h("span.japan-term", parts);
  const small = (/** @type {string} */ word) => h("span.japan-small", word);
  const today = () => small(msgAs("after icons that count on one day only", "today"));
  const held = [...have];
  const need = (/** @type {Need} */ { thing, number, at_most: atMost, today: daily }) => {
    const now = held.shift();
    const least = now === undefined ? number : `${Math.min(now, number)}/${number}`;
    const most = number ? `≤${number}` : msgAs("before an icon that must be absent", "no");
    return term(atMost ? most : least, mark(thing), daily && today());
  };
  const needs = card.clauses.map((clause, _, all) =>
    clause.length === 1
      ? need(clause[0])
      : h(
          "span.japan-choice",
          { class: { boxed: all.length > 1 } },
          clause.map((one, at) => [at > 0 && small(msgAs("between two icons", "or")), need(one)]),
        ),
  );
  const gives = [
    reward.points !== 0 && term(badge(reward.points)),
    reward.rates.map(({ points: each, things, today: daily }) =>
      term(
        `${reward.points ? signed(each) : withMinus(each)}×`,
        things.map(([thing, number]) =>
          number > 1 ? h("span.japan-choice.boxed", number, mark(thing)) : mark(thing),
        ),
        daily && today(),
      ),
    ),
    reward.grants.length > 0 &&
      term(
        "+",
        reward.grants.map((gift) => mark(gift)),
      ),
  ];
  return h(
    "span.japan-formula",
    needs.length > 0 && [h("span.needs", needs), icon("right")],
    h("span.gives", gives),
  );
}

/** The parts of a whole card. @param {Card} card @param {{progress?: Progress | null, edge?: Child}} [more] */
export const face = (card, { progress, edge } = {}) => [
  topEdge(card, edge),
  h("span.japan-name", card.name),
  h("span.japan-picture", picture(card), localName(card.name, card.local)),
  h(
    "span.japan-highlight",
    { class: { met: progress?.met } },
    formula(card, progress?.met ? undefined : progress?.have),
    h("span.japan-words", progress && !progress.met ? progress.say : highlightWords(card)),
    progress?.met && h("span.japan-met", icon("check"), signed(progress.points)),
  ),
];

/** Open a card large, with its story. @param {Card} card @param {Progress | null} [progress] */
export function showCard(card, progress) {
  const needed = card.clauses.flatMap((clause) => clause.map(({ thing }) => thing));
  const names = [...new Set([card.city, ...card.icons, ...needed])];
  openSheet(card.name, () =>
    h(
      ".japan-closeup",
      h(".japan-card.large", { "data-city": card.city }, face(card)),
      progress &&
        h(
          "p",
          progress.met
            ? plural(progress.points, "This highlight scores {n} point.", "This highlight scores {n} points.")
            : msg("So far you have {progress}.", { progress: progress.say }),
        ),
      card.text && h("p.japan-text", card.text),
      h(
        "p.row",
        names.map((name) => h("span.chip", mark(name, true), nameOf(name))),
      ),
    ),
  );
}
