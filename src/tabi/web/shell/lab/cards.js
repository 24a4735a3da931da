// The designer's cards, each with its verdict and the change that is proposed.
import { h } from "/static/shared/dom.js";
import { inWords, toggle } from "/static/shared/parts.js";
import { oneAtATime } from "/static/shared/requests.js";
import { msg, sentences } from "/static/shared/words.js";

/** @import { Shape } from "/static/shared/dom.js" */
/** @import { Design } from "./design.js" */

const verdicts = () => ({
  "too strong": msg("Too strong"),
  "too weak": msg("Too weak"),
  "in line": msg("Balanced"),
  "not judged": msg("Not judged"),
});

/** @param {Design} design @param {number} card */
function verdict(design, card) {
  const judged = design.test?.cards?.[card];
  if (!judged) return null;
  const changes = Object.entries(judged.cells).map(([column, [before, now]]) =>
    msg("{column}: from “{before}” to “{now}”.", { column: inWords(column), before, now }),
  );
  const others = design.accepted.filter((each) => each !== card);
  return [
    h("strong", { "data-verdict": judged.verdict }, verdicts()[judged.verdict]),
    h("p", judged.reason),
    changes.length > 0 &&
      toggle(
        msg("Accept this change"),
        sentences(
          ...changes,
          msg("Verdict with the change: {verdict}.", { verdict: verdicts()[judged.after] }),
        ),
        design.accepted.includes(card),
        (on) => design.accept(on ? [...others, card] : others),
      ),
  ];
}

/**
 * Those that need attention come first.
 * @param {Design} design
 * @param {Shape[]} fronts Of all the game's cards, if it draws them.
 * @param {((row: Record<string, string>, done: (cells: Record<string, string>) => unknown) => Promise<void>) | null} edit
 */
export function cardList(design, fronts, edit) {
  const isOut = (/** @type {number} */ card) =>
    Number(design.test?.cards?.[card].verdict.startsWith("too") ?? 0);
  const cards = [...(design.shown?.cards ?? []).entries()].sort(([a], [b]) => isOut(b) - isOut(a));
  return h(
    "ul.shell-lab-cards",
    cards.map(([card, { name, places, row }]) =>
      h(
        "li",
        { key: card },
        fronts[places[0]],
        h("h3", { translate: "no" }, name, places.length > 1 && ` × ${places.length}`),
        verdict(design, card),
        edit &&
          h(
            "button.button.small",
            {
              type: "button",
              "aria-label": msg("Edit {card}", { card: name }),
              onclick: () => oneAtATime(() => edit(row, (cells) => design.edit(card, cells))),
            },
            msg("Edit"),
          ),
      ),
    ),
  );
}
