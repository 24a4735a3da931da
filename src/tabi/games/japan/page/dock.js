// The dock under the thumb: what you are asked, your hand, and the buttons that answer.
import { h } from "/static/shared/dom.js";
import { waitingFor } from "/static/shared/parts.js";
import { msg, msgAs, plural } from "/static/shared/words.js";
import { dayName, figures } from "./figures.js";
import { hand, reading, walkInHand } from "./hand.js";
import { mark, nameOf } from "./icons.js";
import { onTheTrip } from "./plan.js";
import { experienceTracks } from "./tracks.js";
import { points, signed } from "./words.js";

/** @import { Stage } from "./stage.js" */
/** @import { Tracks, You } from "./types.js" */
/** @import { Child } from "/static/shared/dom.js" */
/** @typedef {{prompt: string, cards?: Child, detail?: Child, tracks?: Child, buttons?: Child, lesson?: [string, string]}} Ask */

/** @param {Stage} stage @param {string} start */
const offers = ({ table }, start) => table.moves.filter(({ move }) => move.startsWith(start));

/** A button for a move, if it is legal. @param {Stage} stage @param {string} move @param {Child} words */
function answer(stage, move, words, { primary = false, named = false } = {}) {
  const offer = stage.table.moves.find((offered) => offered.move === move);
  if (!offer) return null;
  const props = {
    type: "button",
    key: move,
    class: { primary, suggested: move === stage.table.suggested },
    "data-move": move,
    "data-focus": !move.startsWith("walk"),
    "aria-label": named && offer.label,
    onclick: () => stage.play(move),
  };
  return h("button.button", props, words);
}

/** @param {Stage} stage */
function research(stage) {
  if (!offers(stage, "research").length) return null;
  const { picked, table, view } = stage;
  const toggle = () => {
    stage.picked = { card: null, research: !picked.research };
    stage.draw();
  };
  const tokens = view.seats[table.seat ?? 0].tokens.research;
  const props = {
    type: "button",
    key: "research",
    "data-answer": true,
    "aria-expanded": picked.research,
    onclick: toggle,
  };
  return h(
    "button.button",
    props,
    picked.research ? msg("Cancel") : [mark("research", true), msg("Research ({n})", { n: tokens })],
  );
}

/** @param {Stage} stage @returns {Ask} */
function researching(stage) {
  const split = (/** @type {{move: string}} */ { move }) => {
    const tokyo = Number(move.split(" ")[1]);
    const backs = Array.from({ length: figures.research_cards }, (_, at) => (at < tokyo ? "tokyo" : "kyoto"));
    return answer(
      stage,
      move,
      backs.map((city) => mark(city, true)),
      { named: true },
    );
  };
  return {
    prompt: msg("Research: choose decks to draw from"),
    buttons: h(".japan-splits", offers(stage, "research").map(split).reverse(), research(stage)),
    lesson: [
      "research",
      msg(
        "Draw three cards from the Tokyo (T) and Kyoto (K) decks. Then discard any three cards from your hand.",
      ),
    ],
  };
}

/** @param {Stage} stage @param {You} you @returns {Ask} */
function playing(stage, you) {
  const { card } = stage.picked;
  if (!card) {
    const first = stage.view.round === 1;
    return {
      prompt:
        you.to_play > 1
          ? msg("Play two cards")
          : you.made.some((move) => move.startsWith("place"))
            ? msg("Play one more card")
            : msg("Play a card"),
      buttons: research(stage),
      lesson: first
        ? ["play", msg("Plan your itinerary, three cards a day. Tap a card, or drag it to a day.")]
        : [
            "trains",
            msg(
              "Keep each city's cards together. Your first train is free, and each later one costs {points}.",
              { points: points(-figures.train_points.regular) },
            ),
          ],
    };
  }
  const walk = (/** @type {string} */ city) =>
    answer(
      stage,
      `walk ${card} ${city}`,
      h(
        "span.japan-walk",
        h("span", mark("walk", true), mark(city, true)),
        msg("Walk in {city}", { city: nameOf(city) }),
      ),
      { named: true },
    );
  return {
    prompt: msg("Tap a slot for this card"),
    buttons: figures.backs.map(walk),
    lesson:
      stage.view.round < 3
        ? [
            "slot",
            msg(
              "Only a day's last card scores its highlight bonus. Icons that match the day earn a Day Bonus.",
            ),
          ]
        : [
            "walk",
            msg(
              "Or discard this card to go for a walk: you place a face-down card and get a Research token.",
            ),
          ],
  };
}

