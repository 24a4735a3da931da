// Under the thumb: what is asked, the hand, and the moves.
import { h } from "/static/shared/dom.js";
import { isAway, seatColour, waitingFor } from "/static/shared/parts.js";
import { listing, msg, msgAs } from "/static/shared/words.js";
import { cardFace, cardHelp, whom } from "./stage.js";

/** @import { Offer } from "/static/shared/types.js" */
/** @import { Stage } from "./stage.js" */
/** @typedef {{lifted: number, lift: (card: number) => void, timeLimit: import("./time-limit.js").TimeLimit}} Controls */

/** @type {Record<string, string>} */
export const LESSONS = {
  research: msg(
    "You are the Tour Leader. Remove one of the three destinations, and everyone votes on the other two.",
  ),
  hype: msg("Remove one of the three. The other two replace the old destinations."),
  vote: msg(
    "The winning destination scores for everyone. “+?” stands for a secret interest, which may add more.",
  ),
  discussion: msg(
    "Tap a card to read it. Everyone may place one face down. The lowest number is played first.",
  ),
  pick: msg("Only one card with each number is played. The others go back to their owners' hands."),
  aim: msg("Choose how to play your card. Then the others can block it with Mama Says No."),
  mama: msg("Mama Says No blocks a card. Everyone is asked, so nobody can tell who has one."),
  ideas: msg("Tap a card to read it. Discard the one that you want least, and keep the other two."),
  decision: msg("The Tour Leader breaks a tie, and can choose either destination."),
};

/** @type {Record<string, string>} */
const QUESTIONS = {
  research: msg("Remove one destination"),
  hype: msg("Remove one destination"),
  vote: msg("Vote for a destination"),
  discussion: msg("Place an action card, or none"),
  ideas: msg("Discard one card and keep two"),
  decision: msg("The vote is tied: you decide"),
};
/** For each card that is aimed. @type {Record<string, string>} */
const AIMING = {
  coffee: msg("Who loses their vote?"),
  brainstorm: msg("Which way should all cards move?"),
  influence: msg("Swap secret interests with whom?"),
};

/** The card that can be answered now, in words. @param {Stage} stage */
function threat(stage) {
  const { chain, called, aim, seat } = stage.view;
  const owned = (/** @type {number} */ owner, /** @type {string} */ card) =>
    owner === seat
      ? msg("your {card}", { card })
      : msg("{name}'s {card}", { name: stage.table.names[owner], card });
  const { id, name } = stage.catalog.actions[called ?? 0];
  const card = owned(chain[0], id === "hype" ? msgAs("the card, for short", "Hype") : name);
  if (chain.length === 1)
    return aim === null || id === "brainstorm"
      ? card
      : msg("{card} on {whom}", { card, whom: whom(stage, aim) });
  const mama = owned(chain[chain.length - 1], msgAs("the card, for short", "Mama"));
  return stage.view.events.findLast((event) => event.kind === "mama")?.saves
    ? msg("{mama}, which protects {card}", { mama, card })
    : msg("{mama}, which blocks {card}", { mama, card });
}

/** @param {Stage} stage */
function question(stage) {
  const { view, catalog, moves } = stage;
  const called = catalog.actions[view.called ?? 0];
  if (view.phase === "mama") {
    const card = threat(stage);
    return moves.length > 1 ? msg("Block {card}?", { card }) : msg("You cannot block {card}", { card });
  }
  if (view.phase === "pick")
    return msg("Several players chose {card}. Whose card is played?", { card: called.name });
  return view.phase === "aim" ? AIMING[called.id] : QUESTIONS[view.phase];
}

/** @param {Stage} stage @param {boolean} busy */
function waiting(stage, busy) {
  const { view, catalog, table } = stage;
  if (view.phase === "reveal") return msg("Revealing secret interests…");
  if (typeof view.chosen === "number")
    return msg("{place} wins the vote!", { place: catalog.destinations[view.chosen].name });
  if (view.phase === "calling" || (busy && view.called && view.phase !== "vote"))
    return view.called
      ? msg("Number {n}: {card}", { n: view.called, card: catalog.actions[view.called].name })
      : msg("Revealing action cards…");
  const others = view.acting.filter((seat) => seat !== table.seat);
  const name = listing(others.map((seat) => table.names[seat]));
  if (!name || (busy && view.phase === "vote"))
    return view.phase === "vote" ? msg("Voting…") : msg("Round {round}", { round: view.round });
  const away = others.every((seat) => isAway(table, seat));
  if (view.phase === "decision")
    return away
      ? msg("The vote is tied: {name} decides, but is away", { name })
      : msg("The vote is tied: {name} decides", { name });
  if (away) return waitingFor(table, others);
  if (view.phase === "mama") return msg("Will {name} block the card?", { name });
  if (view.phase === "research" || view.phase === "hype")
    return msg("{name} is choosing destinations", { name });
  if (view.phase === "vote") return msg("{name} is voting", { name });
  return others.length > 2 ? msg("Waiting for the others") : waitingFor(table, others);
}

