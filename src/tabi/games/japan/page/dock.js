// The dock under the thumb: what you are asked, your hand, and the buttons that answer.
import { h } from "/static/shared/dom.js";
import { waitingFor } from "/static/shared/parts.js";
import { msg, msgAs, plural } from "/static/shared/words.js";
import { formula, highlightWords, spoken, walkIn } from "./card.js";
import { dayName, figures } from "./figures.js";
import { hand, held, reading, walkInHand } from "./hand.js";
import { mark, nameOf } from "./icons.js";
import { experienceTracks } from "./tracks.js";
import { points, signed } from "./words.js";

/** @import { Stage } from "./stage.js" */
/** @import { Card, Tracks, TripSoFar, You } from "./types.js" */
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
    picked.research ? msg("Not now") : [mark("research", true), msg("Research ({n})", { n: tokens })],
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
    prompt: msg("Research: which three cards?"),
    buttons: h(".japan-splits", offers(stage, "research").map(split).reverse(), research(stage)),
    lesson: [
      "research",
      msg("Draw three cards, from Tokyo (T) or Kyoto (K). Then discard any three from your hand."),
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
        ? ["play", msg("You are planning a week: three cards a day. Tap a card, or drag it to a day.")]
        : [
            "trains",
            msg(
              "Keep each city's cards together. After one free train, each change of city costs {points}.",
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
    prompt: msg("Tap a slot"),
    buttons: figures.backs.map(walk),
    lesson:
      stage.view.round < 3
        ? ["slot", msg("Only a day's bottom card scores its highlight. Match a day's icon for a bonus.")]
        : ["walk", msg("Or discard this card for a walk: a surprise card, and a research token.")],
  };
}

/** @param {Stage} stage @param {You} you @returns {Ask} */
function bonus(stage, you) {
  const option = (/** @type {string} */ move, /** @type {string} */ name, /** @type {string} */ words) =>
    answer(stage, `bonus ${move}`, [mark(name, true), words]);
  return {
    prompt: msg("{day} earns a bonus", { day: dayName(you.bonus_day ?? 0) }),
    buttons: [
      option("train", "luxury", msg("Luxury train")),
      figures.backs.map((city) =>
        option(`walk ${city}`, "walk", msg("Extra {city} walk", { city: nameOf(city) })),
      ),
      option("wild", "wild", msg("A wild")),
      option("research", "research", msg("{n} research", { n: figures.bonus_research })),
      option("mood", "happiness", msg("Good mood")),
    ],
    lesson: [
      "bonus",
      msg("A wild is an extra experience. Research finds cards. A luxury train earns points."),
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
      prompt: msg("Ready?"),
      buttons: [research(stage), answer(stage, "pass", h("span.japan-clip", words), { primary: true })],
      lesson: [
        "pass",
        msg("The rest go to your neighbour, for later. Until you pass, you can take your move back."),
      ],
    };
  }
  const gives = offers(stage, "give");
  const give = (/** @type {{move: string}} */ { move }) => {
    const [, id, city] = move.split(" ");
    const [card, from] = [cards[id].name, city && nameOf(city)];
    const only = city ? msg("Give it, and draw from {city}", { city: from }) : msg("Give to the agent");
    const first = city
      ? msg("{card} first, and draw from {city}", { card, city: from })
      : msg("{card} first", { card });
    return answer(stage, move, you.hand.length > 1 ? first : only, { primary: gives.length === 1 });
  };
  const given = view.agent?.week.flat().length ?? 0;
  const [place, next] = figures.agent_places.slice(given, given + you.hand.length);
  return {
    detail: next
      ? msg("Next in its week: {place}, then {next}.", { place, next })
      : msg("Next in its week: {place}.", { place }),
    prompt: you.hand.length > 1 ? msg("Give the agent both") : msg("The agent gets this one"),
    buttons: [research(stage), gives.map(give)],
    lesson: [
      "give",
      msg("Your spare cards fill the agent's week. Every third is a highlight: make that a poor one."),
    ],
  };
}

/** @param {Stage} stage @param {You} you @returns {Ask} */
function onTheTrip(stage, you) {
  const trip = /** @type {TripSoFar} */ (you.trip);
  const stop = trip.stops[trip.asking];
  const card = stop?.card ? stage.cards[stop.card] : null;
  const best = (/** @type {boolean} */ all, /** @type {string} */ words) =>
    h(
      "button.button",
      {
        type: "button",
        key: words,
        "data-answer": true,
        class: { primary: !all },
        explain: all
          ? msg("Gives the best answer to this and to every later question.")
          : msg("Gives the best answer to this question."),
        "data-focus": true,
        onclick: () => stage.bestForMe(all),
      },
      words,
    );
  const easy = h(".japan-easy", best(false, msg("Best for me")), best(true, msg("Best for the whole trip")));
  const each = (/** @type {string} */ verb, /** @type {(name: string) => Child} */ words) =>
    offers(stage, verb).map(({ move }) => answer(stage, move, words(move.split(" ")[1]), { named: true }));
  const named = (/** @type {string} */ name) => [mark(name, true), nameOf(name)];
  if (you.step === "agent") {
    return {
      prompt: msg("Which of the agent's tracks moves?"),
      tracks: experienceTracks(
        /** @type {Tracks} */ (stage.view.agent?.tracks),
        msg("The agent's experience"),
      ),
      buttons: each("agent", named),
      lesson: ["agent", msg("The agent's wild moves its leading experience. These are tied, so you choose.")],
    };
  }
  if (you.step === "city") {
    return {
      prompt: msg("Where is {card}?", { card: card?.name ?? "" }),
      buttons: [each("city", named), easy],
      lesson: [
        "city",
        msg("Planning is over. A yellow card can be in either city, so pick the one that saves a train."),
      ],
    };
  }
  if (you.step === "train") {
    const words = /** @type {Record<string, string>} */ ({
      starting: msg("Starting {points}", { points: signed(figures.train_points.starting) }),
      luxury: msg("Luxury {points}", { points: signed(figures.train_points.luxury) }),
      regular: msg("Regular {points}", { points: signed(figures.train_points.regular) }),
    });
    return {
      prompt: msg("{day}: a train to {city}", { day: dayName(stop.day), city: nameOf(stop.city) }),
      buttons: [each("train", (name) => [mark(name, true), words[name]]), easy],
      lesson: ["train", msg("Each change of city needs a train. Your starting train is free, once.")],
    };
  }
  if (you.step === "face" && card) {
    const last = trip.stops[trip.asking + 1]?.day !== stop.day;
    const side = (/** @type {Card} */ shown, /** @type {string} */ move, /** @type {string} */ words) =>
      held(
        shown,
        {
          key: `${move} ${trip.asking}`,
          class: { turned: move === "face up", plain: !last, suggested: move === stage.table.suggested },
          "data-move": move,
          "data-focus": true,
          "aria-label": msg("{side}: {card}", { side: words, card: spoken(shown, last) }),
          onclick: () => stage.play(move),
        },
        h("span.japan-caption", words),
      );
    return {
      prompt: msg("{day}'s walk: pick a side", { day: dayName(stop.day) }),
      cards: [
        side({ ...card, city: stop.city }, "face up", msg("Face up")),
        side(walkIn(stop.city, stop.day), "face down", msg("Face down")),
      ],
      detail: last && highlightWords(card),
      buttons: easy,
      lesson: ["face", msg("Your walk turned this up. Play it, or just enjoy the stroll.")],
    };
  }
  const have = card?.clauses
    .flat()
    .map(({ thing, today }) => (today ? undefined : trip.counts[figures.counted.indexOf(thing)]));
  return {
    prompt: stop
      ? plural(trip.wilds, "{n} wild before {day}'s highlight", "{n} wilds before {day}'s highlight", {
          day: dayName(stop.day),
        })
      : plural(trip.wilds, "{n} wild left to spend", "{n} wilds left to spend"),
    detail: card && [formula(card, have), highlightWords(card)],
    buttons: [
      h(
        ".japan-splits",
        each("wild", (name) => [
          mark(name, true),
          h("small", { "data-count": trip.counts[figures.counted.indexOf(name)] }),
        ]),
        answer(stage, "keep wilds", msg("Keep")),
      ),
      easy,
    ],
    lesson: [
      "wild",
      msg("A wild adds one experience of your choice, for this highlight and all that follows."),
    ],
  };
}

/** @param {Stage} stage @param {You} you @returns {Ask} */
function ask(stage, you) {
  const { picked, table } = stage;
  if (you.step === "done") {
    const prompt = waitingFor(table, table.to_act);
    // The next player is about to be handed this screen.
    return stage.context.screen === "shared" ? { prompt, cards: [] } : { prompt };
  }
  if (you.trip) return onTheTrip(stage, you);
  if (you.step === "draw") {
    return {
      prompt: msg("Last round: draw from which deck?"),
      buttons: figures.backs.map((city) =>
        answer(stage, `draw ${city}`, [mark(city, true), msg("Draw from {city}", { city: nameOf(city) })]),
      ),
      lesson: [
        "draw",
        msg("One slot is left. Draw from the city that suits it. You also take up your stack."),
      ],
    };
  }
  if (you.walk) {
    return {
      prompt: msg("Tap a slot for your walk"),
      cards: [walkInHand(stage, you.walk), hand(stage, you)],
      lesson: [
        "place walk",
        msg("A walk gives {points} and one calm, or the card underneath if you prefer it on the trip.", {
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
  const size = [cards].flat(3).length;
  const shallow = view.seats[table.seat ?? 0].week.every((day) => day.length < 2);
  const answers = h(
    ".japan-dock",
    {
      class: { giving: offers(stage, "give").length },
      "data-step": you.step,
      "data-turn": `${view.round} ${table.number}`,
      "aria-busy": !!table.pending,
    },
    size > 0 &&
      h(
        ".japan-hand",
        { "data-size": size > 4 ? "many" : size > 2 ? "some" : "few", class: { roomy: shallow } },
        cards,
      ),
    h(
      ".japan-choices",
      detail && h("p.japan-detail", detail),
      tracks,
      h(".japan-answers", picked.card && reading(stage.cards[picked.card]), !context.replaying && buttons),
    ),
  );
  return { question: prompt, answers, asked: table.moves.length > 0 };
}
