// What can be said with one tap. The names are those of tables/user_text.py.
import { h } from "/static/shared/dom.js";
import { msg } from "/static/shared/words.js";

/** Each one's words, and the strokes of its face. @type {Record<string, {words: string, face: string}>} */
export const REACTIONS = {
  cheer: {
    words: msg("Well played!"),
    face: "M7 10l1.5-1.5L10 10M14 10l1.5-1.5L17 10M7.5 13.5c1.5 4.5 7.5 4.5 9 0",
  },
  laugh: { words: msg("Ha ha!"), face: "M7 7.5l3 1.5-3 1.5M17 7.5L14 9l3 1.5M7.5 13.5h9c-.5 6-8.5 6-9 0z" },
  gasp: {
    words: msg("Oh no!"),
    face: "M8.7 9.5v1M15.3 9.5v1M6.5 7.5l3-1.2M17.5 7.5l-3-1.2M10 16a2 2.5 0 1 0 4 0a2 2.5 0 1 0-4 0",
  },
  think: { words: msg("Let me think…"), face: "M9.5 10v1M16 10v1M7.5 8h3M14 7l3.5-.5M9 16.5l5.5-1.5" },
  thanks: {
    words: msg("Thank you!"),
    face: "M6.5 10c1 1.4 2.5 1.4 3.5 0M14 10c1 1.4 2.5 1.4 3.5 0M10 15c1 1.5 3 1.5 4 0M5.5 13.5h1M17.5 13.5h1",
  },
};

/** @param {string} name */
export const reactionFace = (name) =>
  h(
    "svg.icon.line-icon.shell-reaction",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("circle", { cx: 12, cy: 12, r: 11 }),
    h("path", { d: REACTIONS[name].face }),
  );

/** A line's words, in the reader's language if it is a reaction.
 * @param {import("/static/shared/api-types.js").ChatLine} line */
export const wordsOf = ({ text, reaction = "" }) => REACTIONS[reaction]?.words ?? text;

/** @param {import("/static/shared/api-types.js").ChatLine} line */
export const faceOf = ({ reaction = "" }) => reaction in REACTIONS && reactionFace(reaction);
