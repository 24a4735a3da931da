// The round tracker, and a player's tracks and tokens.
import { h } from "/static/shared/dom.js";
import { counted } from "/static/shared/parts.js";
import { signed } from "./card.js";
import { EXPERIENCES, mark, nameOf } from "./icons.js";

/** @import { Desk, Tokens, Tracks } from "./types.js" */

/** @param {Desk} desk */
export function roundTracker({ context: { catalog }, view }) {
  /** @type {{fresh: number, play: number}[]} */
  const rounds = catalog.rounds;
  const now = view.phase === "planning" ? view.round : rounds.length + 1;
  const way = (/** @type {number} */ round) =>
    view.agent ? "to the agent" : round <= catalog.rounds_passing_left ? "left" : "right";
  const plan = (/** @type {number} */ round) =>
    `play ${rounds[round - 1].play}, pass ${rounds[round - 1].play} ${way(round)}`;
  const stations = rounds.map(({ fresh, play }, at) => {
    const last = at === rounds.length - 1;
    const draw = fresh
      ? `draw ${fresh} from each city`
      : `${last ? "draw a card and " : ""}take up your stack`;
    const explain = `Round ${at + 1}: ${draw}, ${last && !view.agent ? "play 1, discard 1" : plan(at + 1)}.`;
    const classes = { past: at + 1 < now, now: at + 1 === now, stack: !fresh, double: play > 1 };
    return h(
      "li",
      { class: classes, explain, "aria-label": explain, "aria-current": classes.now && "step" },
      at + 1,
    );
  });
  const [title, detail] =
    now > rounds.length
      ? ["The trip", "Monday to Saturday"]
      : [`Round ${now} of ${rounds.length}`, plan(now)];
  const ends = now === rounds.length && !view.agent;
  return h(
    ".japan-rounds",
    h("p", h("strong", title), h("span.soft", ends ? "play 1, discard 1" : detail)),
    h("ol", { "aria-label": "Rounds" }, stations),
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
      all && nameOf(name),
    );
  return h("span.japan-tokens", held.filter(([, number]) => all || number).map(chip));
}

/** @param {any} catalog @param {Tracks} tracks @param {string} [title] */
export function experienceTracks(catalog, { counts }, title = "Experience") {
  /** @type {[number, number][]} */
  const steps = catalog.experience;
  const top = steps[steps.length - 1][0];
  const rule = steps.map(([space, points]) => `${points} from ${space}`).join(", ");
  const row = (/** @type {string} */ name, /** @type {number} */ at) => {
    const points = steps.findLast(([space]) => space <= counts[at])?.[1] ?? 0;
    const label = `${nameOf(name)}: ${counts[at]}, worth ${counted(points, "point")}`;
    return h(
      "li",
      mark(name, true),
      h(
        "span.japan-track",
        { role: "img", "aria-label": label, explain: `${label}. It scores ${rule}.`, "data-mark": name },
        h("span.fill", { style: { "--share": Math.min(counts[at], top) / top } }),
        steps.map(([space]) => h("i", { style: { "--share": space / top } })),
      ),
      h("span.count", { "aria-hidden": true }, counts[at]),
      h("b", { "aria-hidden": true, class: { soft: !points } }, signed(points)),
    );
  };
  return h("ul.japan-experience", { "aria-label": title }, EXPERIENCES.map(row));
}

/** @param {any} catalog @param {Tracks} tracks */
export function moodTrack(catalog, { mood: [place, stress, happiness] }) {
  const reach = catalog.mood_reach;
  const where = place
    ? `${counted(Math.abs(place), "step")} towards ${place > 0 ? "happiness" : "stress"}`
    : "level";
  const explain = `Mood: ${where}. ${reach} steps either way move that tracker on: happiness scores ${catalog.happiness.slice(1).join(", ")}, stress ${catalog.stress.slice(1).join(", ")}.`;
  return h(
    ".japan-mood",
    h("span", mark("stress"), h("b", signed(catalog.stress[stress]))),
    h(
      "span.japan-mood-line",
      { role: "img", "aria-label": `Mood: ${where}`, explain },
      Array.from({ length: 2 * reach + 1 }, () => h("i")),
      h("span.token", { style: { "--share": (place + reach) / (2 * reach) } }),
    ),
    h("span", h("b", signed(catalog.happiness[happiness])), mark("happiness")),
  );
}

/** The player's own board. @param {Desk} desk */
export function ownBoard({ context: { catalog }, view, table, sums }) {
  if (table.seat === null) return null;
  const { tokens } = view.seats[table.seat];
  const trip = view.you?.trip;
  const { mood_reach: reach } = catalog;
  const steps = tokens.mood_bonuses;
  const tracks = trip ??
    sums ?? { counts: EXPERIENCES.map(() => 0), mood: [steps % reach, 0, Math.floor(steps / reach)] };
  const total = (trip ?? sums)?.scorepad.total;
  const explain = trip
    ? "What your trip has scored so far."
    : "What your week would score now, with the fewest trains, walks face down and no wilds spent.";
  return h(
    "section.panel.japan-board",
    { "aria-label": "Your tracks and tokens" },
    h(
      "header",
      h("h2", trip ? "So far" : sums ? "If you left today" : "Your tracks"),
      total !== undefined && h("b.japan-total", { explain }, total),
    ),
    experienceTracks(catalog, tracks),
    moodTrack(catalog, tracks),
    tokenRow(trip ? { ...tokens, wilds: trip.wilds, luxury_trains: trip.luxury_trains } : tokens, true),
  );
}
