"""The base of a compact encoder: small, scaled arrays and few actions, made quickly. It needs NumPy."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache, lru_cache
from struct import Struct
from typing import Generic, TypeVar

import numpy as np

from tabi.engine.encoder import Array, G, Layout, Part
from tabi.engine.move import Move

S = TypeVar("S")
_NUMBER = np.dtype("<i2")
REMEMBERED = 4096
"""How many answers each cache of an encoder keeps."""


def pack(*numbers: int) -> bytes:
    """Whole numbers of 16 bits. Pieces like this can be kept and joined far faster than arrays."""
    return _packer(len(numbers)).pack(*numbers)


@cache
def _packer(size: int) -> Struct:
    return Struct(f"<{size}h")


def summable(*numbers: int) -> int:
    """Numbers side by side in one integer, so that whole rows are added at once."""
    return sum([number << 16 * at for at, number in enumerate(numbers)])


def pack_sum(total: int, size: int) -> bytes:
    """A sum of `summable` rows, as `pack` would give it."""
    half = _halves(size)  # Lifts every number above zero, so that none borrows from the next.
    return ((total + half) ^ half).to_bytes(2 * size, "little")


@cache
def _halves(size: int) -> int:
    return summable(*[1 << 15] * size)


@lru_cache(REMEMBERED)
def tally(size: int, *items: int | None) -> bytes:
    """How often each number below `size` is among the items. One item gives a one-hot row."""
    return pack(*map(items.count, range(size)))


@lru_cache(REMEMBERED)
def by_seat(around: tuple[int, ...], *seats: int | None) -> bytes:
    """How often each seat of `around` is named."""
    return pack(*map(seats.count, around))


class CompactEncoder(Layout, ABC, Generic[G, S]):
    """It reads the state, because making a view takes several moves' time.

    So it could give a secret away. `tabi.testing` checks that it reads the same from every sample.
    """

    def __init__(self, game: G) -> None:
        seats = tuple(range(game.players))
        self.around = [seats[seat:] + seats[:seat] for seat in seats]
        """All seats, clockwise from each. Rows and actions go so, and one policy can play every seat."""
        super().__init__(self.lay_out(game))
        self._scale = np.maximum(self.high, -self.low)
        self.low /= self._scale
        self.high /= self._scale
        self.action_names = tuple(self.name_actions(game))

    def encode(self, state: S, seat: int) -> Array:
        """Each number over the larger bound of its part, and cut off at the bounds."""
        numbers: Array = np.frombuffer(b"".join(self.read(state, seat)), _NUMBER).astype(np.float32)
        numbers /= self._scale
        np.minimum(numbers, self.high, out=numbers)
        np.maximum(numbers, self.low, out=numbers)
        return numbers

    @abstractmethod
    def lay_out(self, game: G) -> dict[str, Part]:
        """The parts in order. Their bounds should not depend on the content, so that a policy outlives it."""

    @abstractmethod
    def read(self, state: S, seat: int) -> Sequence[bytes]:
        """The numbers of all the parts in order, unscaled, in pieces from `pack`."""

    @abstractmethod
    def name_actions(self, game: G) -> Sequence[str]:
        """What each action does, for people to read."""

    @abstractmethod
    def actions(self, state: S, seat: int, moves: Sequence[Move]) -> tuple[int, ...]:
        """The action of each of the seat's legal moves."""


class SeatedActions:
    """Numbers a game's moves for each seat, so that one that names a seat counts clockwise from the mover."""

    def __init__(self, moves: Sequence[Move], players: int, naming_seats: Sequence[Move]) -> None:
        words = {move: move.rpartition(" ")[0] for move in moves if move in naming_seats}
        self.names = [f"{words[move]} +{move.args[0]}" if move in words else str(move) for move in moves]
        self._numbers = [
            {
                move: self.names.index(f"{words[move]} +{(move.args[0] - seat) % players}")
                if move in words
                else number
                for number, move in enumerate(moves)
            }.__getitem__
            for seat in range(players)
        ]

    def of(self, seat: int, moves: Sequence[Move]) -> tuple[int, ...]:
        return tuple(map(self._numbers[seat], moves))
