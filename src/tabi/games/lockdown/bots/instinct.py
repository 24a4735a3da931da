"""Quick judgement with no search: the whole of `Greedy`, and how `Expert` imagines everyone playing."""

from tabi.engine import Move
from tabi.games.lockdown import moves
from tabi.games.lockdown.figures import DEAD, LANDING_ON_GO, PASSING_GO
from tabi.games.lockdown.state import Position

ALARM = 2
"""With panic this near, everyone wants to pool."""
STEP, SHRINE, CARD, FORTUNE, HOSPITAL, DECISIVE = 0.05, 0.3, 0.2, 1.5, -2.0, 10.0
"""In points of mood: a square walked, each kind of landing, and ending the game."""


def wants_to_pool(state: Position, seat: int) -> bool:
    return state.game.panic_at - state.threat <= ALARM or state.mood[seat] == max(state.mood)


def prefers_threat(state: Position, seat: int) -> bool:
    """On an either-or card: whether to change the threat level, and leave one's mood alone."""
    mood, room = state.mood[seat], state.game.panic_at - state.threat
    if state.card_mood() > 0:
        return room <= ALARM or mood == state.game.max_mood
    return room > ALARM or (room > 1 and mood + state.card_mood() < 0)


def prospect(state: Position, seat: int, die: int) -> float:
    """Roughly what walking that far is worth, in points of mood."""
    game, mood = state.game, state.mood[seat]
    square = state.reach(die)
    worth = STEP * die
    if square < die:
        after = min(game.max_mood, mood + (PASSING_GO if square else LANDING_ON_GO))
        if not state.threat:
            rivals = [state.mood[each] for each in state.living if each != seat]
            return DECISIVE if after > max(rivals, default=DEAD) else -DECISIVE
        worth, mood = worth + after - mood, after
    kind = game.kinds[square]
    if kind == "shrine":
        worth += 0 if seat in state.amulets else SHRINE
    elif kind in ("home", "work"):
        worth += CARD if mood < max(state.mood) else -CARD
    elif kind == "fortune":
        worth += FORTUNE
    elif kind == "go_to_hospital":
        worth += HOSPITAL / 2 if state.masks[seat] else HOSPITAL
    return worth


def choose(state: Position, seat: int) -> Move:
    legal, phase = state.legal, state.phase
    if len(legal) == 1:
        return legal[0]
    if phase == "roll":
        return moves.POOL if wants_to_pool(state, seat) else moves.ROLL
    if phase == "pool":
        return legal[0] if wants_to_pool(state, seat) else moves.DECLINE
    if phase == "walk":
        return max(legal, key=lambda move: (prospect(state, seat, move.args[0]), move.args[0]))
    if phase == "either":
        return moves.SHIFT_THREAT if prefers_threat(state, seat) else moves.TAKE_MOOD
    if phase == "mask":
        return moves.WEAR_MASK
    mood, change = state.mood[:], -1
    if phase == "name":
        change = state.card_mood()
    elif phase == "fortune":
        change = 1 if state.stake > 0 else -1
        for each in state.given:
            mood[each] = min(mood[each] + change, state.game.max_mood)

    def lead_after(move: Move) -> tuple[bool, int, int, int]:
        """Stay alive, then lead by the most. Among equals, pick the next to play."""
        target = move.args[0] if move.args else seat
        after = mood[:]
        after[target] = min(after[target] + change, state.game.max_mood)
        deaths = sum([after[each] < 0 for each in state.living])
        rivals = [after[each] for each in state.living if each != seat]
        lead = after[seat] - max(rivals)
        return (
            after[seat] >= deaths,
            lead,
            -sum([max(0, m) ** 2 for m in rivals]),
            -((target - seat) % len(mood)),
        )

    return max(legal, key=lead_after)
