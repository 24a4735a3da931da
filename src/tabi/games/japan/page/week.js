// A week: six columns of overlapping cards under their conditions, with the slots that are open.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { counted } from "/static/shared/parts.js";
import { DAYS, face, showCard, signed, spoken, topEdge, walkIn } from "./card.js";
import { mark, nameOf } from "./icons.js";

/** @import { Card, DaySums, Desk, Entry, Progress, Trip } from "./types.js" */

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

const FULL_DAY = 3;

/** A week that is being planned. @param {Desk} desk @param {Entry[][]} week @param {boolean} own @returns {Column[]} */
export function planned({ cards, sums }, week, own) {
  let at = 0;
  const known = own && sums?.trains.length === week.flat().length ? sums : null;
  return week.map((entries, day) => {
    let walks = 0;
    const placed = entries.map((entry) => ({
      card: typeof entry === "string" ? cards[entry] : walkIn(cards, entry.walk, day),
      key: typeof entry === "string" ? entry : `walk ${day} ${walks++}`,
      walk: typeof entry !== "string",
      train: known?.trains[at++] ?? null,
    }));
    return { placed, .../** @type {Partial<DaySums>} */ (known?.days[day]) };
  });
}

/** A week that is being travelled, or has been. @param {Desk} desk @param {Trip} trip @param {number} [asking] */
export function travelled({ cards }, trip, asking) {
  /** @type {Column[]} */
  const columns = DAYS.map(() => ({ placed: [] }));
  const visited = new Set(trip.events.filter(({ kind }) => kind === "card").map(({ stop }) => stop));
  trip.stops.forEach((stop, at) => {
    const column = columns[stop.day];
    const up = stop.card && stop.face === "up";
    const walks = column.placed.filter(({ walk }) => walk).length;
    column.placed.push({
      card: up ? { ...cards[String(stop.card)], city: stop.city } : walkIn(cards, stop.city, stop.day),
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

/** @param {Desk} desk @param {string} move @param {boolean} last */
function slot(desk, move, last) {
  const offer = desk.table.moves.find((offered) => offered.move === move);
  if (!offer) return null;
  const sums = desk.sums?.slots[move];
  const trains = sums?.trains && `${counted(Math.abs(sums.trains), "more train")}`;
  const highlight = last && sums?.highlight && `highlight: ${sums.highlight.say}`;
  const change = sums && [
    `${signed(sums.points)} points`,
    trains,
    sums.bonus && `earns ${sums.bonus}`,
    highlight,
  ];
  const label = [offer.label, ...(change || [])].filter(Boolean).join("; ");
  const props = {
    type: "button",
    key: `slot ${move.slice(-1)}`,
    "aria-label": label,
    explain: label,
    "data-move": move,
  };
  return h(
    "button.japan-slot",
    {
      ...props,
      class: { last, suggested: move === desk.table.suggested, loss: sums && sums.points < 0 },
      "data-focus": true,
      onclick: () => desk.play(move),
    },
    h("b", sums ? signed(sums.points) : icon("plus")),
    sums &&
      (sums.trains > 0 || (sums.bonus && sums.matches > 0)) &&
      h(
        "span.effects",
        sums.trains > 0 &&
          h(
            "span",
            Array.from({ length: sums.trains }, () => mark("regular", true)),
          ),
        sums.bonus && sums.matches > 0 && h("span.bonus", Math.min(sums.matches, FULL_DAY), icon("star")),
      ),
    last && h("small", sums?.highlight?.met ? [icon("check"), "highlight"] : "highlight"),
  );
}

/** @param {Placed} placed @param {Progress | null | undefined} progress @param {boolean} last @param {boolean} glides */
function card({ card: shown, key, walk, train, now, ahead }, progress, last, glides) {
  const edge = walk && mark("walk");
  const label = [train && `By ${nameOf(train).toLowerCase()}:`, spoken(shown, last), last && progress?.say];
  return h(
    "button.japan-card",
    {
      type: "button",
      key,
      glide: glides && key,
      "data-glide-from": walk && "walk in hand",
      "data-city": shown.city,
      class: { covered: !last, back: shown.id === "walk", now, ahead },
      "aria-label": label.filter(Boolean).join(" "),
      "aria-current": now && "step",
      onclick: () => showCard(shown, last ? progress : null),
    },
    last ? face(shown, { progress, edge }) : [topEdge(shown, edge), h("span.japan-name", shown.name)],
    train &&
      h("span.japan-crossing", mark(train), h("b", { starting: "0", luxury: "+2", regular: "−2" }[train])),
  );
}

/** @param {string} condition @param {number} day @param {Column} column */
function heading(condition, day, { total, matches, placed }) {
  const what = condition === "happiness" ? "thrifty and calm" : condition;
  const explain = `${DAYS[day]} favours ${what} icons. With its third card, 1 match earns good mood, 2 a wild or research, 3 a luxury train or an extra walk.`;
  const pips = [0, 1, 2].map((pip) => h("i", { class: { on: pip < (matches ?? 0) } }));
  return h(
    ".japan-day-head",
    h("h3", h("span.long", DAYS[day]), h("span.short", { "aria-hidden": true }, DAYS[day].slice(0, 3))),
    h(
      "span.japan-condition",
      { explain, role: "img", "aria-label": `Favours ${what}${matches ? `, ${matches} matched` : ""}` },
      h("span.only-looks", mark(condition, true)),
      matches !== undefined && h("span.japan-pips", pips),
    ),
    total !== undefined &&
      placed.length > 0 &&
      h("b.japan-day-total", { explain: `${DAYS[day]} scores ${total} as it stands.` }, total),
  );
}

/**
 * @param {Desk} desk
 * @param {Column[]} columns
 * @param {{placing?: string | null, glides?: boolean}} [more] `placing` is a card's id, or "walk".
 */
export function weekOf(desk, columns, { placing = null, glides = false } = {}) {
  const day = (/** @type {Column} */ column, /** @type {number} */ number) => {
    const { placed, highlight } = column;
    const code = DAYS[number].slice(0, 3).toLowerCase();
    const open = (/** @type {number} */ at) =>
      placing && slot(desk, `place ${placing} ${code} ${at + 1}`, at === placed.length);
    const room = FULL_DAY - placed.length;
    return h(
      "section.japan-day",
      { "aria-label": DAYS[number], class: { earning: glides && desk.view.you?.bonus_day === number } },
      heading(desk.view.conditions[number], number, column),
      placed.map((one, at) => [open(at), card(one, highlight, at === placed.length - 1, glides)]),
      open(placed.length) || (room > 0 && h("p.japan-room", `${room} free`)),
    );
  };
  return h(".japan-week", columns.map(day));
}