/** @param {Stage} stage @param {import("./types.js").You} you @param {Controls} controls */
function hand(stage, you, { lifted, lift }) {
  const { catalog, table } = stage;
  const cards = you.hand;
  const button = (/** @type {number} */ card) => {
    const { id, name, text } = catalog.actions[card];
    const count = cards.filter((each) => each === card).length;
    const offer = stage.moves.find(({ move }) => move === `place ${id}`);
    const choose = () => offer && lift(card === lifted ? 0 : card);
    const props = {
      key: card,
      class: { offered: offer, lifted: offer && card === lifted, suggested: offer?.move === table.suggested },
      "aria-label":
        count > 1
          ? msg("{card}, {n} cards. {text}", { card: name, n: count, text })
          : msg("{card}. {text}", { card: name, text }),
      "aria-pressed": offer ? card === lifted : null,
      "data-answer": !!offer,
      "data-only-explains": !offer,
      explain: cardHelp(stage, card),
      onclick: choose,
    };
    return h(
      "button.jalan-card",
      props,
      cardFace(stage, card),
      count > 1 && h("span.jalan-count", `×${count}`),
    );
  };
  const down = you.face_down;
  return h(
    ".jalan-hand",
    { role: "group", "aria-label": msg("Your hand") },
    [...new Set(cards)].map(button),
    down &&
      h(
        ".jalan-card.down",
        { explain: cardHelp(stage, down) },
        cardFace(stage, down),
        h("span.jalan-count", msg("Placed")),
      ),
    !cards.length && !down && h("p.soft", msg("No cards in hand")),
  );
}

/** @param {Stage} stage @param {Offer} offer @param {string} [words] Fewer than its label has. @param {object} [more] */
function answer({ table, context }, { move, label }, words = label, more = {}) {
  const modest = move === "pass" || move === "place none";
  const props = {
    key: move,
    class: { primary: !modest, suggested: move === table.suggested },
    "data-move": move,
    "data-focus": true,
    "aria-label": words === label ? null : label,
    onclick: () => context.play(move),
  };
  return h("button.button", { ...props, ...more }, h("span", words));
}

/** Among many players, a name in its colour is enough. @param {Stage} stage @param {Offer} offer */
function playerAnswer(stage, offer) {
  const seat = Number(offer.move.split(" ")[1]);
  const words = seat === stage.table.seat ? offer.label : stage.table.names[seat];
  return answer(stage, offer, words, { style: { "--accent": seatColour(seat) }, explain: offer.label });
}

/** A card that Ideas drew, beside the button that discards it.
 * @param {Stage} stage @param {number} card @param {number} at */
function drawnCard(stage, card, at) {
  const offer = stage.moves.find(({ move }) => move === `discard ${stage.catalog.actions[card].id}`);
  const explain = cardHelp(stage, card);
  const props = { explain, "aria-label": explain, "data-only-explains": true };
  return h(
    ".jalan-drawn",
    { key: at },
    h("button.jalan-card", props, cardFace(stage, card)),
    offer && answer(stage, offer),
  );
}

/** @param {Stage} stage @param {number} lifted */
function answers(stage, lifted) {
  const { view, catalog, moves } = stage;
  if (view.phase === "ideas") return view.you?.drawn.map((card, at) => drawnCard(stage, card, at));
  if (["pick", "aim"].includes(view.phase) && moves.length > 2)
    return moves.map((offer) => playerAnswer(stage, offer));
  if (view.phase === "mama" && moves.length === 1)
    return [answer(stage, { ...moves[0], label: msg("Continue") })];
  const placing = ["place none", `place ${catalog.actions[lifted].id}`];
  return moves
    .filter(({ move }) => view.phase !== "discussion" || placing.includes(move))
    .map((offer) => answer(stage, offer));
}

/** @param {Stage} stage @param {Controls} controls @param {boolean} busy */
export function dock(stage, controls, busy) {
  const { view, moves } = stage;
  const offered = view.you && answers(stage, controls.lifted);
  return {
    question: moves.length ? question(stage) : waiting(stage, busy),
    answers: view.you && [
      hand(stage, view.you, controls),
      h(
        ".jalan-moves",
        { class: { many: (offered?.length ?? 0) > 2 } },
        offered,
        controls.timeLimit.controls(),
      ),
    ],
  };
}
