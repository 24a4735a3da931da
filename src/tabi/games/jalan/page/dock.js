// Under the thumb: what is asked, the hand, and the moves.
import { h } from "/static/shared/dom.js";
import { isAway, listing, waitingFor } from "/static/shared/parts.js";
import { BRAINSTORM, COFFEE, cardFace, cardHelp, INFLUENCE, myTiles, tile, whom } from "./stage.js";

/** @import { Stage } from "./stage.js" */
/** @typedef {{lifted: number, lift: (card: number) => void, skip: (() => void) | null}} Controls */

/** @type {Record<string, string>} */
export const LESSONS = {
  research: "You lead this round. Drop one of the three, and everyone votes on the other two.",
  hype: "Drop one of the three. The other two replace the old destinations.",
  vote: "The winner joins the plan, and scores for both of your interests. Your vote hints at your secret one.",
  discussion: "Tap a card to read it. Everyone may place one face down, and low numbers act first.",
  pick: "Only one card of a number can act. The others go back to their hands.",
  aim: "Say how your card is played. Then the others may answer with Mama Says No.",
  mama: "Mama Says No stops a card. Everyone is asked, so nobody can tell who holds one.",
  ideas: "Tap a card to read it. Discard the one that you want least, and keep the other two.",
  decision: "The leader breaks a tie, and need not follow their own vote.",
};

/** The card that can be answered now, in words. @param {Stage} stage */
function threat(stage) {
  const { chain, called, aim, seat } = stage.view;
  const whose = (/** @type {number} */ owner) => (owner === seat ? "your" : `${stage.table.names[owner]}'s`);
  const card = `${whose(chain[0])} ${stage.catalog.actions[called].name}`;
  if (chain.length > 1)
    return `${whose(chain.at(-1))} Mama, which ${chain.length % 2 ? "saves" : "stops"} ${card}`;
  return called === COFFEE || called === INFLUENCE ? `${card} at ${whom(stage, aim)}` : card;
}

/** @param {Stage} stage */
function question(stage) {
  const { view, catalog, moves } = stage;
  if (view.phase === "mama")
    return moves.length > 1 ? `Stop ${threat(stage)}?` : `You cannot stop ${threat(stage)}`;
  if (view.phase === "pick") return `Whose ${catalog.actions[view.called].name} acts?`;
  if (view.phase === "aim") {
    if (view.called === BRAINSTORM) return "Which way do the cards go?";
    return view.called === COFFEE ? "Who goes for coffee?" : "Whose secret do you want?";
  }
  return /** @type {Record<string, string>} */ ({
    research: "Drop one, offer two",
    hype: "Drop one, offer two",
    vote: "Where shall we go?",
    discussion: "Pick a card to place, or none",
    ideas: "Discard one, keep two",
    decision: "A tie: you decide",
  })[view.phase];
}

/** @param {Stage} stage @param {boolean} busy */
function waiting(stage, busy) {
  const { view, catalog, table } = stage;
  if (view.phase === "reveal") return "The secrets come out…";
  if (typeof view.chosen === "number") return `${catalog.destinations[view.chosen].name} it is!`;
  if (view.phase === "calling" || (busy && view.called && view.phase !== "vote"))
    return view.called
      ? `Number ${view.called}: ${catalog.actions[view.called].name}`
      : "Cards on the table…";
  const others = view.acting.filter((/** @type {number} */ seat) => seat !== table.seat);
  const who = listing(others.map((/** @type {number} */ seat) => table.names[seat]));
  if (!who || (busy && view.phase === "vote"))
    return view.phase === "vote" ? "The votes come in…" : `Round ${view.round}`;
  const away = others.every((/** @type {number} */ seat) => isAway(table, seat));
  if (view.phase === "decision") return away ? `A tie: ${who} decides, but is away` : `A tie: ${who} decides`;
  if (away) return waitingFor(table, others);
  if (view.phase === "mama") return `Will ${who} say no?`;
  if (view.phase === "research" || view.phase === "hype") return `${who} is looking at brochures`;
  return view.phase === "vote" ? `${who} is voting` : `Waiting for ${others.length > 2 ? "the others" : who}`;
}

/** @param {Stage} stage @param {Controls} controls */
function hand(stage, { lifted, lift }) {
  const { view, catalog, table, context } = stage;
  const drawn = view.phase === "ideas" && view.you.drawn.length > 0;
  /** @type {number[]} */
  const cards = drawn ? view.you.drawn : view.you.hand;
  const button = (/** @type {number} */ card, /** @type {number} */ at) => {
    const { id, name, text } = catalog.actions[card];
    const count = drawn ? 1 : cards.filter((each) => each === card).length;
    const offer = stage.moves.find(({ move }) => move === `place ${id}`);
    const choose = () => offer && (card === lifted ? context.play(offer.move) : lift(card));
    const props = {
      key: drawn ? `drawn-${at}` : card,
      class: { offered: offer, lifted: offer && card === lifted, suggested: offer?.move === table.suggested },
      "aria-label": `${name}${count > 1 ? `, ${count} cards` : ""}. ${text}`,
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
  const down = !drawn && view.you.face_down;
  return h(
    ".jalan-hand",
    { role: "group", "aria-label": drawn ? "Cards drawn" : "Your hand" },
    (drawn ? cards : [...new Set(cards)]).map(button),
    down &&
      h(
        ".jalan-card.down",
        { explain: cardHelp(stage, down) },
        cardFace(stage, down),
        h("span.jalan-count", "Placed"),
      ),
    !cards.length && !down && h("p.soft", "No cards in hand"),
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
  const own = (/** @type {number} */ at, /** @type {string} */ kind) =>
    h(
      "li",
      tile(stage, at, `Your ${kind} interest`),
      h("span", { "aria-hidden": true }, catalog.interests[at].name, h("small", kind)),
    );
  return h(
    "section.dock.jalan-dock",
    { "aria-label": "Your place", class: { watching: !view.you, asked: moves.length } },
    context.note,
    h(
      ".jalan-ask",
      reading
        ? h("p.jalan-reading", catalog.actions[controls.lifted].text)
        : h("h2.prompt", moves.length ? question(stage) : waiting(stage, !!controls.skip)),
      h(
        ".jalan-aids",
        controls.skip && h("button.button.small", { onclick: controls.skip }, "Skip"),
        context.takeBackButton,
        context.hintButton,
      ),
    ),
    view.you && [
      h(
        ".jalan-me",
        h("ul", own(open, "open"), own(secret, "secret")),
        h(
          "p",
          { explain: "Both of your interests, counted over the plan so far." },
          h("b", { key: view.you.score }, view.you.score),
          " points",
        ),
      ),
      hand(stage, controls),
      !context.replaying && h(".jalan-moves", buttons(stage, controls)),
    ],
  );
}
