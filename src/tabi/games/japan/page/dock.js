// The dock under the thumb: what you are asked, your hand, and the buttons that answer.
import { h } from "/static/shared/dom.js";
import { reducedMotion } from "/static/shared/glide.js";
import { waitingFor } from "/static/shared/parts.js";
import { msg, plural, rich } from "/static/shared/words.js";
import { face, formula, highlightWords, spoken, walkIn } from "./card.js";
import { dayName, figures } from "./figures.js";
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

/** @param {Card} card @param {Record<string, any>} props */
const held = (card, props) =>
  h(
    "button.japan-card",
    { type: "button", "data-city": card.city, "aria-label": spoken(card), ...props },
    face(card),
  );

/** The player may have scrolled down to the others' weeks, and the slots are in their own. */
export function showWeek() {
  const above = document.querySelector(".japan-main .japan-week")?.getBoundingClientRect().top ?? 0;
  if (above < 0) scrollTo({ top: 0, behavior: reducedMotion() ? "auto" : "smooth" });
}

/** @param {Stage} stage @param {You} you */
function hand(stage, you) {
  const { picked, table } = stage;
  return you.hand.map((id) => {
    const discard = you.step === "discard" && `discard ${id}`;
    const pick = (/** @type {MouseEvent} */ event) => {
      if (discard && picked.card === id) return stage.play(discard);
      Object.assign(picked, { card: picked.card === id ? null : id, research: false });
      stage.draw();
      if (!picked.card || you.step !== "play") return;
      showWeek();
      // A click with no pointer behind it came from a keyboard or a screen reader, whose next stop is a slot.
      if (!event.detail) /** @type {HTMLElement | null} */ (document.querySelector(".japan-slot"))?.focus();
    };
    return held(stage.cards[id], {
      glide: id,
      class: {
        picked: picked.card === id,
        idle: !["play", "discard"].includes(you.step),
        suggested: table.suggested?.split(" ")[1] === id,
      },
      "data-card": id,
      "data-focus": !!discard || (you.step === "play" && !picked.card),
      "aria-pressed": picked.card === id,
      onclick: pick,
    });
  });
}

/** @param {Stage} stage */
function research(stage) {
  if (!offers(stage, "research").length) return null;
  const { picked, table, view } = stage;
  const toggle = () => {
    Object.assign(picked, { card: null, research: !picked.research });
    stage.draw();
  };
  const tokens = view.seats[table.seat ?? 0].tokens.research;
  const props = { type: "button", key: "research", "aria-expanded": picked.research, onclick: toggle };
  return h(
    "button.button",
    props,
    mark("research", true),
    picked.research ? msg("Not now") : msg("Research ({n})", { n: tokens }),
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
    buttons: [h(".japan-splits", offers(stage, "research").map(split).reverse()), research(stage)],
    lesson: [
      "research",
      msg(
        "Research draws three cards, from Tokyo (T) or Kyoto (K). Then you discard any three from your hand.",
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
        ? ["play", msg("You are planning a week: three cards a day. Tap a card to see where it can go.")]
        : [
            "trains",
            msg(
              "Keep Tokyo cards together, and Kyoto cards too: after your one free train, each change of city costs {points}.",
              { points: points(-figures.train_points.regular) },
            ),
          ],
    };
  }
  const walk = (/** @type {string} */ city) =>
    answer(
      stage,
      `walk ${card} ${city}`,
      [mark("walk", true), msg("Walk in {city}", { city: nameOf(city) })],
      { named: true },
    );
  return {
    prompt: msg("Tap a slot"),
    buttons: figures.backs.map(walk),
    lesson:
      stage.view.round < 3
        ? [
            "slot",
            msg(
              "Only the bottom card of a day scores its highlight. Match the icon above a day for a bonus.",
            ),
          ]
        : [
            "walk",
            msg("Don't like your cards? Discard this one for a walk: a surprise card, and a research token."),
          ],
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
      msg(
        "A wild is one extra experience. Research finds better cards. A luxury train turns a crossing into points.",
      ),
    ],
  };
}

