"""Which moves can be undone, and how. Any choice can be, until a die is rolled or somebody else moves."""

from tabi.games.lockdown.events import TookBack
from tabi.games.lockdown.state import Position


def snapshot(state: Position, seat: int) -> Position:
    """What to go back to. It leads further back only through the same seat's moves."""
    before = object.__new__(type(state))
    before.set_like(state)
    if not can_take_back(state, seat):
        before.before = None
    return before


def can_take_back(state: Position, seat: int) -> bool:
    return state.before is not None and seat in state.before.acting


def undo(state: Position, seat: int) -> None:
    assert state.before is not None
    state.set_like(state.before)
    state.events.append(TookBack(seat))
