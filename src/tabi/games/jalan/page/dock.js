// Under the thumb: what is asked, the hand, and the moves.
import { h } from "/static/shared/dom.js";
import { isAway, waitingFor } from "/static/shared/parts.js";
import { listing, msg, msgAs, plural } from "/static/shared/words.js";
import { cardFace, cardHelp, myTiles, tile, whom } from "./stage.js";

/** @import { Stage } from "./stage.js" */
/** @typedef {{lifted: number, lift: (card: number) => void, skip: (() => void) | null}} Controls */

/** @type {Record<string, string>} */
export const LESSONS = {
  research: msg("You lead this round. Drop one of the three, and everyone votes on the other two."),
  hype: msg("Drop one of the three. The other two replace the old destinations."),
  vote: msg(
    "The winner joins the plan, and scores for both of your interests. Your vote hints at your secret one.",
  ),
  discussion: msg("Tap a card to read it. Everyone may place one face down, and low numbers act first."),
  pick: msg("Only one card of a number can act. The others go back to their hands."),
  aim: msg("Say how your card is played. Then the others may answer with Mama Says No."),
  mama: msg("Mama Says No stops a card. Everyone is asked, so nobody can tell who holds one."),
  ideas: msg("Tap a card to read it. Discard the one that you want least, and keep the other two."),
  decision: msg("The leader breaks a tie, and need not follow their own vote."),
};

/** @type {Record<string, string>} */
const QUESTIONS = {
  research: msg("Drop one, offer two"),
  hype: msg("Drop one, offer two"),
  vote: msg("Where shall we go?"),
  discussion: msg("Pick a card to place, or none"),
  ideas: msg("Discard one, keep two"),
  decision: msg("A tie: you decide"),
};
/** For each card that is aimed. @type {Record<string, string>} */
const AIMING = {
  coffee: msg("Who goes for coffee?"),
  brainstorm: msg("Which way do the cards go?"),
  influence: msg("Whose secret do you want?"),
};

/** The card that can be answered now, in words. @param {Stage} stage */
function threat(stage) {
  const { chain, called, aim, seat } = stage.view;
  const owned = (/** @type {number} */ owner, /** @type {string} */ card) =>
    owner === seat
      ? msg("your {card}", { card })
      : msg("{name}'s {card}", { name: stage.table.names[owner], card });
  const { id, name } = stage.catalog.actions[called ?? 0];
  const card = owned(chain[0], name);
  if (chain.length === 1)
    return aim === null || id === "brainstorm"
      ? card
      : msg("{card} at {whom}", { card, whom: whom(stage, aim) });
  const mama = owned(chain[chain.length - 1], msgAs("the card, for short", "Mama"));
  return stage.view.events.findLast((event) => event.kind === "mama")?.saves
    ? msg("{mama}, which saves {card}", { mama, card })
    : msg("{mama}, which stops {card}", { mama, card });
}

/** @param {Stage} stage */
function question(stage) {
  const { view, catalog, moves } = stage;
  const called = catalog.actions[view.called ?? 0];
  if (view.phase === "mama") {
    const card = threat(stage);
    return moves.length > 1 ? msg("Stop {card}?", { card }) : msg("You cannot stop {card}", { card });
  }
  if (view.phase === "pick") return msg("Whose {card} acts?", { card: called.name });
  return view.phase === "aim" ? AIMING[called.id] : QUESTIONS[view.phase];
}

/** @param {Stage} stage @param {boolean} busy */
function waiting(stage, busy) {
  const { view, catalog, table } = stage;
  if (view.phase === "reveal") return msg("The secrets come out…");
  if (typeof view.chosen === "number")
    return msg("{place} it is!", { place: catalog.destinations[view.chosen].name });
  if (view.phase === "calling" || (busy && view.called && view.phase !== "vote"))
    return view.called
      ? msg("Number {n}: {card}", { n: view.called, card: catalog.actions[view.called].name })
      : msg("Cards on the table…");
  const others = view.acting.filter((seat) => seat !== table.seat);
  const name = listing(others.map((seat) => table.names[seat]));
  if (!name || (busy && view.phase === "vote"))
    return view.phase === "vote" ? msg("The votes come in…") : msg("Round {round}", { round: view.round });
  const away = others.every((seat) => isAway(table, seat));
  if (view.phase === "decision")
    return away
      ? msg("A tie: {name} decides, but is away", { name })
      : msg("A tie: {name} decides", { name });
  if (away) return waitingFor(table, others);
  if (view.phase === "mama") return msg("Will {name} say no?", { name });
  if (view.phase === "research" || view.phase === "hype")
    return msg("{name} is looking at brochures", { name });
  if (view.phase === "vote") return msg("{name} is voting", { name });
  return others.length > 2 ? msg("Waiting for the others") : waitingFor(table, others);
}

