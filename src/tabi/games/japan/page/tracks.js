// The round tracker, and a player's tracks and tokens.
import { h } from "/static/shared/dom.js";
import { commas, figure, msg, plural } from "/static/shared/words.js";
import { figures } from "./figures.js";
import { mark, nameOf } from "./icons.js";
import { points, signed } from "./words.js";

/** @import { Stage } from "./stage.js" */
/** @import { Tokens, Tracks } from "./types.js" */

/** What is drawn in a round, counted from 1. @param {number} round */
function drawn(round) {
  const n = figures.rounds[round - 1].fresh;
  if (n) return msg("draw {n} from each city's deck", { n });
  return round === figures.rounds.length
    ? msg("draw a card and pick up the card passed to you")
    : msg("pick up the cards passed to you");
}

/** @param {number} round @param {boolean} solo */
function played(round, solo) {
  const n = figures.rounds[round - 1].play;
  if (solo) return msg("play {n} and give {n} to the travel agent", { n });
  if (round === figures.rounds.length) return msg("play {n} and discard {n}", { n });
  return round <= figures.rounds_passing_left
    ? msg("play {n} and pass {n} to the left", { n })
    : msg("play {n} and pass {n} to the right", { n });
}

/** @param {number} round @param {boolean} solo */
export const roundInWords = (round, solo) =>
  msg("Round {round}: {draw}, {play}.", { round, draw: drawn(round), play: played(round, solo) });

/** @param {Stage} stage */
export function roundTracker({ view }) {
  const [{ rounds }, solo] = [figures, !!view.agent];
  const now = view.phase === "planning" ? view.round : rounds.length + 1;
  const stations = rounds.map(({ fresh, play }, at) => {
    const round = at + 1;
    const explain = roundInWords(round, solo);
    const classes = { past: round < now, now: round === now, stack: !fresh, double: play > 1 };
    return h(
      "li",
      { class: classes, explain, "aria-label": explain, "aria-current": classes.now && "step" },
      round,
    );
  });
  const [title, detail] =
    now > rounds.length
      ? [msg("The trip"), msg("Monday to Saturday")]
      : [msg("Round {round} of {rounds}", { round: now, rounds: rounds.length }), played(now, solo)];
  return h(
    ".japan-rounds",
    h("p", h("strong", title), h("span.soft", detail)),
    h("ol", { "aria-label": msg("Rounds") }, stations),
  );
}

/** @param {Tokens} tokens @param {boolean} [all] Whether to show those that there are none of. */
export function tokenRow(tokens, all = false) {
  /** @type {[string, number][]} */
  const held = [
    ["research", tokens.research],
    ["wild", tokens.wilds],
    ["luxury", tokens.luxury_trains],
  ];
  const chip = (/** @type {[string, number]} */ [name, number]) =>
    h(
      "span.chip",
      { key: name, class: { none: !number } },
      mark(name),
      h("b", { key: number }, number),
      all && h("span.word", nameOf(name)),
    );
  return h("span.japan-tokens", held.filter(([, number]) => all || number).map(chip));
}

/** @param {string} name @param {number} count @param {object} [props] */
function bar(name, count, props) {
  const top = figures.experience_points.findIndex((worth, _, all) => worth === all.at(-1));
  return h(
    "span.japan-track",
    { "data-mark": name, ...props },
    h("span.fill", { style: { "--share": Math.min(count, top) / top } }),
    figures.experience.map(([space]) => h("i", { style: { "--share": space / top } })),
  );
}

/** @param {Tracks} tracks @param {string} [title] */
export function experienceTracks({ counts }, title = msg("Experience")) {
  const steps = figures.experience;
  const top = steps[steps.length - 1][0];
  const rule = commas(steps.map(([space, worth]) => msg("{space} icons score {worth}", { worth, space })));
  const row = (/** @type {string} */ name, /** @type {number} */ at) => {
    const worth = figures.experience_points[Math.min(counts[at], top)];
    const label = msg("{icon}: {n}, worth {points}", {
      icon: nameOf(name),
      n: counts[at],
      points: points(worth),
    });
    return h(
      "li",
      mark(name, true),
      bar(name, counts[at], {
        role: "img",
        "aria-label": label,
        explain: msg("{track}. On this track, {steps}.", { track: label, steps: rule }),
      }),
      h("span.count", { "aria-hidden": true }, counts[at]),
      h("b", { "aria-hidden": true, class: { soft: !worth } }, signed(worth)),
    );
  };
  const scale = h(
    "li.japan-scale",
    { "aria-hidden": true },
    h(
      "span",
      steps.map(([space]) => h("i", { style: { "--share": space / top } }, space)),
    ),
  );
  return h("ul.japan-experience", { "aria-label": title }, scale, figures.experiences.map(row));
}

