// The choice between two dice: what each one's square offers and risks.
import { h } from "/static/shared/dom.js";
import { whoWins } from "/static/shared/parts.js";
import { msg } from "/static/shared/words.js";
import { die, signed } from "./stage.js";

/** @import { Stage } from "./stage.js" */
/** @import { Chance, Preview } from "./types.js" */

/** @type {Record<Chance["of"], [string, "good" | "bad"]>} */
const CHANCES = {
  gain: [msg("Gain mood"), "good"],
  amulet: [msg("Get an amulet"), "good"],
  good_fortune: [msg("Good fortune"), "good"],
  loss: [msg("Lose mood"), "bad"],
  threat: [msg("Threat rises"), "bad"],
  illness: [msg("Fall ill"), "bad"],
  bad_fortune: [msg("Bad fortune"), "bad"],
};

/** @param {"good" | "bad" | "mixed"} tone @param {string} words @param {string} [figure] */
const line = (tone, words, figure) =>
  h("li", { "data-tone": tone }, h("span", words), figure && [" ", h("b", figure)]);

/** @param {Stage} stage @param {Preview} preview */
function lines({ table }, { mood, threat, hospital, meets, winners, chances }) {
  // The table ranks a resignation, so the view's winners may not stand.
  const named = table.seats.some((seat) => seat?.resigned) ? null : winners;
  return [
    mood !== 0 && line(mood > 0 ? "good" : "bad", msg("Mood"), signed(mood)),
    threat !== 0 && line("good", msg("Threat"), signed(threat)),
    hospital === "yes" && line("bad", msg("Go to hospital")),
    hospital === "unless_masked" && line("bad", msg("Use a mask or go to hospital")),
    ...chances.map(({ of, percent }) => line(CHANCES[of][1], CHANCES[of][0], msg("{percent}%", { percent }))),
    meets && line("mixed", msg("Meeting: gain mood or go to hospital")),
    winners && line("mixed", msg("The game ends")),
    named && line(named.some((seat) => seat === table.seat) ? "good" : "bad", whoWins(table, named)),
  ].filter(Boolean);
}

/** @param {Stage} stage @param {number} rolled The number of the event in which the dice were rolled. */
export function previews(stage, rolled) {
  const { view, catalog } = stage;
  const panel = (/** @type {Preview} */ preview, /** @type {number} */ at) => {
    const { kind, name } = catalog.board[view.reach[at]];
    const said = lines(stage, preview);
    return h(
      "section.lockdown-preview",
      { "data-square": kind },
      h("header", die(view.dice[at], `${rolled} ${at}`), h("h3", name)),
      h("ul", said.length ? said : line("mixed", msg("Nothing happens"))),
    );
  };
  return h(".lockdown-previews", view.previews.map(panel));
}
