// The cards in your hand: picked with a tap or a key, or dragged to a slot.
import { h } from "/static/shared/dom.js";
import { drag } from "/static/shared/drag.js";
import { icon } from "/static/shared/icons.js";
import { msg, sentences } from "/static/shared/words.js";
import { face, highlightWords, showCard, spoken, walkIn } from "./card.js";
import { signed } from "./words.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Card, You } from "./types.js" */

/** @param {Card} card @param {Record<string, any>} props @param {Child} [caption] @param {Child} [foot] */
export const held = (card, props, caption, foot) =>
  h(
    "button.japan-card.only-looks",
    { type: "button", "data-city": card.city, "aria-label": spoken(card), ...props },
    caption,
    face(card),
    foot,
  );

/** @param {Stage} stage @param {string | null} id Null for a walk, whose slots are open already. */
const dragging = (stage, id) => (/** @type {PointerEvent} */ down) => {
  const [before, { number }] = [stage.picked, stage.table];
  drag(down, {
    targets: ".japan-slot",
    lift() {
      stage.picked = { card: id, research: false, dragged: true };
      stage.draw();
    },
    async drop(slot) {
      if (slot) await stage.play(String(slot.dataset.move));
      if (stage.table.number === number) stage.picked = before;
      stage.draw();
    },
  });
};

/** @param {Stage} stage @param {string} city */
export const walkInHand = (stage, city) =>
  held(walkIn(city), {
    glide: "walk in hand",
    class: ["picked back movable", { lifted: stage.picked.dragged }],
    tabindex: -1,
    onpointerdown: dragging(stage, null),
  });

/** @param {Stage} stage @param {You} you */
export function hand(stage, you) {
  const { picked, table, cards } = stage;
  const [placing, discarding] = ["play", "discard"].map((step) => you.step === step && !!table.moves.length);
  return you.hand.map((id) => {
    const up = picked.card === id;
    // When both cards go to the agent, the buttons say what it gets from the two.
    const gain = id in (stage.preview?.gives_both ?? {}) ? undefined : stage.preview?.gives?.[id];
    const gives = gain !== undefined && msg("Agent gets {points}", { points: signed(gain) });
    const foot = gives && h("span.japan-outcome", gives);
    const common = { glide: id, "data-card": id, "aria-label": sentences(spoken(cards[id]), gives) };
    const suggested = table.suggested?.split(" ")[1] === id && !up && (placing || discarding);
    if (!placing && !discarding) {
      const idle = you.step !== "play";
      return held(cards[id], { ...common, class: { idle }, onclick: () => showCard(cards[id]) }, null, foot);
    }
    const pick = (/** @type {MouseEvent} */ event) => {
      if (discarding && up) return stage.play(`discard ${id}`);
      stage.picked = { card: up ? null : id, research: false };
      stage.draw();
      const slot = /** @type {HTMLElement | null} */ (document.querySelector(".japan-slot"));
      // A click with no pointer behind it came from a keyboard or a screen reader, whose next stop is a slot.
      if (!event.detail) slot?.focus();
    };
    return held(
      cards[id],
      {
        ...common,
        class: { picked: up, suggested, movable: placing, lifted: up && picked.dragged },
        "data-answer": true,
        "data-focus": discarding || !picked.card,
        "aria-pressed": up,
        onclick: pick,
        onpointerdown: placing && dragging(stage, id),
      },
      null,
      foot,
    );
  });
}

/** A card's highlight in words, which a small card has no room for. It opens the whole card. @param {Card} card */
export const reading = (card) =>
  h(
    "button.japan-reading",
    { type: "button", onclick: () => showCard(card) },
    icon("info"),
    h("span", highlightWords(card)),
    " ",
    h("span.visually-hidden", msg("Read {card}", { card: card.name })),
  );
