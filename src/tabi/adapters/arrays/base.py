"""One flat array made of named parts."""

from abc import ABC, abstractmethod
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tabi.engine import Game, Json
from tabi.errors import TabiError

Array = NDArray[np.float32]
Parts = dict[str, Array]


class Part(NamedTuple):
    shape: tuple[int, ...]
    high: float | Array = 1
    low: float | Array = 0


class Encoder(ABC):
    """It is given a view and never a state, so it cannot tell more than the seat knows."""

    def __init__(self, game: Game) -> None:
        self._players = game.players
        parts = {"seat": Part((game.players,)), **self._lay_out(game)}
        self._places: list[tuple[str, slice, tuple[int, ...]]] = []
        self.size = 0
        for name, part in parts.items():
            start, self.size = self.size, self.size + prod(part.shape)
            self._places.append((name, slice(start, self.size), part.shape))
        self.low, self.high = np.zeros(self.size, np.float32), np.zeros(self.size, np.float32)
        low, high = self.split(self.low), self.split(self.high)
        for name, part in parts.items():
            low[name][:], high[name][:] = part.low, np.maximum(part.high, 1)

    def encode(self, view: Json) -> Array:
        if view["seat"] is None:
            raise TabiError("An observation is made from a seat's view, and this is a spectator's.")
        array = np.zeros(self.size, np.float32)
        parts = self.split(array)
        parts["seat"][view["seat"]] = 1
        # Rows start with the observer, so that one policy can play every seat.
        self._fill(parts, view, [(seat - view["seat"]) % self._players for seat in range(self._players)])
        return array

    def split(self, array: Array) -> Parts:
        """The parts of an observation by name, each in its own shape. They share its memory."""
        return {name: array[place].reshape(shape) for name, place, shape in self._places}

    @abstractmethod
    def _lay_out(self, game: Game) -> dict[str, Part]:
        """The parts in order. This is also the place to work out what never changes."""

    @abstractmethod
    def _fill(self, parts: Parts, view: Json, rows: list[int]) -> None:
        """Write the view into parts that are all zero. `rows` gives each seat's row."""
