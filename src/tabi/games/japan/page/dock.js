// The dock under the thumb: what you are asked, your hand, and the buttons that answer.
import { h } from "/static/shared/dom.js";
import { reducedMotion } from "/static/shared/glide.js";
import { counted, waitingFor } from "/static/shared/parts.js";
import { DAYS, face, formula, highlightWords, spoken, walkIn } from "./card.js";
import { mark, nameOf } from "./icons.js";
import { experienceTracks } from "./tracks.js";

/** @import { Card, Desk, Tracks, You } from "./types.js" */
/** @import { Child } from "/static/shared/dom.js" */
/** @typedef {{prompt: string, cards?: Child, detail?: Child, tracks?: Child, buttons?: Child, lesson?: [string, string]}} Ask */

const CITIES = ["tokyo", "kyoto"];
const PLACES = ["first card", "second card", "highlight"];

/** @param {Desk} desk @param {string} start */
const offers = ({ table }, start) => table.moves.filter(({ move }) => move.startsWith(start));

/** A button for a move, if it is legal. @param {Desk} desk @param {string} move @param {Child} words */
function answer(desk, move, words, { primary = false, named = false } = {}) {
  const offer = desk.table.moves.find((offered) => offered.move === move);
  if (!offer) return null;
  const props = {
    type: "button",
    key: move,
    class: { primary, suggested: move === desk.table.suggested },
    "data-move": move,
    "data-focus": !move.startsWith("walk"),
    "aria-label": named && offer.label,
    onclick: () => desk.play(move),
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

/** @param {Desk} desk @param {You} you */
function hand(desk, you) {
  const { picked, table } = desk;
  return you.hand.map((id) => {
    const discard = you.step === "discard" && `discard ${id}`;
    const pick = (/** @type {MouseEvent} */ event) => {
      if (discard && picked.card === id) return desk.play(discard);
      Object.assign(picked, { card: picked.card === id ? null : id, research: false });
      desk.draw();
      if (!picked.card || you.step !== "play") return;
      showWeek();
      // A click with no pointer behind it came from a keyboard or a screen reader, whose next stop is a slot.
      if (!event.detail) /** @type {HTMLElement | null} */ (document.querySelector(".japan-slot"))?.focus();
    };
    return held(desk.cards[id], {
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

/** @param {Desk} desk */
function research(desk) {
  if (!offers(desk, "research").length) return null;
  const { picked, table, view } = desk;
  const toggle = () => {
    Object.assign(picked, { card: null, research: !picked.research });
    desk.draw();
  };
  const tokens = view.seats[table.seat ?? 0].tokens.research;
  const props = { type: "button", key: "research", "aria-expanded": picked.research, onclick: toggle };
  return h(
    "button.button",
    props,
    mark("research", true),
    picked.research ? "Not now" : `Research (${tokens})`,
  );
}

/** @param {Desk} desk @returns {Ask} */
function researching(desk) {
  const split = (/** @type {number} */ tokyo) =>
    answer(
      desk,
      `research ${tokyo} tokyo`,
      [0, 1, 2].map((at) => mark(CITIES[+(at >= tokyo)], true)),
      { named: true },
    );
  return {
    prompt: "Research: which three cards?",
    buttons: [h(".japan-splits", [3, 2, 1, 0].map(split)), research(desk)],
    lesson: [
      "research",
      "Research draws three cards, from Tokyo (T) or Kyoto (K). Then you discard any three from your hand.",
    ],
  };
}

/** @param {Desk} desk @param {You} you @returns {Ask} */
function playing(desk, you) {
  const { card } = desk.picked;
  if (!card) {
    const first = desk.view.round === 1;
    return {
      prompt:
        you.to_play > 1
          ? "Play two cards"
          : you.made.some((move) => move.startsWith("place"))
            ? "Play one more card"
            : "Play a card",
      buttons: research(desk),
      lesson: first
        ? ["play", "You are planning a week: three cards a day. Tap a card to see where it can go."]
        : [
            "trains",
            "Keep Tokyo cards together, and Kyoto cards too: after your one free train, each change of city costs 2 points.",
          ],
    };
  }
  const walk = (/** @type {string} */ city) =>
    answer(desk, `walk ${card} ${city}`, [mark("walk", true), `Walk in ${nameOf(city)}`], { named: true });
  return {
    prompt: "Tap a slot",
    buttons: CITIES.map(walk),
    lesson:
      desk.view.round < 3
        ? [
            "slot",
            "Only the bottom card of a day scores its highlight. Match the icon above a day for a bonus.",
          ]
        : [
            "walk",
            "Don't like your cards? Discard this one for a walk: a surprise card, and a research token.",
          ],
  };
}

/** @param {Desk} desk @param {You} you @returns {Ask} */
function bonus(desk, you) {
  const option = (/** @type {string} */ move, /** @type {string} */ name, /** @type {string} */ words) =>
    answer(desk, `bonus ${move}`, [mark(name, true), words]);
  return {
    prompt: `${DAYS[you.bonus_day ?? 0]} earns a bonus`,
    buttons: [
      option("train", "luxury", "Luxury train"),
      CITIES.map((city) => option(`walk ${city}`, "walk", `Extra ${nameOf(city)} walk`)),
      option("wild", "wild", "A wild"),
      option("research", "research", "2 research"),
      option("mood", "happiness", "Good mood"),
    ],
    lesson: [
      "bonus",
      "A wild is one extra experience. Research finds better cards. A luxury train turns a crossing into points.",
    ],
  };
}

/** @param {Desk} desk @param {You} you @returns {Ask} */
function passing(desk, you) {
  const { table, view, cards } = desk;
  if (you.passing_to !== null) {
    const words =
      view.round === desk.context.catalog.rounds.length
        ? "Finish planning"
        : `Pass to ${table.names[you.passing_to]}`;
    return {
      prompt: "Ready?",
      buttons: [research(desk), answer(desk, "pass", h("span.japan-clip", words), { primary: true })],
      lesson: [
        "pass",
        "What you did not play goes to your neighbour, for a later round. Until you pass, you can take your move back.",
      ],
    };
  }
  const gives = offers(desk, "give");
  const give = (/** @type {{move: string}} */ { move }) => {
    const [, id, city] = move.split(" ");
    const words = you.hand.length > 1 ? `${cards[id].name} first` : "Give to the agent";
    return answer(desk, move, [h("span.japan-clip", words), city && ["· draw", mark(city)]], {
      primary: gives.length === 1,
    });
  };
  const given = view.agent?.week.flat().length ?? 0;
  const places = you.hand.map((_, at) => {
    const [day, place] = [Math.floor((given + at) / PLACES.length), (given + at) % PLACES.length];
    return `${DAYS[day]}'s ${PLACES[place]}`;
  });
  return {
    detail: `Next in its week: ${places.join(", then ")}.`,
    prompt: you.hand.length > 1 ? "Give the agent both" : "The agent gets this one",
    buttons: [research(desk), gives.map(give)],
    lesson: [
      "give",
      "The agent fills its week with your spare cards, in order. Every third one is its highlight, so make that a poor one.",
    ],
  };
}

/** @param {Desk} desk @param {You} you @returns {Ask} */
function onTheTrip(desk, you) {
  const trip = /** @type {NonNullable<You["trip"]>} */ (you.trip);
  const stop = trip.stops[trip.asking];
  const card = stop?.card ? desk.cards[stop.card] : null;
  const best = (/** @type {boolean} */ all, /** @type {string} */ words) =>
    h(
      "button.button",
      {
        type: "button",
        key: words,
        class: { primary: !all },
        "data-focus": true,
        onclick: () => desk.bestForMe(all),
      },
      words,
    );
  const easy = h(".japan-easy", best(false, "Best for me"), best(true, "Best for the whole trip"));
  const each = (/** @type {string} */ verb, /** @type {(name: string) => Child} */ words) =>
    offers(desk, verb).map(({ move }) => answer(desk, move, words(move.split(" ")[1]), { named: true }));
  const named = (/** @type {string} */ name) => [mark(name, true), nameOf(name)];
  if (you.step === "agent") {
    return {
      prompt: "Which of the agent's tracks moves?",
      tracks: experienceTracks(
        desk.context.catalog,
        /** @type {Tracks} */ (desk.view.agent?.tracks),
        "The agent's experience",
      ),
      buttons: each("agent", named),
      lesson: ["agent", "The agent's wild moves its leading experience. These are tied, so you choose."],
    };
  }
  if (you.step === "city") {
    return {
      prompt: `Where is ${card?.name}?`,
      buttons: [each("city", named), easy],
      lesson: [
        "city",
        "Planning is over. A yellow card can be in either city, so pick the one that saves a train.",
      ],
    };
  }
  if (you.step === "train") {
    const words = /** @type {Record<string, string>} */ ({
      starting: "Starting 0",
      luxury: "Luxury +2",
      regular: "Regular −2",
    });
    return {
      prompt: `${DAYS[stop.day]}: a train to ${nameOf(stop.city)}`,
      buttons: [each("train", (name) => [mark(name, true), words[name]]), easy],
      lesson: ["train", "Each change of city needs a train. Your starting train is free, once."],
    };
  }
  if (you.step === "face" && card) {
    const last = trip.stops[trip.asking + 1]?.day !== stop.day;
    const side = (/** @type {Card} */ shown, /** @type {string} */ move, /** @type {string} */ words) =>
      held(shown, {
        key: `${move} ${trip.asking}`,
        class: { turned: move === "face up", plain: !last, suggested: move === desk.table.suggested },
        "data-move": move,
        "data-focus": true,
        "aria-label": `${words}: ${spoken(shown, last)}`,
        onclick: () => desk.play(move),
      });
    return {
      prompt: `${DAYS[stop.day]}'s walk: pick a side`,
      cards: [
        side({ ...card, city: stop.city }, "face up", "Face up"),
        side(walkIn(desk.cards, stop.city, stop.day), "face down", "Face down"),
      ],
      buttons: easy,
      lesson: ["face", "Your walk turned this up. Play it, or just enjoy the stroll."],
    };
  }
  const have = card?.requires.map(([thing]) => trip.counts[desk.context.catalog.counted.indexOf(thing)]);
  return {
    prompt: `${counted(trip.wilds, "wild")} ${stop ? `before ${DAYS[stop.day]}'s highlight` : "left to spend"}`,
    detail: card && [formula(card, have), highlightWords(card)],
    buttons: [
      h(
        ".japan-splits",
        each("wild", (name) => mark(name, true)),
        answer(desk, "keep wilds", "Keep"),
      ),
      easy,
    ],
    lesson: ["wild", "A wild adds one experience of your choice, for this highlight and all that follows."],
  };
}

/** @param {Desk} desk @param {You} you @returns {Ask} */
function ask(desk, you) {
  const { picked, table, cards } = desk;
  if (you.step === "done") return { prompt: waitingFor(table, table.to_act) };
  if (you.trip) return onTheTrip(desk, you);
  if (you.step === "draw") {
    return {
      prompt: "Last round: draw from which deck?",
      buttons: CITIES.map((city) =>
        answer(desk, `draw ${city}`, [mark(city, true), `Draw from ${nameOf(city)}`]),
      ),
      lesson: [
        "draw",
        "One slot is left. Draw from the city that suits it; the card on your stack joins your hand too.",
      ],
    };
  }
  if (you.walk) {
    return {
      prompt: "Tap a slot for your walk",
      cards: [
        held(walkIn(cards, you.walk), { glide: "walk in hand", class: "picked back", tabindex: -1 }),
        hand(desk, you),
      ],
      lesson: [
        "place walk",
        "A walk is worth 1 point and one calm, unless you prefer the card underneath when you get there.",
      ],
    };
  }
  if (you.step === "discard") {
    const name = picked.card && cards[picked.card].name;
    return {
      prompt: `Discard ${counted(you.to_discard, "card")}`,
      buttons:
        name &&
        answer(desk, `discard ${picked.card}`, h("span.japan-clip", `Discard ${name}`), { primary: true }),
      lesson: ["discard", "Tap a card to read it, and again to discard it."],
    };
  }
  if (picked.research) return researching(desk);
  return you.step === "play"
    ? playing(desk, you)
    : you.step === "bonus"
      ? bonus(desk, you)
      : passing(desk, you);
}

/** @param {Desk} desk */
export function dock(desk) {
  const { context, view, table, picked } = desk;
  if (!view.you) return null;
  const { prompt, cards = hand(desk, view.you), detail, tracks, buttons, lesson } = ask(desk, view.you);
  if (lesson && table.moves.length) context.teach(...lesson);
  const card = picked.card && desk.cards[picked.card];
  const size = [cards].flat(3).length;
  return h(
    "section.dock.japan-dock",
    {
      "aria-label": "Your move",
      "data-step": view.you.step,
      "data-turn": `${view.round} ${table.number}`,
      "aria-busy": !!table.pending,
      class: { yours: table.moves.length },
    },
    h(".japan-ask", h("h2.prompt", prompt), context.takeBackButton, context.hintButton),
    size > 0 && h(".japan-hand", { "data-size": size > 4 ? "many" : size > 2 ? "some" : "few" }, cards),
    card && size > 2 && h("p.japan-detail.narrow", h("b", `${card.name}. `), highlightWords(card)),
    detail && h("p.japan-detail", detail),
    tracks && h(".japan-detail", tracks),
    h(".japan-answers", context.replaying ? null : buttons),
    context.note,
  );
}
