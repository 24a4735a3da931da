// Under the thumb: what is asked, and the moves.
import { h } from "/static/shared/dom.js";
import { isAway, waitingFor } from "/static/shared/parts.js";
import { msg } from "/static/shared/words.js";
import { die, glyph, piece, promised, signed } from "./stage.js";

/** @import { Stage } from "./stage.js" */

/** @type {Record<string, string>} */
const LESSONS = {
  roll: msg("Roll, and keep your mood up: the highest wins. Tap any square or icon to learn what it does."),
  patient: msg("An even roll gets you out. After two odd ones you go free, and lose 1 mood."),
  propose: msg(
    "Pooled amulets lower the threat level: two by 1, three by 2. That also brings the end nearer.",
  ),
  pool: msg("Pooled amulets are spent, and lower the threat level: two by 1, three by 2."),
  name: msg("This card's effect goes to another player, and you choose whom."),
  fortune: msg("Give the points one at a time, yourself allowed. Two or more must be shared."),
  deflect: msg(
    "Your amulet can pass one point to someone else. If they hold an amulet, they may pass it on.",
  ),
  mask: msg("A mask keeps you where you are, and you lose no mood."),
  walk: msg("Walk by either die. The board marks the two squares that you can reach."),
  either: msg("Keep this card's luck for yourself, or leave it to the city and change the threat level."),
};
/** @type {Record<string, (values: {name: string}) => string>} */
const DOING = {
  roll: (values) => msg("{name} to roll", values),
  pool: (values) => msg("{name} may pool an amulet", values),
  name: (values) => msg("{name} is naming someone", values),
  fortune: (values) => msg("{name} is sharing a fortune", values),
  deflect: (values) => msg("{name} may use an amulet", values),
  mask: (values) => msg("{name} may wear a mask", values),
  walk: (values) => msg("{name} is choosing a die", values),
  either: (values) => msg("{name} is weighing a card", values),
};
/** Stands in between turns, so that the thumb and the keyboard keep their place. */
const RESTING = { beta: msg("Roll the die"), second: msg("Roll the dice") };
const MODEST = ["accept", "decline", "hospital", "pool", "walk", "mood", "threat"];
const EMBLEMS = /** @type {Record<string, string>} */ ({
  pool: "amulet",
  join: "amulet",
  mask: "mask",
  mood: "heart",
  threat: "threat",
});

/** @param {import("./types.js").Loss} due */
function loss({ points, dies, dies_anyway }) {
  if (dies_anyway)
    return msg("You are losing {points} mood, too much for your amulet to save you", { points });
  if (dies) return msg("You are losing {points} mood. Only your amulet can save you", { points });
  return msg("You are losing {points} mood. Use your amulet?", { points });
}

/** @param {Stage} stage */
function question({ view, catalog, table }) {
  if (view.phase === "name")
    return catalog.scenarios[view.card ?? 0].mood > 0
      ? msg("Who gets the good news?")
      : msg("Who takes the blow?");
  if (view.phase === "fortune")
    return msg("Share out {points}: {n} to go", {
      points: signed(view.stake),
      n: Math.abs(view.stake) - view.given.length,
    });
  if (view.phase === "pool" && view.turn === view.seat) return msg("Pool your new amulet?");
  if (view.phase === "pool") return msg("{name} wants to pool amulets", { name: table.names[view.turn] });
  if (view.phase === "walk") return msg("Which die?");
  if (view.phase === "either") return msg("Your mood, or the city's?");
  if (view.loss) return loss(view.loss);
  if (view.phase === "mask") return msg("You are sent to hospital");
  return view.players[view.turn].hospital ? msg("Your turn, in hospital") : msg("Your turn");
}

/** @param {Stage} stage @param {boolean} busy */
function waiting({ view, table }, busy) {
  if (busy)
    return view.turn === table.seat
      ? msg("Your turn…")
      : msg("{name}'s turn…", { name: table.names[view.turn] });
  if (isAway(table, view.acting[0])) return waitingFor(table, view.acting);
  const [seat] = view.acting;
  return seat === table.seat ? msg("Your turn") : DOING[view.phase]({ name: table.names[seat] });
}

/** @param {Stage} stage */
export function teach({ view, moves, context }) {
  if (!moves.length) return;
  /** @type {string} */
  let key = view.phase;
  if (key === "roll" && view.players[view.turn].hospital) key = "patient";
  else if (key === "roll" && moves.length > 1) key = "propose";
  context.teach(key, LESSONS[key]);
}

/** What each button last said. @type {Map<string, string>} */
const labels = new Map();

/** A player who may not have a fortune's last point keeps their button, so that no other slides into its place.
 * @param {Stage} stage */
function shown({ view, table, moves, catalog }) {
  if (!moves.length) return [{ move: "roll", label: catalog.second_edition ? RESTING.second : RESTING.beta }];
  if (view.phase !== "fortune") return moves;
  for (const { move, label } of moves) labels.set(move, label);
  return table.names.flatMap((name, seat) => {
    const move = `give ${seat}`;
    return view.players[seat].alive ? [{ move, label: labels.get(move) ?? name }] : [];
  });
}

/** @param {Stage} stage */
export const ending = ({ context }) => ({ question: null, answers: context.afterGame });

/** @param {Stage} stage @param {boolean} busy */
export function dock(stage, busy) {
  const { view, table, context, moves } = stage;
  const button = (/** @type {import("/static/shared/types.js").Offer} */ { move, label }) => {
    const [kind, number] = move.split(" ");
    const seat = kind !== "walk" && number;
    const legal = moves.some((offer) => offer.move === move);
    const emblem = seat
      ? piece(Number(seat))
      : kind === "roll" || kind === "walk"
        ? h("span", { "aria-hidden": true }, die(Number(number ?? 5), "still"))
        : EMBLEMS[kind] && glyph(EMBLEMS[kind]);
    const looks = {
      roll: kind === "roll",
      primary: !seat && !MODEST.includes(kind),
      suggested: move === table.suggested,
    };
    return h(
      "button.button",
      {
        key: move,
        class: looks,
        "data-move": legal && move,
        "aria-disabled": !legal,
        "data-focus": true,
        onclick: () => legal && context.play(move),
      },
      emblem,
      h("span.lockdown-label", label),
      kind === "give" &&
        h(
          "b.lockdown-given",
          { class: { none: !promised(view, Number(seat)) } },
          signed(promised(view, Number(seat))),
          h("span.visually-hidden", " ", msg("so far")),
        ),
    );
  };
  const playing = view.seat !== null && !context.replaying;
  const dead = playing && !view.players[view.seat ?? 0].alive;
  const offers = shown(stage);
  return {
    question: moves.length ? question(stage) : waiting(stage, busy),
    answers:
      playing &&
      h(
        ".lockdown-moves",
        { class: { many: offers.length > 4 } },
        dead
          ? h("p.soft", msg("You are with the kami now, and have a fine view of the rest."))
          : offers.map(button),
      ),
  };
}
