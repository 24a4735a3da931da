"""A state as an observation and a mask, and an action as a move, in either encoding."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tabi.adapters._common import named
from tabi.adapters.arrays import Array, compact_encoder, encoder
from tabi.engine import Game, Move, State
from tabi.engine.compact import REMEMBERED
from tabi.engine.encoder import Layout
from tabi.errors import IllegalMove, TabiError, quote, unknown

Mask = NDArray[np.int8]


class Encoding:
    encoder: Layout
    names: Sequence[str]
    """What each action does."""
    observe: Callable[[State, int], Array]
    actions: Callable[[State, int, Sequence[Move]], tuple[int, ...]]
    """The action of each of a seat's legal moves."""

    def mask(self, actions: tuple[int, ...]) -> Mask:
        return _mask(len(self.names), actions).copy()

    def action(self, state: State, seat: int, move: str) -> int:
        state.copy().play(seat, move)  # For its refusal.
        moves = state.moves(seat)
        return self.actions(state, seat, moves)[moves.index(move)]

    def move(self, state: State, seat: int, action: Any, lenient: bool) -> Move | None:
        """An action that the mask forbids raises `IllegalMove`, or if lenient gives `None`."""
        moves = state.moves(seat)
        try:
            return moves[self.actions(state, seat, moves).index(index(action))]
        except (TypeError, ValueError):
            pass
        name = named(action, self.names)
        if not lenient:
            raise self.refusal(state, seat, name)
        return None

    def refusal(self, state: State, seat: int, name: str) -> IllegalMove:
        return IllegalMove(
            f"The action {quote(name)} is not legal now. The action mask shows which actions are legal."
        )


class Full(Encoding):
    def __init__(self, game: Game) -> None:
        self.encoder = self._encoder = encoder(game)
        self.names = tuple(game.all_moves())
        self._numbers = {move: number for number, move in enumerate(self.names)}
        self.observe, self.actions = self._observe, self._actions

    def _observe(self, state: State, seat: int) -> Array:
        return self._encoder.encode(state.view(seat), seat)

    def _actions(self, state: State, seat: int, moves: Sequence[Move]) -> tuple[int, ...]:
        return tuple(map(self._numbers.__getitem__, moves))

    def refusal(self, state: State, seat: int, name: str) -> IllegalMove:
        try:
            state.copy().play(seat, name)
        except IllegalMove as refusal:
            return refusal
        return super().refusal(state, seat, name)


class Compact(Encoding):
    def __init__(self, game: Game) -> None:
        self.encoder = made = compact_encoder(game)
        self.names, self.observe, self.actions = made.action_names, made.encode, made.actions


ENCODINGS = {"full": Full, "compact": Compact}


def make_encoding(game: Game, name: str) -> Encoding:
    if not isinstance(name, str) or name not in ENCODINGS:
        raise TabiError(unknown(name, "an encoding", ENCODINGS))
    return ENCODINGS[name](game)


@lru_cache(REMEMBERED)
def _mask(size: int, actions: tuple[int, ...]) -> Mask:
    mask = bytearray(size)
    for action in actions:
        mask[action] = 1
    return np.frombuffer(mask, np.int8)
