// What just happened: in a line, and as a sound.
import { newsOf } from "/static/shared/frame.js";
import { playSound } from "/static/shared/sounds.js";
import { msg } from "/static/shared/words.js";
import { cardHelp } from "./stage.js";

/** @import { Stage } from "./stage.js" */
/** @import { GameEvent } from "./types.js" */

/** These stay in the line while votes and draws come and go beside them. */
const STANDING = [
  ...["placed", "called", "picked", "mama", "coffee", "brainstorm", "hype", "influence", "manly_voice"],
  ...["chosen", "reveal", "tie", "end"],
];

/** Brainstorm moves the face-down cards too, so whoever a card acts for may not have played it.
 * @param {Stage} stage @param {Extract<GameEvent, {kind: "hype"}>} hype */
function hypeInWords({ table, view }, { seat, number }) {
  const earlier = view.events.filter((event) => event.number < number);
  const passed =
    earlier.findLast(({ kind }) => kind === "placed" || kind === "brainstorm")?.kind === "brainstorm";
  const name = table.names[seat];
  if (seat === table.seat)
    return passed
      ? msg("Brainstorm passed The Hype to you, and everyone votes again.")
      : msg("You played The Hype, so everyone votes again.");
  return passed
    ? msg("Brainstorm passed The Hype to {name}, and everyone votes again.", { name })
    : msg("{name} played The Hype, so everyone votes again.", { name });
}

/** The log's words, unless they lean on a line that is no longer in view.
 * @param {Stage} stage @param {GameEvent} event */
function wordsOf(stage, event) {
  const { table, catalog } = stage;
  if (event.kind === "hype") return hypeInWords(stage, event);
  if (event.kind !== "chosen" || event.how !== "leader") return event.say;
  const place = catalog.destinations[event.place].name;
  const values = { n: event.votes_for, name: table.names[event.seat], place };
  return event.seat === table.seat
    ? msg("The vote was tied {n} to {n}. As Tour Leader, you chose {place}.", values)
    : msg("The vote was tied {n} to {n}. As Tour Leader, {name} chose {place}.", values);
}

/** @param {Stage} stage @param {number} lifted The card that the player is about to place, or 0. */
export function news(stage, lifted) {
  const { view, catalog, table, moves } = stage;
  if (lifted) return cardHelp(stage, lifted);
  const decision = view.phase === "over" && view.events.findLast(({ kind }) => kind === "chosen");
  if (decision) return msg("Final round: {news}", { news: wordsOf(stage, decision) });
  // Whoever may stop a card needs to know what it does.
  if (view.phase === "mama" && moves.length) {
    const { name: card, text } = catalog.actions[view.called ?? 0];
    if (view.chain.length === 1)
      return msg("{name} reveals {card}: {text}", { name: table.names[view.chain[0]], card, text });
  }
  const lead = view.events.findLast(({ kind }) => kind === "lead")?.number ?? 0;
  const lines = view.events.map((event) => {
    const say = wordsOf(stage, event);
    return {
      kind: event.kind,
      say: event.number < lead ? msg("Previous round: {news}", { news: say }) : say,
    };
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
