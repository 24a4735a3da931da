"""Dealing afresh all that one seat cannot see. Here that is only the cards and dice to come."""

from typing import TypeVar

from tabi.engine import Rng
from tabi.games.lockdown.state import Position

S = TypeVar("S", bound=Position)


def sample(state: S, seat: int, seed: int) -> S:
    state.game.check_seat(seat)
    world = state.copy()
    world.rng = Rng(seed)
    return world