/** @param {Stage} stage @param {You} you @returns {Ask} */
function bonus(stage, you) {
  const option = (/** @type {string} */ move, /** @type {string} */ name, /** @type {string} */ words) =>
    answer(stage, `bonus ${move}`, [mark(name, true), words]);
  return {
    prompt: msg("Choose {day}'s Day Bonus", { day: dayName(you.bonus_day ?? 0) }),
    buttons: [
      option("train", "luxury", msg("Luxury Train")),
      figures.backs.map((city) =>
        option(`walk ${city}`, "walk", msg("Extra Walk in {city}", { city: nameOf(city) })),
      ),
      option("wild", "wild", msg("Wild token")),
      option("research", "research", msg("{n} Research tokens", { n: figures.bonus_research })),
      option("mood", "happiness", msg("Mood +1")),
    ],
    lesson: [
      "bonus",
      msg(
        "A Wild token counts as any experience icon. Research draws new cards. A Luxury Train earns 2 points.",
      ),
    ],
  };
}

/** @param {Stage} stage @param {You} you @returns {Ask} */
function passing(stage, you) {
  const { table, view, cards } = stage;
  if (you.passing_to !== null) {
    // Beside a name, "pass" would be taken to mean the device.
    const pass =
      stage.context.screen === "shared"
        ? plural(you.hand.length, "Pass {n} card", "Pass {n} cards")
        : msg("Pass to {name}", { name: table.names[you.passing_to] });
    const words = view.round === figures.rounds.length ? msg("Finish planning") : pass;
    return {
      prompt: msg("Pass your other cards"),
      buttons: [research(stage), answer(stage, "pass", h("span.japan-clip", words), { primary: true })],
      lesson: [
        "pass",
        msg("Your neighbour can play them in a later round. You can undo your move until you pass."),
      ],
    };
  }
  const gives = offers(stage, "give");
  const give = (/** @type {{move: string}} */ { move }) => {
    const [, id, city] = move.split(" ");
    const [card, from] = [cards[id].name, city && nameOf(city)];
    const only = city ? msg("Give it, and draw from {city}", { city: from }) : msg("Give to the agent");
    const first = city
      ? msg("{card} first, draw from {city}", { card, city: from })
      : msg("{card} first", { card });
    const gain = stage.preview?.gives_both?.[id];
    const both =
      gain === undefined ? first : msg("{move}: agent {points}", { move: first, points: signed(gain) });
    return answer(stage, move, you.hand.length > 1 ? both : only, { primary: gives.length === 1 });
  };
  const given = view.agent?.week.flat().length ?? 0;
  const [place, next] = figures.agent_places.slice(given, given + you.hand.length);
  return {
    detail: next
      ? msg("Its next slots: {place}, then {next}.", { place, next })
      : msg("The agent's next slot: {place}.", { place }),
    prompt: you.hand.length > 1 ? msg("Give both cards to the agent") : msg("Give this card to the agent"),
    buttons: [research(stage), gives.map(give)],
    lesson: ["give", msg("Your opponent, the travel agent, plays what you give it. You cannot undo this.")],
  };
}

