"""The base of an encoder: a view as one flat array made of named parts. It needs NumPy."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import prod
from typing import Generic, NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from tabi.engine.move import Json
from tabi.errors import TabiError

Array = NDArray[np.float32]
Parts = dict[str, Array]


class Seated(Protocol):
    players: int


G = TypeVar("G", bound=Seated)


class Part(NamedTuple):
    shape: tuple[int, ...]
    high: float | Sequence[float] | Array = 1
    low: float | Sequence[float] | Array = 0


class Layout:
    """Where each part lies in a flat array, and its bounds."""

    def __init__(self, parts: dict[str, Part]) -> None:
        self._places: list[tuple[str, slice, tuple[int, ...]]] = []
        self.size = 0
        for name, part in parts.items():
            start, self.size = self.size, self.size + prod(part.shape)
            self._places.append((name, slice(start, self.size), part.shape))
        self.low, self.high = np.zeros(self.size, np.float32), np.zeros(self.size, np.float32)
        low, high = self.split(self.low), self.split(self.high)
        for name, part in parts.items():
            low[name][:], high[name][:] = part.low, np.maximum(part.high, 1)

    def split(self, array: Array) -> Parts:
        """The parts of an observation by name, each in its own shape. They share its memory."""
        return {name: array[place].reshape(shape) for name, place, shape in self._places}


class Encoder(Layout, ABC, Generic[G]):
    """It is given a view and never a state, so it cannot tell more than the seat knows."""

    def __init__(self, game: G) -> None:
        self._players = game.players
        super().__init__({"seat": Part((game.players,)), **self.lay_out(game)})

    def encode(self, view: Json, seat: int | None = None) -> Array:
        """`seat` is whose view it is, and is needed only if the view has no `seat` of its own."""
        if (seat := view.get("seat", seat)) is None:
            raise TabiError("An observation needs a player's view, but this is a spectator's view.")
        array = np.zeros(self.size, np.float32)
        parts = self.split(array)
        parts["seat"][seat] = 1
        # Rows start with the observer, so that one policy can play every seat.
        self.fill(parts, view, [(other - seat) % self._players for other in range(self._players)])
        return array

    @abstractmethod
    def lay_out(self, game: G) -> dict[str, Part]:
        """The parts in order. This is also the place to work out what never changes."""

    @abstractmethod
    def fill(self, parts: Parts, view: Json, rows: list[int]) -> None:
        """Write the view into parts that are all zero. `rows` gives each seat's row."""