/** @param {Stage} stage @param {You} you @returns {Ask} */
function passing(stage, you) {
  const { table, view, cards } = stage;
  if (you.passing_to !== null) {
    const words =
      view.round === figures.rounds.length
        ? msg("Finish planning")
        : msg("Pass to {name}", { name: table.names[you.passing_to] });
    return {
      prompt: msg("Ready?"),
      buttons: [research(stage), answer(stage, "pass", h("span.japan-clip", words), { primary: true })],
      lesson: [
        "pass",
        msg(
          "What you did not play goes to your neighbour, for a later round. Until you pass, you can take your move back.",
        ),
      ],
    };
  }
  const gives = offers(stage, "give");
  const give = (/** @type {{move: string}} */ { move }) => {
    const [, id, city] = move.split(" ");
    const words =
      you.hand.length > 1 ? msg("{card} first", { card: cards[id].name }) : msg("Give to the agent");
    return answer(
      stage,
      move,
      [h("span.japan-clip", words), city && rich("· draw{city}", { city: mark(city) })],
      {
        primary: gives.length === 1,
      },
    );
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
      msg(
        "The agent fills its week with your spare cards, in order. Every third one is its highlight, so make that a poor one.",
      ),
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
        class: { primary: !all },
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
      held(shown, {
        key: `${move} ${trip.asking}`,
        class: { turned: move === "face up", plain: !last, suggested: move === stage.table.suggested },
        "data-move": move,
        "data-focus": true,
        "aria-label": msg("{side}: {card}", { side: words, card: spoken(shown, last) }),
        onclick: () => stage.play(move),
      });
    return {
      prompt: msg("{day}'s walk: pick a side", { day: dayName(stop.day) }),
      cards: [
        side({ ...card, city: stop.city }, "face up", msg("Face up")),
        side(walkIn(stop.city, stop.day), "face down", msg("Face down")),
      ],
      buttons: easy,
      lesson: ["face", msg("Your walk turned this up. Play it, or just enjoy the stroll.")],
    };
  }
  const have = card?.requires.map(([thing]) => trip.counts[figures.counted.indexOf(thing)]);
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
        each("wild", (name) => mark(name, true)),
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
  const { picked, table, cards } = stage;
  if (you.step === "done") return { prompt: waitingFor(table, table.to_act) };
  if (you.trip) return onTheTrip(stage, you);
  if (you.step === "draw") {
    return {
      prompt: msg("Last round: draw from which deck?"),
      buttons: figures.backs.map((city) =>
        answer(stage, `draw ${city}`, [mark(city, true), msg("Draw from {city}", { city: nameOf(city) })]),
      ),
      lesson: [
        "draw",
        msg(
          "One slot is left. Draw from the city that suits it; the card on your stack joins your hand too.",
        ),
      ],
    };
  }
  if (you.walk) {
    return {
      prompt: msg("Tap a slot for your walk"),
      cards: [
        held(walkIn(you.walk), { glide: "walk in hand", class: "picked back", tabindex: -1 }),
        hand(stage, you),
      ],
      lesson: [
        "place walk",
        msg(
          "A walk is worth {points} and one calm, unless you prefer the card underneath when you get there.",
          { points: points(figures.walk.points) },
        ),
      ],
    };
  }
  if (you.step === "discard") {
    const name = picked.card && cards[picked.card].name;
    return {
      prompt: plural(you.to_discard, "Discard {n} card", "Discard {n} cards"),
      buttons:
        name &&
        answer(stage, `discard ${picked.card}`, h("span.japan-clip", msg("Discard {card}", { card: name })), {
          primary: true,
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

/** @param {Stage} stage */
export function dock(stage) {
  const { context, view, table, picked } = stage;
  if (!view.you) return null;
  const { prompt, cards = hand(stage, view.you), detail, tracks, buttons, lesson } = ask(stage, view.you);
  if (lesson && table.moves.length) context.teach(...lesson);
  const card = picked.card && stage.cards[picked.card];
  const size = [cards].flat(3).length;
  return h(
    "section.dock.japan-dock",
    {
      "aria-label": msg("Your move"),
      "data-step": view.you.step,
      "data-turn": `${view.round} ${table.number}`,
      "aria-busy": !!table.pending,
      class: { yours: table.moves.length },
    },
    h(".japan-ask", h("h2.prompt", prompt), context.takeBackButton, context.hintButton),
    size > 0 && h(".japan-hand", { "data-size": size > 4 ? "many" : size > 2 ? "some" : "few" }, cards),
    card &&
      size > 2 &&
      h("p.japan-detail.narrow", h("b", msg("{card}.", { card: card.name })), " ", highlightWords(card)),
    detail && h("p.japan-detail", detail),
    tracks && h(".japan-detail", tracks),
    h(".japan-answers", context.replaying ? null : buttons),
    context.note,
  );
}
