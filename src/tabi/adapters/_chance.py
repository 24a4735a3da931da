"""Makes a move with the dice and cards that the caller names, in place of those that the seed would give."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tabi.engine import Move, Rng, State

MOST_OUTCOMES = 256
MOST_NODES = 256
"""For one move. The seed settles any more, so that dice which are rolled until they differ always stop."""


class Draw(NamedTuple):
    """A choice among `size` equally likely numbers. A larger one than a node can hold is made in blocks."""

    size: int
    seeded: int
    """The number that the game's own seed gives."""

    @property
    def block(self) -> int:
        return -(-self.size // MOST_OUTCOMES)

    def outcomes(self) -> list[tuple[int, float]]:
        starts = enumerate(range(0, self.size, self.block))
        return [(outcome, min(self.block, self.size - start) / self.size) for outcome, start in starts]


class _Undecided(BaseException):
    """No game's own `except Exception` may catch it."""


class _Scripted(Rng):
    """Its state moves on as usual, since a game may look at that to tell whether chance had a part."""

    __slots__ = ("is_full", "outcomes")

    def __init__(self, state: int, outcomes: list[int]) -> None:
        self.state, self.outcomes, self.is_full = state, outcomes, len(outcomes) >= MOST_NODES

    def below(self, bound: int) -> int:
        draw, number = Draw(int(bound), super().below(bound)), 0
        while draw.size > 1:
            if not self.outcomes and self.is_full:
                return number + draw.seeded
            if not self.outcomes:
                raise _Undecided(draw)
            skipped = self.outcomes.pop(0) * draw.block
            size = min(draw.block, draw.size - skipped)
            draw, number = Draw(size, (draw.seeded - skipped) % size), number + skipped
        return number


def generators(state: State) -> tuple[str, ...]:
    """The names of the state's fields that hold an `Rng`."""
    names = [name for kind in type(state).__mro__ for name in vars(kind).get("__slots__", ())]
    with suppress(TypeError):
        names += vars(state)
    return tuple(name for name in names if isinstance(getattr(state, name, None), Rng))


def after(
    state: State, fields: Sequence[str], seat: int, move: Move, outcomes: Sequence[int]
) -> State | Draw:
    """A copy with the move made, or the next draw if `outcomes` do not settle all its chance."""
    twin, script = state.copy(), list(outcomes)
    for name in fields:
        setattr(twin, name, _Scripted(getattr(twin, name).state, script))
    try:
        twin.play(seat, move)
    except _Undecided as undecided:
        draw: Draw = undecided.args[0]
        return draw
    for name in fields:
        setattr(twin, name, Rng(getattr(twin, name).state))
    return twin
