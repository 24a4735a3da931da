"""Quick judgement with no search: the whole of `Greedy`, and how `Expert` imagines everyone playing."""

from tabi.engine import Move
from tabi.games.lockdown import moves
from tabi.games.lockdown.state import Position

ALARM = 2
"""With panic this near, everyone wants to pool."""


def wants_to_pool(state: Position, seat: int) -> bool:
    return state.game.panic_at - state.threat <= ALARM or state.mood[seat] == max(state.mood)


def choose(state: Position, seat: int) -> Move:
    legal, phase = state.legal, state.phase
    if len(legal) == 1:
        return legal[0]
    if phase == "roll":
        return moves.POOL if wants_to_pool(state, seat) else moves.ROLL
    if phase == "pool":
        return legal[0] if wants_to_pool(state, seat) else moves.DECLINE
    if phase == "mask":
        return moves.WEAR_MASK
    mood, change = state.mood[:], -1
    if phase == "name":
        change = state.game.scenarios[state.card or 0].mood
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
