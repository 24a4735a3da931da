// The table on a television: every week at once, and at the end the scorepad beside the best trip.
import { h } from "/static/shared/dom.js";
import { avatar, seatColour, waitingFor } from "/static/shared/parts.js";
import { msg } from "/static/shared/words.js";
import { finalScorepad, verdict } from "./home.js";
import { status } from "./others.js";
import { roundTracker, tokenRow } from "./tracks.js";
import { planned, travelled, weekOf } from "./week.js";
import { AGENT } from "./words.js";

/** @import { Stage } from "./stage.js" */

/** @param {Stage} stage */
export function allWeeks(stage) {
  const { view, table } = stage;
  /** @param {import("./week.js").Week} week @param {number} seat @param {import("/static/shared/dom.js").Child} head */
  const panel = (week, seat, head) =>
    h(
      "section.panel",
      { style: { "--seat": seatColour(seat) } },
      h("header", { "data-seat": seat }, head),
      weekOf(stage, planned(stage, week, false)),
    );
  const weeks = view.seats.map(({ week, tokens }, seat) =>
    panel(week, seat, [
      avatar(table, seat),
      h("h2.japan-clip", table.names[seat]),
      tokenRow(tokens),
      status(stage, seat),
    ]),
  );
  if (view.agent) weeks.push(panel(view.agent.week, weeks.length, h("h2", AGENT)));
  return h(
    ".japan-tv",
    h(".japan-top", roundTracker(stage), h("p.prompt", waitingFor(table, table.to_act))),
    h(".japan-weeks", { class: { many: weeks.length > 2 } }, weeks),
  );
}

/** @param {Stage} stage @param {import("./story.js").Traveller[]} travellers */
export function homeOnTv(stage, travellers) {
  const best = travellers.find(({ trip }) => trip.won) ?? travellers[0];
  return h(
    ".japan-home",
    h(
      "section.japan-results",
      h("header", h("p.eyebrow", msg("Final results")), h("h2", verdict(travellers, null))),
      h(".panel", finalScorepad(stage.table.result, travellers)),
    ),
    h(
      "section.stack",
      h("h2", msg("{name}: itinerary", { name: best.name })),
      weekOf(stage, travelled(stage, best.trip)),
    ),
  );
}
