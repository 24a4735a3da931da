// Under the thumb: what is asked, and the moves.
import { h } from "/static/shared/dom.js";
import { isAway, waitingFor } from "/static/shared/parts.js";
import { msg } from "/static/shared/words.js";
import { die, glyph, piece, promised, signed } from "./stage.js";

/** @import { Stage } from "./stage.js" */

/** @type {Record<string, string>} */
const LESSONS = {
  roll: msg("Roll the die. The highest mood at the end wins. Tap any square or icon to learn what it does."),
  patient: msg(
    "Roll an even number to leave hospital. After two odd rolls you leave anyway, but lose 1 mood.",
  ),
  propose: msg(
    "Combining two amulets lowers the threat level by 1, and three by 2. That also brings the end nearer.",
  ),
  pool: msg("Combined amulets are used up. Two lower the threat level by 1, and three lower it by 2."),
  name: msg("This card affects another player. You choose who."),
  fortune: msg(
    "Give out the points one at a time, to anyone, including yourself. They cannot all go to one player.",
  ),
  deflect: msg("Your amulet passes a loss of 1 to another player. Their amulet can pass it on."),
  mask: msg("If you use a mask, you stay where you are and lose no mood."),
  walk: msg("Choose which die to move by. The two squares that you can reach are marked on the board."),
  either: msg("Choose whether this card changes your own mood or the threat level."),
};
/** @type {Record<string, (values: {name: string}) => string>} */
const DOING = {
  roll: (values) => msg("{name} is about to roll", values),
  pool: (values) => msg("{name} is deciding whether to combine amulets", values),
  name: (values) => msg("{name} is choosing a player", values),
  fortune: (values) => msg("{name} is choosing who gains or loses mood", values),
  deflect: (values) => msg("{name} is deciding whether to use an amulet", values),
  mask: (values) => msg("{name} is deciding whether to use a mask", values),
  walk: (values) => msg("{name} is choosing a die", values),
  either: (values) => msg("{name} is choosing what a card does", values),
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
    return catalog.scenarios[view.card ?? 0].mood > 0 ? msg("Who gains mood?") : msg("Who loses mood?");
  if (view.phase === "fortune")
    return msg("Give out {points} mood: {n} left", {
      points: signed(view.stake),
      n: Math.abs(view.stake) - view.given.length,
    });
  if (view.phase === "pool" && view.turn === view.seat) return msg("Combine your new amulet with others?");
  if (view.phase === "pool") return msg("{name} wants to combine amulets", { name: table.names[view.turn] });
  if (view.phase === "walk") return msg("Which die do you move by?");
  if (view.phase === "either") return msg("Change your mood or the threat level?");
  if (view.loss) return loss(view.loss);
  if (view.phase === "mask") return msg("You are sent to hospital");
  return view.players[view.turn].hospital ? msg("Your turn (you are in hospital)") : msg("Your turn");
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

/** A player whom a move can name, with their mood. @param {Stage["view"]} view @param {number} seat */
function target({ players }, seat) {
  const { mood } = players[seat];
  return h(
    "span.lockdown-target",
    piece(seat),
    h("b", glyph("heart"), h("span.visually-hidden", msg("Mood"), " "), mood, " "),
  );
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
      ? target(view, Number(seat))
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
        dead ? h("p.soft", msg("You are out of the game, but you can watch the rest.")) : offers.map(button),
      ),
  };
}
