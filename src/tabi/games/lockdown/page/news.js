// What just happened: in a line, and as a sound.
import { newsOf } from "/static/shared/frame.js";
import { playSound } from "/static/shared/sounds.js";
import { turnEvents } from "./stage.js";

const CHOICES = ["deflected", "pooled", "mask", "named", "shared", "tie_broken"];

/** @param {import("./stage.js").Picture} view */
export const news = (view) => newsOf(turnEvents(view, 2), ({ kind }) => CHOICES.includes(kind));

/** @param {import("./types.js").GameEvent[]} events Those shown since the last draw. */
export function sound(events) {
  if (events.some((event) => "die" in event || "dice" in event)) playSound("dice");
  if (events.some(({ kind }) => kind === "card")) playSound("card");
}
