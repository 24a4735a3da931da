// What just happened: in a line, and as a sound.
import { playSound } from "/static/shared/sounds.js";
import { listing, msg, msgAs, sentences } from "/static/shared/words.js";
import { turnEvents } from "./stage.js";

/** @import { Stage } from "./stage.js" */

const CHOICES = ["deflected", "pooled", "mask", "named", "shared"];
const EFFECTS = ["mood", "threat"];

/** Who has dropped out in the latest turn, unless that was taken back. @param {Stage} stage */
function deaths({ view, table }) {
  const died = turnEvents(view).filter((event) => event.kind === "died");
  const standing = died.filter(({ seat }) => !view.players[seat].alive);
  const seats = [...new Set(standing.map(({ seat }) => seat))];
  if (seats.length < 2) return standing.at(-1)?.say;
  const others = seats.filter((seat) => seat !== table.seat).map((seat) => table.names[seat]);
  const players = listing(others.length < seats.length ? [msgAs("subject", "You"), ...others] : others);
  return msg("{players} drop out.", { players });
}

/** The latest event. Before it goes any death in this turn, or else the choice that it follows from.
 * @param {Stage} stage */
export function news(stage) {
  const { events } = stage.view;
  const [last, cause] = [events.at(-1), events.findLast(({ kind }) => !EFFECTS.includes(kind))];
  const choice = cause && cause !== last && CHOICES.includes(cause.kind) && cause.say;
  return sentences(deaths(stage) ?? choice, last?.kind !== "died" && last?.say);
}

/** @param {import("./types.js").GameEvent[]} events Those shown since the last draw. */
export function sound(events) {
  if (events.some((event) => "die" in event || "dice" in event)) playSound("dice");
  if (events.some(({ kind }) => kind === "card")) playSound("card");
}