/** @param {Stage} stage @param {import("./types.js").You} you @param {Controls} controls */
function hand(stage, you, { lifted, lift }) {
  const { view, catalog, table, context } = stage;
  const drawn = view.phase === "ideas" && you.drawn.length > 0;
  const cards = drawn ? you.drawn : you.hand;
  const button = (/** @type {number} */ card, /** @type {number} */ at) => {
    const { id, name, text } = catalog.actions[card];
    const count = drawn ? 1 : cards.filter((each) => each === card).length;
    const offer = stage.moves.find(({ move }) => move === `place ${id}`);
    const choose = () => offer && (card === lifted ? context.play(offer.move) : lift(card));
    const props = {
      key: drawn ? `drawn-${at}` : card,
      class: { offered: offer, lifted: offer && card === lifted, suggested: offer?.move === table.suggested },
      "aria-label":
        count > 1
          ? msg("{card}, {n} cards. {text}", { card: name, n: count, text })
          : msg("{card}. {text}", { card: name, text }),
      "aria-pressed": offer ? card === lifted : null,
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
  const down = !drawn && you.face_down;
  return h(
    ".jalan-hand",
    { role: "group", "aria-label": drawn ? msg("Cards drawn") : msg("Your hand") },
    (drawn ? cards : [...new Set(cards)]).map(button),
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

/** @param {Stage} stage @param {Controls} controls */
function buttons(stage, { lifted }) {
  const { view, table, context, catalog } = stage;
  const placing = ["place none", `place ${catalog.actions[lifted].id}`];
  const shown = stage.moves.filter(({ move }) => view.phase !== "discussion" || placing.includes(move));
  return shown.map(({ move, label }) => {
    const modest = move === "pass" || move === "place none";
    const props = { key: move, "data-move": move, "data-focus": true, onclick: () => context.play(move) };
    return h(
      "button.button",
      { ...props, class: { primary: !modest, suggested: move === table.suggested } },
      label,
    );
  });
}

/** @param {Stage} stage @param {Controls} controls */
export function dock(stage, controls) {
  const { view, context, catalog, moves } = stage;
  const [open, secret] = myTiles(stage);
  const reading = moves.length > 0 && controls.lifted > 0;
  const own = (/** @type {number} */ at, /** @type {string} */ label, /** @type {string} */ kind) =>
    h(
      "li",
      tile(stage, at, label),
      h("span", { "aria-hidden": true }, catalog.interests[at].name, h("small", kind)),
    );
  return h(
    "section.dock.jalan-dock",
    { "aria-label": msg("Your place"), class: { watching: !view.you, asked: moves.length } },
    context.note,
    h(
      ".jalan-ask",
      reading
        ? h("p.jalan-reading", catalog.actions[controls.lifted].text)
        : h("h2.prompt", moves.length ? question(stage) : waiting(stage, !!controls.skip)),
      h(
        ".jalan-aids",
        controls.skip && h("button.button.small", { onclick: controls.skip }, msg("Skip")),
        context.takeBackButton,
        context.hintButton,
      ),
    ),
    view.you && [
      h(
        ".jalan-me",
        h(
          "ul",
          own(open, msg("Your open interest"), msg("open")),
          own(secret, msg("Your secret interest"), msg("secret")),
        ),
        h(
          "p",
          { explain: msg("Both of your interests, counted over the plan so far.") },
          h("b", { key: view.you.score }, view.you.score),
          " ",
          plural(view.you.score, "point", "points"),
        ),
      ),
      hand(stage, view.you, controls),
      !context.replaying && h(".jalan-moves", buttons(stage, controls)),
    ],
  );
}
