// The trip as one plan: its choices, which the player can change, and the question of a revealed walk.
import { h } from "/static/shared/dom.js";
import { dropDown } from "/static/shared/parts.js";
import { msg, plural, sentences } from "/static/shared/words.js";
import { highlightWords, spoken, walkIn } from "./card.js";
import { dayName } from "./figures.js";
import { held } from "./hand.js";
import { points } from "./words.js";

/** @import { Ask } from "./dock.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Card, Choice, TripSoFar } from "./types.js" */

/** @param {Stage} stage */
export function choices(stage) {
  const { best, view } = stage;
  if (!best?.plan.choices.length || view.you?.step === "face" || !stage.isPlanning()) return null;
  const choice = (/** @type {Choice} */ { key, label, options, chosen }) =>
    h(
      "div",
      { key, "data-choice": key },
      dropDown(
        label,
        options.map((option, at) => [at, option.label]),
        chosen,
        (at) => stage.changePlan(options[at].changes),
      ),
    );
  return h("fieldset.japan-plan", h("legend", msg("Choices in this plan")), best.plan.choices.map(choice));
}

/** @param {Stage} stage @param {TripSoFar} trip @returns {Ask} */
function revealedWalk(stage, trip) {
  const stop = trip.stops[trip.asking];
  const [card, last] = [stage.cards[String(stop.card)], trip.stops[trip.asking + 1]?.day !== stop.day];
  const totals = (stage.isCurrent() && stage.best?.plan.faces) || {};
  const side = (/** @type {Card} */ shown, /** @type {string} */ move, /** @type {string} */ words) => {
    const outcome = move in totals && msg("Total: {n}", { n: totals[move] });
    const better = Object.values(totals).some((total) => total < totals[move]);
    return held(
      shown,
      {
        key: `${move} ${trip.asking}`,
        class: {
          turned: move === "face up",
          plain: !last,
          better,
          suggested: move === stage.table.suggested,
        },
        "data-move": move,
        "data-focus": true,
        "aria-label": sentences(msg("{side}: {card}", { side: words, card: spoken(shown, last) }), outcome),
        onclick: () => stage.play(move),
      },
      h("span.japan-caption", words),
      h("span.japan-outcome", outcome || "…"),
    );
  };
  return {
    prompt: msg("{day}'s walk: choose a side of the card", { day: dayName(stop.day) }),
    cards: [
      side({ ...card, city: stop.city }, "face up", msg("Face up")),
      side(walkIn(stop.city, stop.day), "face down", msg("Face down")),
    ],
    detail: last && highlightWords(card),
    lesson: [
      "face",
      msg("You found this card on your walk. Play it face up, or leave it face down as a walk."),
    ],
  };
}

/** @param {Stage} stage @param {TripSoFar} trip @returns {Ask} */
export function onTheTrip(stage, trip) {
  if (stage.view.you?.step === "face") return revealedWalk(stage, trip);
  if (stage.context.replaying) return { prompt: msg("The trip") };
  const plan = stage.best?.plan;
  if (!plan) return { prompt: msg("Working out the best plan…") };
  const total = points(plan.scorepad.total);
  const button = (/** @type {string} */ words, /** @type {object} */ props) =>
    h("button.button", { type: "button", "data-answer": true, ...props }, words);
  return {
    prompt: stage.changes
      ? msg("Your plan scores {total}", { total })
      : msg("The best plan scores {total}", { total }),
    detail:
      plan.hidden_walks > 0 &&
      plural(
        plan.hidden_walks,
        "You have {n} hidden walk, which may add more. You will see it on the way.",
        "You have {n} hidden walks, which may add more. You will see them on the way.",
      ),
    buttons: [
      !!stage.changes &&
        button(msg("Use the best plan"), { key: "best", onclick: () => stage.changePlan("") }),
      button(trip.events.length ? msg("Continue the trip") : msg("Go on the trip"), {
        key: "go",
        class: "primary",
        "data-go": true,
        "data-focus": true,
        "aria-disabled": !stage.isCurrent(),
        onclick: stage.go,
      }),
    ],
    lesson: [
      "plan",
      msg("Tabi has chosen cities, trains and Wild tokens for the highest score. You can change them."),
    ],
  };
}