/** @param {Stage} stage @returns {Ask} */
function agentsTie(stage) {
  const track = (/** @type {{move: string}} */ { move }) => {
    const name = move.split(" ")[1];
    return answer(stage, move, [mark(name, true), nameOf(name)], { named: true });
  };
  return {
    prompt: msg("Which of the agent's tracks moves?"),
    tracks: experienceTracks(/** @type {Tracks} */ (stage.view.agent?.tracks), msg("The agent's experience")),
    buttons: offers(stage, "agent").map(track),
    lesson: [
      "agent",
      msg("The agent's Wild token moves its highest Experience Track. These tracks are tied, so you choose."),
    ],
  };
}

/** @param {Stage} stage @param {You} you @returns {Ask} */
function ask(stage, you) {
  const { picked, table } = stage;
  if (you.step === "done") {
    const prompt = waitingFor(table, table.to_act);
    // The next player is about to be handed this screen.
    if (stage.context.screen === "shared") return { prompt, cards: [] };
    const needsStack = table.options.run_ahead && stage.view.round < figures.rounds.length;
    return needsStack
      ? {
          prompt,
          cards: [],
          detail: msg("In your next round you pick up the cards passed to you, and some are still to come."),
        }
      : { prompt };
  }
  if (you.step === "agent") return agentsTie(stage);
  if (you.trip) return onTheTrip(stage, you.trip);
  if (you.step === "draw") {
    return {
      prompt: msg("Last round: draw from which deck?"),
      buttons: figures.backs.map((city) =>
        answer(stage, `draw ${city}`, [mark(city, true), msg("Draw from {city}", { city: nameOf(city) })]),
      ),
      lesson: [
        "draw",
        msg(
          "You have one slot left, so draw from the city that suits it. You also get the last card passed to you.",
        ),
      ],
    };
  }
  if (you.walk) {
    return {
      prompt: msg("Tap a slot for your walk"),
      cards: [walkInHand(stage, you.walk), hand(stage, you)],
      lesson: [
        "place walk",
        msg("A walk gives {points} and a calm icon. During the trip, you can use the hidden side instead.", {
          points: points(figures.walk.points),
        }),
      ],
    };
  }
  if (you.step === "discard") {
    return {
      prompt: plural(you.to_discard, "Discard {n} card", "Discard {n} cards"),
      buttons:
        picked.card &&
        answer(stage, `discard ${picked.card}`, msgAs("a button", "Discard"), {
          primary: true,
          named: true,
        }),
      lesson: ["discard", msg("Tap a card to read it, and again to discard it.")],
    };
  }
  if (picked.research) return researching(stage);
  return you.step === "play"
    ? playing(stage, you)
    : you.step === "bonus"
      ? bonus(stage, you)
      : passing(stage, you);
}

/** @param {Stage} stage @returns {Pick<import("/static/shared/frame.js").Frame, "question" | "answers" | "asked">} */
export function dock(stage) {
  const { context, view, table, picked } = stage;
  const { you } = view;
  if (!you) return { question: waitingFor(table, table.to_act), answers: null, asked: false };
  const { prompt, cards = hand(stage, you), detail, tracks, buttons, lesson } = ask(stage, you);
  if (lesson && table.moves.length) context.teach(...lesson);
  const explained = stage.explained?.number === table.number && !picked.card && stage.explained.words;
  const size = [cards].flat(3).length;
  const answers = h(
    ".japan-dock",
    {
      class: { giving: offers(stage, "give").length },
      "data-step": you.step,
      "data-turn": `${view.round} ${table.number}`,
      "aria-busy": !!table.pending,
    },
    size > 0 && h(".japan-hand", { "data-size": size > 4 ? "many" : size > 2 ? "some" : "few" }, cards),
    h(
      ".japan-choices",
      explained && h("p.japan-detail.japan-explained", msg("That slot gave {points}", { points: explained })),
      detail && h("p.japan-detail", detail),
      tracks,
      h(".japan-answers", picked.card && reading(stage.cards[picked.card]), !context.replaying && buttons),
    ),
  );
  return { question: prompt, answers, asked: table.moves.length > 0 };
}
