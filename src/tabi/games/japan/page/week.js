// A week: six columns of overlapping cards under their conditions, with the slots that are open.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { commas, msg, msgAs, plural, sentences } from "/static/shared/words.js";
import { face, picture, showCard, spoken, walkIn } from "./card.js";
import { dayName, figures } from "./figures.js";
import { mark, nameOf } from "./icons.js";
import { signed, thingName } from "./words.js";

/** @import { Progress } from "./card.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Card, Seat, SlotPreview, Trip } from "./types.js" */
/** @typedef {Seat["week"]} Week */

/**
 * @typedef {object} Placed
 * @property {Card} card The side that shows, in the city where it happens.
 * @property {string} key
 * @property {boolean} walk
 * @property {string | null} train The train that leads to it.
 * @property {boolean} [now] Whether the trip is waiting here.
 * @property {boolean} [ahead] Whether the trip has yet to get here.
 */
/** @typedef {{placed: Placed[], total?: number, matches?: number, highlight?: Progress | null}} Column */

/** @type {Record<string, string>} */
const BY_TRAIN = {
  starting: msg("By Starting Train:"),
  luxury: msg("By Luxury Train:"),
  regular: msg("By Regular Train:"),
};

/** A week that is being planned. @param {Stage} stage @param {Week} week @param {boolean} own @returns {Column[]} */
export function planned({ cards, preview }, week, own) {
  let at = 0;
  const known = own && preview?.trains.length === week.flat().length ? preview : null;
  return week.map((entries, day) => {
    let walks = 0;
    const placed = entries.map((entry) => ({
      card: typeof entry === "string" ? cards[entry] : walkIn(entry.walk, day),
      key: typeof entry === "string" ? entry : `walk ${day} ${walks++}`,
      walk: typeof entry !== "string",
      train: known?.trains[at++] ?? null,
    }));
    return { placed, ...known?.days[day] };
  });
}

/** A week that is being travelled, or has been. @param {Stage} stage @param {Trip} trip @param {number} [asking] */
export function travelled({ cards }, trip, asking) {
  /** @type {Column[]} */
  const columns = figures.days.map(() => ({ placed: [] }));
  const visited = new Set(trip.events.filter(({ kind }) => kind === "card").map(({ stop }) => stop));
  trip.stops.forEach((stop, at) => {
    const column = columns[stop.day];
    const up = stop.card && stop.face === "up";
    const walks = column.placed.filter(({ walk }) => walk).length;
    column.placed.push({
      card: up ? { ...cards[String(stop.card)], city: stop.city } : walkIn(stop.city, stop.day),
      key: stop.walk ? `walk ${stop.day} ${walks}` : String(stop.card),
      walk: stop.walk,
      train: stop.train,
      now: at === asking,
      ahead: visited.size > 0 && !visited.has(at),
    });
    if (visited.has(at)) column.total = trip.scorepad.days[stop.day];
  });
  for (const { kind, stop, met, points, progress } of trip.events) {
    if (kind === "highlight")
      columns[trip.stops[stop].day].highlight = { met: !!met, points, say: `${progress}` };
  }
  return columns;
}

/** @type {Record<string, (points: string) => string>} */
const PARTS = {
  card: (points) => msg("the card {points}", { points }),
  highlights: (points) => msg("highlights {points}", { points }),
  experience: (points) => msg("Experience Tracks {points}", { points }),
  mood: (points) => msg("mood {points}", { points }),
  trains: (points) => msg("trains {points}", { points }),
  research: (points) => msg("Research tokens {points}", { points }),
};

/** A slot's number, and where it comes from. @param {SlotPreview} change */
function sumInWords({ points, parts }) {
  const total = plural(points, "{change} point", "{change} points", { change: signed(points) });
  const named = Object.keys(PARTS).flatMap((part) => (parts[part] ? PARTS[part](signed(parts[part])) : []));
  return named.length ? msg("{total}: {parts}", { total, parts: commas(named) }) : total;
}

/** A move's label, and all that it would change. @param {string} label @param {SlotPreview} change @param {boolean} last */
function slotWords(label, change, last) {
  const { trains, bonus, highlight } = change;
  const parts = [
    sumInWords(change),
    trains > 0 && plural(trains, "{n} more train", "{n} more trains"),
    trains < 0 && plural(-trains, "{n} fewer train", "{n} fewer trains"),
    bonus && msg("Day Bonus: {bonus}", { bonus }),
    last && highlight && msg("highlight: {progress}", { progress: highlight.say }),
  ];
  return parts
    .flatMap((part) => part || [])
    .reduce((a, b) => msgAs("parts of a label", "{a}; {b}", { a, b }), label);
}

/** Whether no slot gives this card more points, and some give it fewer.
 * @param {Stage} stage @param {string} move @param {number} points */
function isBest({ preview }, move, points) {
  const card = move.split(" ")[1];
  const all = Object.entries(preview?.slots ?? {}).flatMap(([other, change]) =>
    other.split(" ")[1] === card ? change.points : [],
  );
  return points === Math.max(...all) && points > Math.min(...all);
}

