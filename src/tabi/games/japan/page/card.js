// One card: its top edge, its scene and its highlight.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { sceneShape } from "/static/shared/scenes.js";
import { openSheet } from "/static/shared/sheet.js";
import { commas, msg, msgAs, sentences } from "/static/shared/words.js";
import { figures } from "./figures.js";
import { mark, nameOf } from "./icons.js";
import { points, signed, thingName } from "./words.js";

/** @import { Card } from "./types.js" */
/** @import { Child, Shape } from "/static/shared/dom.js" */
/** @typedef {Pick<Card, "city" | "points" | "icons" | "requires" | "reward">} BareCard All that is scored. */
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
  scene: STROLLS[city][day],
  text: msg(
    "Nobody knows what lies underneath. When your trip gets here, you look, and play whichever side is better.",
  ),
});

/** @type {Map<string, Shape>} */
const pictures = new Map();

/** @param {Card} card */
export function picture({ name, scene }) {
  const key = `${name}\n${scene}`;
  if (!pictures.has(key)) pictures.set(key, sceneShape({ name: key, motifs: scene }));
  return /** @type {Shape} */ (pictures.get(key));
}

/** What a screen reader says for a card. @param {Card} card @param {boolean} [withHighlight] */
export function spoken(card, withHighlight = true) {
  const top = commas([card.name, nameOf(card.city), points(card.points), ...card.icons.map(thingName)]);
  return withHighlight ? andHighlight(top, highlightWords(card)) : top;
}

/** @param {string} card @param {string} highlight */
export const andHighlight = (card, highlight) => sentences(msg("{card}.", { card }), highlight);

/** @param {Pick<Card, "requires" | "needs" | "gives">} card */
export const highlightWords = ({ requires, needs, gives }) =>
  requires.length
    ? msg("With {needs}: {gives}.", { needs, gives })
    : msg("As a highlight: {gives}.", { gives });

/** @param {BareCard} card @param {Child} [more] */
export const topEdge = (card, more) =>
  h(
    "span.japan-edge",
    h(
      "span.japan-points",
      { explain: msg("Worth {points} on the trip.", { points: points(card.points) }) },
      card.points,
    ),
    h(
      "span.japan-icons",
      card.icons.map((name) => mark(name)),
      more,
    ),
    h("span.japan-city", h("span.word", { "aria-hidden": true }, nameOf(card.city)), mark(card.city)),
  );

/** The highlight in icons. @param {BareCard} card @param {number[]} [have] How many of each thing so far. */
export function formula({ requires, reward }, have) {
  const term = (/** @type {Child[]} */ ...parts) => h("span.japan-term", parts);
  const needs = requires.map(([thing, least], at) =>
    term(
      least
        ? have
          ? `${Math.min(have[at], least)}/${least}`
          : least
        : msgAs("before an icon that must be absent", "no"),
      mark(thing),
    ),
  );
  const gives = [
    reward.points > 0 && term(h("span.japan-points", reward.points)),
    reward.per.map(([each, things]) =>
      term(
        `${reward.points ? "+" : ""}${each}×`,
        things.map((thing) => mark(thing)),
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
  h("span.japan-picture", picture(card)),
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
  const names = [...new Set([card.city, ...card.icons, ...card.requires.map(([thing]) => thing)])];
  openSheet(card.name, () =>
    h(
      ".japan-closeup",
      h(".japan-card.large", { "data-city": card.city }, face(card)),
      progress &&
        h(
          "p",
          progress.met
            ? msg("This highlight scores {n}.", { n: progress.points })
            : msg("So far: {progress}.", { progress: progress.say }),
        ),
      card.text && h("p.japan-text", card.text),
      h(
        "p.row",
        names.map((name) => h("span.chip", mark(name, true), nameOf(name))),
      ),
    ),
  );
}
