// What just happened: in a line, and as a sound.
import { newsOf } from "/static/shared/frame.js";
import { playSound } from "/static/shared/sounds.js";
import { msg } from "/static/shared/words.js";

/** @import { Stage } from "./stage.js" */
/** @import { GameEvent } from "./types.js" */

/** These stay in the line while votes and draws come and go beside them. */
const STANDING = [
  ...["placed", "called", "picked", "mama", "coffee", "brainstorm", "hype", "influence", "manly_voice"],
  ...["chosen", "reveal", "tie", "end"],
];

/** The log's words, unless they lean on a line that is no longer in view.
 * @param {Stage} stage @param {GameEvent} event */
function wordsOf({ table, catalog }, event) {
  if (event.kind === "hype")
    return event.seat === table.seat
      ? msg("You played The Hype, so everyone votes again.")
      : msg("{name} played The Hype, so everyone votes again.", { name: table.names[event.seat] });
  if (event.kind !== "chosen" || event.how !== "leader") return event.say;
  const place = catalog.destinations[event.place].name;
  const values = { n: event.votes_for, name: table.names[event.seat], place };
  return event.seat === table.seat
    ? msg("The vote was tied {n} to {n}. As leader, you chose {place}.", values)
    : msg("The vote was tied {n} to {n}. As leader, {name} chose {place}.", values);
}

/** @param {Stage} stage */
export function news(stage) {
  const { view, catalog, table, moves } = stage;
  // Whoever may stop a card needs to know what it does.
  if (view.phase === "mama" && moves.length) {
    const { name: card, text } = catalog.actions[view.called ?? 0];
    if (view.chain.length === 1)
      return msg("{name} plays {card}: {text}", { name: table.names[view.chain[0]], card, text });
  }
  const lead = view.events.findLast(({ kind }) => kind === "lead")?.number ?? 0;
  const lines = view.events.map((event) => {
    const say = wordsOf(stage, event);
    return { kind: event.kind, say: event.number < lead ? msg("Last round: {news}", { news: say }) : say };
  });
  return newsOf(lines, ({ kind }) => STANDING.includes(kind));
}

/** Only public events sound, so all hear the same. @param {GameEvent[]} events Those shown since the last draw. */
export function sound(events) {
  const movesCards = (/** @type {GameEvent} */ event) =>
    event.kind === "placed"
      ? event.seats.length > 0
      : ["lead", "offer", "called", "brainstorm", "ideas"].includes(event.kind);
  if (events.some(({ kind }) => kind === "mama")) playSound("mama");
  else if (events.some(movesCards)) playSound("card");
}