/** @param {Stage} stage @param {string} move @param {boolean} last @param {boolean} matching */
function slot(stage, move, last, matching) {
  const offer = stage.table.moves.find((offered) => offered.move === move);
  if (!offer) return null;
  const change = stage.preview?.slots[move];
  const [best, loss] = change ? [isBest(stage, move, change.points), change.points < 0] : [];
  const what = matching
    ? msg("{move}, which matches the day's Favorable Condition", { move: offer.label })
    : offer.label;
  const said = change ? slotWords(what, change, last) : what;
  const label = best ? msg("Most points now: {move}", { move: said }) : said;
  const earns = change?.bonus && change.matches > 0;
  return h(
    "button.japan-slot",
    {
      type: "button",
      key: `slot ${move.slice(-1)}`,
      class: {
        last,
        best,
        loss,
        gain: change && change.points > 0,
        suggested: move === stage.table.suggested,
      },
      "aria-label": label,
      explain: label,
      "data-move": move,
      "data-focus": true,
      onclick() {
        stage.explained = change ? { number: stage.table.number + 1, words: sumInWords(change) } : null;
        stage.play(move);
      },
    },
    h("span.worth", best && icon("star"), h("b", change ? signed(change.points) : icon("plus"))),
    change &&
      change.trains > 0 &&
      h(
        "span.effects",
        Array.from({ length: change.trains }, () => mark("regular", true)),
      ),
    last && earns && h("small", msg("bonus")),
    last && h("small", change?.highlight?.met && icon("check"), msg("highlight")),
  );
}

/** @param {string} train */
export const crossing = (train) =>
  h("span.japan-crossing", mark(train), h("b", signed(figures.train_points[train])));

/** @param {Placed} placed @param {Progress | null | undefined} progress @param {boolean} last @param {boolean} glides */
function card({ card: shown, key, walk, train, now, ahead }, progress, last, glides) {
  const isBack = shown.id === figures.walk.id;
  const edge = walk && mark("walk");
  const label = sentences(train && BY_TRAIN[train], spoken(shown, last), last && progress?.say);
  return h(
    "button.japan-card",
    {
      type: "button",
      key,
      glide: glides && key,
      "data-glide-from": walk && "walk in hand",
      "data-city": shown.city,
      class: { covered: !last, back: isBack, now, ahead },
      "aria-label": label,
      "aria-current": now && "step",
      onclick: () => showCard(shown, last ? progress : null),
    },
    face(isBack ? { ...shown, name: nameOf("walk") } : shown, { progress, edge }).slice(
      0,
      last ? undefined : -1,
    ),
    train && crossing(train),
  );
}

/** @param {string} condition @param {number} day @param {Column} column @param {boolean} matching */
function heading(condition, day, { total, matches, placed }, matching) {
  const [{ name, short }, icons] = [figures.days[day], thingName(condition)];
  const explain = msg(
    "{day}'s Favorable Condition is {icons}. When you place its third card, 1 matching icon improves your mood, 2 earn a Wild token or Research tokens, and 3 earn a Luxury Train or an Extra Walk.",
    { day: name, icons },
  );
  const label = matches
    ? msg("Favorable Condition: {icons}. Matching icons: {n}", { icons, n: matches })
    : msg("Favorable Condition: {icons}", { icons });
  const pips = Array.from({ length: figures.best_bonus_matches }, (_, pip) =>
    h("i", { class: { on: pip < (matches ?? 0) } }),
  );
  return h(
    ".japan-day-head",
    { class: { matching } },
    h("h3", h("span.long", name), h("span.short", { "aria-hidden": true }, short)),
    h(
      "span.japan-condition",
      { explain, role: "img", "aria-label": label },
      h("span.only-looks", mark(condition, true)),
      matches !== undefined && h("span.japan-pips", pips),
    ),
    matching && h("span.japan-match", msgAs("a card suits this day", "Match")),
    total !== undefined &&
      placed.length > 0 &&
      h(
        "b.japan-day-total",
        {
          explain: plural(total, "{day} scores {n} point so far.", "{day} scores {n} points so far.", {
            day: name,
          }),
        },
        total,
      ),
  );
}

/** What an empty day is good for, and a scene that shows it. @type {Record<string, [string, string]>} */
const INVITATIONS = {
  temple: [msg("A good day for temples"), "pagoda gate"],
  food: [msg("A good day for food"), "bowl sushi"],
  nature: [msg("A good day for nature"), "mountain blossom"],
  shopping: [msg("A good day for shopping"), "market bag"],
  unique: [msg("A good day for something unique"), "fireworks drum"],
  happiness: [msg("A good day to relax or save money"), "bath bamboo"],
};

/** @param {string} condition @param {number} room */
function freeSpace(condition, room) {
  if (room < figures.cards_a_day)
    return h("p.japan-room", plural(room, "Room for {n} card", "Room for {n} cards"));
  const [words, scene] = INVITATIONS[condition];
  return h("p.japan-room", h("span.japan-picture", picture({ subject: condition, scene })), words);
}

/**
 * @param {Stage} stage
 * @param {Column[]} columns
 * @param {{placing?: string | null, glides?: boolean}} [more] `placing` is a card's id, or "walk".
 */
export function weekOf(stage, columns, { placing = null, glides = false } = {}) {
  const day = (/** @type {Column} */ column, /** @type {number} */ number) => {
    const { placed, highlight } = column;
    const { code } = figures.days[number];
    const offered = stage.table.moves.some(({ move }) => move.startsWith(`place ${placing} ${code}`));
    const matching = offered && !!stage.view.you?.matches[`${placing}`]?.[number];
    const open = (/** @type {number} */ at) =>
      placing && slot(stage, `place ${placing} ${code} ${at + 1}`, at === placed.length, matching);
    const room = figures.cards_a_day - placed.length;
    return h(
      "section.japan-day",
      {
        "aria-label": dayName(number),
        "data-cards": placed.length,
        class: { open: offered, earning: glides && stage.view.you?.bonus_day === number },
      },
      heading(stage.view.conditions[number], number, column, matching),
      placed.map((one, at) => [open(at), card(one, highlight, at === placed.length - 1, glides)]),
      open(placed.length) || (room > 0 && freeSpace(stage.view.conditions[number], room)),
    );
  };
  return h(".japan-week", columns.map(day));
}
