// What decides the game, always in view: the round, everyone's score, and your tracks.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { avatar } from "/static/shared/parts.js";
import { msg, msgAs } from "/static/shared/words.js";
import { otherWeeks, supply } from "./others.js";
import { scorepad } from "./scorepad.js";
import { moodTrack, ownBoard, padsOf, roundTracker, standing, tokenRow, trackStrip } from "./tracks.js";
import { AGENT, withMinus } from "./words.js";

/** @import { Stage } from "./stage.js" */

/** @param {Stage} stage */
function scoresSheet(stage) {
  const pads = padsOf(stage);
  const players = pads.map((pad, seat) => ({ name: stage.table.names[seat] ?? AGENT, pad, won: false }));
  return h(
    ".japan-side",
    otherWeeks(stage),
    pads.length > 0 && h(".panel", scorepad(players)),
    supply(stage),
  );
}

/** @param {Stage} stage */
function scores(stage) {
  const { view, table, previewFailed } = stage;
  const totals = padsOf(stage).map(({ total }) => total);
  const leads = (/** @type {number} */ seat) =>
    totals.length > 0 && totals.every((total, other) => other === seat || total < totals[seat]);
  const total = (/** @type {number} */ seat) =>
    seat in totals && [h("b", withMinus(totals[seat])), leads(seat) && icon("star", msg("In the lead"))];
  const score = (/** @type {number} */ seat, /** @type {import("/static/shared/dom.js").Child} */ who) =>
    h(
      "span.japan-score",
      { "data-seat": seat, class: { own: seat === table.seat, leads: leads(seat) } },
      who,
      " ",
      total(seat),
    );
  const face = (/** @type {{done: boolean}} */ { done }, /** @type {number} */ seat) =>
    seat !== table.seat &&
    score(seat, [
      h("span.face", { "aria-hidden": true }, avatar(table, seat), done && icon("check")),
      h("span.name", table.names[seat]),
    ]);
  const title = msg("Scores and itineraries");
  return h(
    "button.japan-scores.only-looks",
    { type: "button", key: "scores", onclick: () => stage.open(title, () => scoresSheet(stage)) },
    h("span.visually-hidden", title),
    previewFailed && h("b", msg("Score unavailable")),
    table.seat !== null && table.seat in totals && score(table.seat, msgAs("subject", "You")),
    view.seats.map(face),
    view.agent && score(view.seats.length, msg("Agent")),
  );
}

/** On a wide screen, the whole board is beside the week instead. @param {Stage} stage @param {number} seat */
function ownTracks(stage, seat) {
  const { tracks } = standing(stage, seat);
  const title = msg("Your Experience Tracks");
  const open = () => stage.open(title, () => h(".japan-side", ownBoard(stage), roundTracker(stage)));
  return (
    tracks &&
    h(
      "button.japan-strip.only-looks",
      { type: "button", onclick: open },
      h("span.visually-hidden", title),
      trackStrip(tracks),
      moodTrack(tracks),
    )
  );
}

/** @param {Stage} stage */
export function scoreBar(stage) {
  const { seat } = stage.table;
  return h(
    ".japan-top",
    roundTracker(stage),
    seat !== null && tokenRow(standing(stage, seat).tokens),
    scores(stage),
    seat !== null && ownTracks(stage, seat),
  );
}
