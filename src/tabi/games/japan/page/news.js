// What just happened, in a line: your own last step, or else the round that has just been shown.
import { msg, sentences } from "/static/shared/words.js";
import { dayName, figures } from "./figures.js";
import { nameOf } from "./icons.js";
import { points, thingName } from "./words.js";

/** @import { Stage } from "./stage.js" */
/** @import { TripSoFar } from "./types.js" */

/** @type {Record<string, string>} */
const BONUSES = {
  mood: msg("Your Day Bonus moved your mood towards happiness."),
  research: msg("Your Day Bonus gave you two Research tokens."),
  wild: msg("Your Day Bonus gave you a Wild token."),
  train: msg("Your Day Bonus gave you a Luxury Train."),
  walk: msg("Your Day Bonus gave you an Extra Walk."),
};

/** @param {Stage} stage @param {string} move */
function deed({ cards }, move) {
  const [verb, what, where] = move.split(" ");
  const card = cards[what]?.name;
  if (verb === "place") {
    const day = dayName(figures.days.findIndex(({ code }) => code === where));
    return what === "walk"
      ? msg("You put a walk on {day}.", { day })
      : msg("You put {card} on {day}.", { card, day });
  }
  if (verb === "walk") return msg("You discarded {card} for a walk and a Research token.", { card });
  if (verb === "bonus") return BONUSES[what];
  if (verb === "research") return msg("You used a Research token to draw three cards.");
  if (verb === "discard") return msg("You discarded {card}.", { card });
  if (verb === "draw") return msg("You drew from {city}.", { city: nameOf(what) });
  if (verb === "give") return msg("You gave {card} to the agent.", { card });
  return msg("You passed your cards.");
}

/** Only your own trip, and only as far as you have taken it. @param {Stage} stage @param {TripSoFar} trip */
function onTheWay({ cards }, { events, stops, asking }) {
  const last = events.findLast(({ kind }) => kind !== "gift");
  if (last?.kind === "wild")
    return msg("You used a Wild token as a {icon} icon.", { icon: thingName(`${last.icon}`) });
  const stop = last ? stops[last.stop] : stops.slice(0, asking).findLast(({ train }) => train);
  if (!stop) return "";
  const [day, city, worth] = [dayName(stop.day), nameOf(stop.city), points(last?.points ?? 0)];
  if (!last || last.kind === "train") return msg("{day}: you take a train to {city}.", { day, city });
  if (last.kind === "highlight")
    return last.met
      ? msg("{day}'s highlight scored {points}.", { day, points: worth })
      : msg("You did not meet the requirement for {day}'s highlight.", { day });
  return stop.card && stop.face === "up"
    ? msg("{day}: {card} scored {points}.", { day, card: cards[stop.card].name, points: worth })
    : msg("{day}: a walk in {city} scored {points}.", { day, city, points: worth });
}

/** @param {Stage} stage */
export function news(stage) {
  const { view, table } = stage;
  const { you } = view;
  if (!you || you.trip) return (you?.trip && onTheWay(stage, you.trip)) || (table.log.at(-1) ?? "");
  // The log ends with a line for each seat. The one to watch is the neighbour who gets your cards.
  if (!you.made.length) return table.log.slice(-view.seats.length)[you.passing_to ?? 0] ?? "";
  const told = you.made.slice(you.made.at(-1)?.startsWith("bonus") ? -2 : -1);
  return sentences(...told.map((move) => deed(stage, move)));
}
