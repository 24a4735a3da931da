// Under the thumb: what is asked, and the moves.
import { h } from "/static/shared/dom.js";
import { isAway, waitingFor } from "/static/shared/parts.js";
import { die, glyph, piece, signed } from "./stage.js";

/** @import { Stage } from "./stage.js" */

/** @type {Record<string, string>} */
const LESSONS = {
  roll: "Roll, and keep your mood up: the highest wins. Tap any square or icon to learn what it does.",
  patient: "An even roll gets you out. After two odd ones you go free, and lose 1 mood.",
  propose: "Pooled amulets lower the threat level: two by 1, three by 2. That also brings the end nearer.",
  pool: "Pooled amulets are spent, and lower the threat level: two by 1, three by 2.",
  name: "This card's effect goes to another player, and you choose whom.",
  fortune: "Give the points one at a time, to at least two players. You may take some yourself.",
  deflect: "Your amulet can pass one point to someone else. If they hold an amulet, they may pass it on.",
  mask: "A mask keeps you where you are, and you lose no mood.",
};
/** @type {Record<string, string>} */
const DOING = {
  roll: "to roll",
  pool: "may pool an amulet",
  name: "is naming someone",
  fortune: "is sharing a fortune",
  deflect: "may use an amulet",
  mask: "may wear a mask",
};
/** Stands in between turns, so that the thumb and the keyboard keep their place. */
const RESTING = { move: "roll", label: "Roll the die" };
const MODEST = ["accept", "decline", "hospital", "pool"];
const EMBLEMS = /** @type {Record<string, string>} */ ({ pool: "amulet", join: "amulet", mask: "mask" });

/** @param {{points: number, dies: boolean, dies_anyway: boolean}} due */
function loss({ points, dies, dies_anyway }) {
  if (dies_anyway) return `You are losing ${points} mood, too much for your amulet to save you`;
  if (dies) return `You are losing ${points} mood. Only your amulet can save you`;
  return `You are losing ${points} mood. Use your amulet?`;
}

/** @param {Stage} stage */
function question({ view, catalog, table }) {
  if (view.phase === "name")
    return `Who ${catalog.scenarios[view.card].mood > 0 ? "gets the good news" : "takes the blow"}?`;
  if (view.phase === "fortune")
    return `Share out ${signed(view.stake)}: ${Math.abs(view.stake) - view.given.length} to go`;
  if (view.phase === "pool" && view.turn === view.seat) return "Pool your new amulet?";
  if (view.phase === "pool") return `${table.names[view.turn]} wants to pool amulets`;
  if (view.phase === "deflect") return loss(view.loss);
  if (view.phase === "mask") return "You are sent to hospital";
  return view.players[view.seat].hospital ? "Your turn, in hospital" : "Your turn";
}

/** @param {Stage} stage @param {boolean} busy */
function waiting({ view, table }, busy) {
  if (busy) return view.turn === table.seat ? "Your turn…" : `${table.names[view.turn]}'s turn…`;
  if (isAway(table, view.acting[0])) return waitingFor(table, view.acting);
  return `${view.acting[0] === table.seat ? "Your move:" : table.names[view.acting[0]]} ${DOING[view.phase]}`;
}

/** @param {Stage} stage */
export function teach({ view, moves, context }) {
  if (!moves.length) return;
  let key = view.phase;
  if (key === "roll" && view.players[view.seat].hospital) key = "patient";
  else if (key === "roll" && moves.length > 1) key = "propose";
  context.teach(key, LESSONS[key]);
}

/** What each button last said. @type {Map<string, string>} */
const labels = new Map();

/** A player who may not have a fortune's last point keeps their button, so that no other slides into its place.
 * @param {Stage} stage */
function shown({ view, table, moves }) {
  if (!moves.length) return [RESTING];
  if (view.phase !== "fortune") return moves;
  for (const { move, label } of moves) labels.set(move, label);
  return table.names.flatMap((name, seat) => {
    const move = `give ${seat}`;
    return view.players[seat].alive ? [{ move, label: labels.get(move) ?? name }] : [];
  });
}

/** @param {Stage} stage @param {boolean} busy @param {(() => void) | null} skip */
export function dock(stage, busy, skip) {
  const { view, table, context, moves } = stage;
  const button = (/** @type {import("/static/shared/types.js").Offer} */ { move, label }) => {
    const [kind, seat] = move.split(" ");
    const legal = moves.some((offer) => offer.move === move);
    const emblem = seat
      ? piece(Number(seat))
      : kind === "roll"
        ? h("span", { "aria-hidden": true }, die(5, "still"))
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
      // With many to choose from, the dock hides the players, so each button says how its player is.
      seat &&
        h(
          "span.lockdown-aside",
          glyph("heart"),
          h("span.visually-hidden", "mood"),
          view.players[seat].mood,
          view.players[seat].amulet && glyph("amulet"),
        ),
    );
  };
  const playing = view.seat !== null && !context.replaying;
  const dead = playing && !view.players[view.seat].alive;
  return h(
    "section.dock.lockdown-dock",
    { "aria-label": "Your place", class: { asked: moves.length } },
    context.note,
    h(
      ".lockdown-ask",
      h("h2.prompt", moves.length ? question(stage) : waiting(stage, busy)),
      skip && h("button.button.small", { onclick: skip }, "Skip"),
      !dead && [context.takeBackButton, context.hintButton],
    ),
    playing &&
      h(
        ".lockdown-moves",
        dead
          ? h("p.soft", "You are with the kami now, and have a fine view of the rest.")
          : shown(stage).map(button),
      ),
  );
}
