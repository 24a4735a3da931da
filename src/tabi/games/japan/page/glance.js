// On a phone, a line of what matters most. The tracks and the other weeks are a tap away.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { avatar } from "/static/shared/parts.js";
import { msg } from "/static/shared/words.js";
import { otherWeeks, supply } from "./others.js";
import { moodTrack, ownBoard, roundTracker, standing, tokenRow } from "./tracks.js";
import { withMinus } from "./words.js";

/** @import { Stage } from "./stage.js" */

/** @param {Stage} stage */
function yours(stage) {
  if (stage.table.seat === null) return null;
  const { tracks, tokens, total } = standing(stage, stage.table.seat);
  const open = () =>
    stage.open(msg("Your Experience Tracks"), () => h(".japan-side", ownBoard(stage), roundTracker(stage)));
  return h(
    "button.japan-glance.yours.only-looks",
    { type: "button", onclick: open },
    h("span.visually-hidden", msg("Your Experience Tracks")),
    stage.previewFailed ? h("b", msg("Score unavailable")) : moodTrack(tracks),
    tokenRow(tokens, true),
    total !== undefined && h("b.sum", withMinus(total)),
  );
}

/** @param {Stage} stage */
function theirs(stage) {
  const { view, table } = stage;
  const title = view.agent ? msg("The travel agent and the decks") : msg("Other players and the decks");
  const open = () => stage.open(title, () => h(".japan-side", otherWeeks(stage), supply(stage)));
  const faces = view.seats.map(
    ({ done }, seat) =>
      seat !== (table.seat ?? 0) &&
      h("span.face", { "data-seat": seat, "aria-hidden": true }, avatar(table, seat), done && icon("check")),
  );
  return h(
    "button.japan-glance.theirs",
    { type: "button", key: "theirs", onclick: open },
    h("span.visually-hidden", title),
    view.agent ? [icon("person"), h("span", { "aria-hidden": true }, msg("Agent"))] : faces,
  );
}

/** @param {Stage} stage */
export const glance = (stage) => [yours(stage), theirs(stage)];
