// Home again: who won, the scorepad, and each traveller's journal.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { byPlace, resignedMark, segments } from "/static/shared/parts.js";
import { listing, msg, msgAs } from "/static/shared/words.js";
import { picture } from "./card.js";
import { dayName } from "./figures.js";
import { journal } from "./journal.js";
import { scorepad } from "./scorepad.js";
import { experienceTracks, moodTrack } from "./tracks.js";
import { points, withMinus } from "./words.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Traveller } from "./story.js" */

/** @param {Traveller[]} travellers @param {number | null} you */
export function verdict(travellers, you) {
  const winners = travellers.filter(({ trip }) => trip.won);
  const names = winners.map(({ seat, name }) => (seat === you ? msgAs("subject", "You") : name));
  if (!winners.length) return msg("Nobody wins");
  if (winners.length > 1) return msg("{names} share the win", { names: listing(names) });
  return winners[0].seat === you
    ? msg("You had the best trip")
    : msg("{name} had the best trip", { name: names[0] });
}

/** @param {Stage["table"]["result"]} result @param {Traveller[]} travellers */
export function finalScorepad(result, travellers) {
  const players = travellers.map(({ seat, name, trip }) => ({
    name,
    pad: trip.scorepad,
    won: trip.won,
    mark: resignedMark(result, seat),
  }));
  return scorepad(byPlace(result, players));
}

/** Who won, everyone's total, and the winner's best day.
 * @param {Stage["table"]["result"]} result @param {Traveller[]} travellers @param {number | null} you */
export function winner(result, travellers, you) {
  const { name = "", pages } = travellers.find(({ trip }) => trip.won) ?? {};
  const most = Math.max(...(pages ?? []).map(({ total }) => total));
  const day = pages?.findIndex(({ total }) => total === most) ?? 0;
  const total = (/** @type {Traveller} */ { name, trip }) =>
    h("li", { class: { won: trip.won } }, h("bdi", name), " ", h("b", withMinus(trip.scorepad.total)));
  const photo = (/** @type {import("./week.js").Placed} */ { card }) =>
    h("figure", picture(card), h("figcaption", card.name));
  return h(
    "header.japan-winner",
    h("p.eyebrow", msg("Final results")),
    h("h2", verdict(travellers, you)),
    h("ul.japan-totals", byPlace(result, travellers).map(total)),
    pages && [
      h(
        "p",
        msg("Best day for {name}: {day}, with {points}", { name, day: dayName(day), points: points(most) }),
      ),
      h(".japan-photos", pages[day].placed.map(photo)),
    ],
  );
}

/**
 * @param {Stage} stage
 * @param {Traveller[]} travellers
 * @param {{open: number, choose: (seat: number) => void, retell: () => void, rejoin: Child}} journals Whose is `open`.
 */
export function home({ context, table }, travellers, { open, choose, retell, rejoin }) {
  const { name, pages, trip } = travellers[open];
  const again = h(
    "button.button",
    { type: "button", "data-focus": true, onclick: retell },
    icon("play"),
    msg("Watch the trip again"),
  );
  const whose = segments(
    msg("Show the journal of"),
    travellers.map(({ seat, name }) => [seat, name]),
    open,
    choose,
  );
  return h(
    ".japan-home",
    h(
      "section.japan-results",
      winner(table.result, travellers, context.screen === "own" ? table.seat : null),
      h(".panel", finalScorepad(table.result, travellers)),
      rejoin,
      context.afterGame,
    ),
    h(
      "section.stack.japan-keepsake",
      h(".japan-whose", whose),
      journal(name, pages, trip, again),
      h(".panel.japan-board", experienceTracks(trip), moodTrack(trip)),
    ),
  );
}