/** @param {number} place Steps right of centre. */
function moodWords(place) {
  if (place > 0)
    return plural(place, "Mood: {n} step towards happiness", "Mood: {n} steps towards happiness");
  if (place < 0) return plural(-place, "Mood: {n} step towards stress", "Mood: {n} steps towards stress");
  return msg("Mood: neutral");
}

/** @param {Tracks} tracks */
export function moodTrack({ mood: [place, stress, happiness] }) {
  const [reach, mood] = [figures.mood_reach, moodWords(place)];
  const scale = (/** @type {number[]} */ steps) => commas(steps.slice(1).map(figure));
  const explain = msg(
    "{mood}. Every {reach} steps in one direction raise your happiness or stress. Happiness scores {happiness} points, and stress scores {stress}.",
    { mood, reach, happiness: scale(figures.happiness), stress: scale(figures.stress) },
  );
  return h(
    "span.japan-mood",
    h("span", mark("stress"), h("b", signed(figures.stress[stress]))),
    h(
      "span.japan-mood-line",
      { role: "img", "aria-label": mood, explain },
      Array.from({ length: 2 * reach + 1 }, () => h("i")),
      h("span.token", { style: { "--share": (place + reach) / (2 * reach) } }),
    ),
    h("span", h("b", signed(figures.happiness[happiness])), mark("happiness")),
  );
}

/** Each track in a few pixels: its count, its next threshold, and a bar with all of them.
 * @param {Tracks} tracks */
export function trackStrip({ counts }) {
  const track = (/** @type {string} */ name, /** @type {number} */ at) => {
    const next = figures.experience.find(([space]) => space > counts[at]);
    return h(
      "span.japan-gauge",
      mark(name),
      h("span", h("b", counts[at]), next && `/${next[0]}`),
      bar(name, counts[at]),
    );
  };
  return figures.experiences.map(track);
}

/** Where the player stands: in the plan for the trip, on it, or as the week is planned.
 * @param {Stage} stage @param {number} seat */
export function standing(stage, seat) {
  const { view, preview, best } = stage;
  const { tokens } = view.seats[seat];
  const trip = view.you?.trip;
  const tracks = (stage.isPlanning() && !stage.context.replaying ? best?.plan : trip) ?? preview;
  return {
    tracks,
    tokens: trip ? { ...tokens, wilds: trip.wilds, luxury_trains: trip.luxury_trains } : tokens,
    pad: tracks?.scorepad,
  };
}

/** Everyone's scorepad so far, or none without score previews. The agent's is last. @param {Stage} stage */
export function padsOf(stage) {
  const { seat } = stage.table;
  const own = seat !== null && standing(stage, seat).pad;
  const pads = (own && (stage.preview ?? stage.best)?.scorepads) || [];
  return pads.map((pad, at) => (at === seat && own) || pad);
}

/** The player's own board. @param {Stage} stage */
export function ownBoard(stage) {
  const { view, table } = stage;
  if (table.seat === null) return null;
  const trip = view.you?.trip;
  const { tracks, tokens, pad } = standing(stage, table.seat);
  const explain = trip
    ? msg("What your trip will score with this plan.")
    : msg(
        "What your itinerary would score now, with the fewest trains, walks left face down and no Wild tokens used.",
      );
  return h(
    "section.panel.japan-board",
    { "aria-label": msg("Your tracks and tokens") },
    h(
      "header",
      h("h2", pad ? msg("Score so far") : msg("Your tokens")),
      pad && h("b.japan-total", { explain }, pad.total),
    ),
    stage.previewFailed
      ? h("p.fault", msg("Your score could not be loaded. Trying again…"))
      : tracks && [experienceTracks(tracks), moodTrack(tracks)],
    tokenRow(tokens, true),
  );
}
