// The frame of a table that fits its window: what the game is played on, and the dock with the question.
import { h, render } from "./dom.js";
import { icon } from "./icons.js";
import { msg, sentences } from "./words.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Frame
 * @property {Child} play The board, the players, and all else that a question can be about.
 * @property {string | null} news What just happened. With null, the dock has no line for it.
 * @property {Child} question What is asked, or whom the game waits for. Without it, the dock has only `answers`.
 * @property {Child} answers
 * @property {boolean} asked Whether the question is for this player.
 * @property {boolean} [busy] Whether events are still being shown.
 * @property {(() => void) | null} [skip] Jumps to the end of them.
 */

const SLACK = 6;

/**
 * The latest event in words. The latest that `stands` goes before it, so that what a player chose to do is not
 * pushed out of view by what follows from it.
 * @template {{say: string}} E @param {E[]} events @param {(event: E) => boolean} stands
 */
export function newsOf(events, stands) {
  const [choice, last] = [events.findLast(stands), events.at(-1)];
  return choice && last && choice !== last ? sentences(choice.say, last.say) : (last?.say ?? "");
}

/** @param {Element} area */
function markMore(area) {
  const more = area.scrollHeight - area.scrollTop - area.clientHeight > SLACK;
  // A card that glides in from the dock overflows the area on its way.
  const ends = (/** @type {Animation} */ each) =>
    each.playState === "running" && Number.isFinite(each.effect?.getComputedTiming().endTime);
  const moving = more ? area.getAnimations({ subtree: true }).filter(ends) : [];
  if (moving.length) Promise.allSettled(moving.map(({ finished }) => finished)).then(() => markMore(area));
  else area.parentElement?.toggleAttribute("data-more", more);
}

// An area's content can change its size with no redraw, as when a picture loads or the phone is turned.
const resized = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    const area = target.closest(".play-area");
    if (area) markMore(area);
    else resized.unobserve(target);
  }
});

/** @param {Event} event */
const scrolled = (event) => markMore(/** @type {Element} */ (event.currentTarget));

/** @param {HTMLElement} root @param {import("./types.js").Context} context @param {Frame} frame */
export function drawFrame(
  root,
  context,
  { play, news, question, answers, asked, busy = false, skip = null },
) {
  const area = () => /** @type {Element} */ (root.querySelector(".play-area"));
  const showMore = () => area().scrollBy({ top: area().clientHeight * 0.8 });
  root.classList.add("fitted");
  render(
    root,
    h(
      ".play-window",
      h(
        ".play-area",
        { onscroll: scrolled, tabindex: 0, role: "group", "aria-label": msg("The table") },
        play,
      ),
      // A keyboard scrolls the area itself.
      h("span.play-more", { "aria-hidden": true, onclick: showMore }, icon("down")),
    ),
    h(
      "section.dock",
      { "aria-label": msg("Your cards and actions"), class: { asked, busy } },
      // The shell reads each line of the log out as it comes.
      news !== null && h("p.news", h("span", { key: news }, news || msg("The game begins."))),
      context.note,
      question &&
        h(
          ".ask",
          h("h2.prompt", question),
          skip && h("button.button.small", { onclick: skip }, msg("Skip")),
          context.takeBackButton,
          context.hintButton,
        ),
      h(".answers", answers),
    ),
  );
  for (const part of [area(), ...area().children]) resized.observe(part);
  markMore(area());
}
