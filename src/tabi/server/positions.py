"""A game in progress as a worker is sent it: a record, so that no state needs to be picklable.

A worker keeps the states that it last saw, and plays only the moves that have been made since.
"""

import gc
from collections.abc import Callable, MutableMapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

import orjson
from cachetools import LRUCache

from tabi.engine import Game, Record, State, restore
from tabi.engine.record import perform
from tabi.tables.setup import LARGE
from tabi.tables.table import Table

T = TypeVar("T")
MOST_STATES = 32
"""Of each game."""
States = MutableMapping[str, tuple[Record, State]]


class _Known(NamedTuple):
    game: Game
    states: States
    size: int


# One large game fits, and a dozen usual ones beside it.
_known = LRUCache[bytes, _Known](3 * LARGE, lambda known: known.size)


class Position(NamedTuple):
    table: str
    setup: bytes
    seed: int
    moves: list[tuple[int, str]]
    names: list[str]
    resigned: list[int]

    @classmethod
    def of(cls, table: Table) -> "Position":
        return cls(table.id, table.setup.packed, table.seed, table.moves, table.names, table.resigned)

    def give_to(self, job: Callable[[Record], T]) -> T:
        if self.setup not in _known:
            size = 2 * LARGE if len(self.setup) > LARGE else len(self.setup)
            while _known.currsize + size > _known.maxsize:  # First, so that two large ones are never held.
                _known.popitem()
                gc.collect()
            _known[self.setup] = _Known(restore(orjson.loads(self.setup)), LRUCache(MOST_STATES), size)
        game, states, _ = _known[self.setup]
        return job(_Followed(game, self.seed, self.moves, self.names, self.resigned, self.table, states))


@dataclass
class _Followed(Record):
    table: str = ""
    states: States = field(default_factory=dict)

    def replay(self) -> State:
        known, state = self.states.pop(self.table, (None, None))
        # A table goes back when its database does.
        if known and state and (known.seed, known.moves) == (self.seed, self.moves[: len(known.moves)]):
            for seat, move in self.moves[len(known.moves) :]:
                perform(state, seat, move)
                self.rank_if_over(state)
        else:
            state = super().replay()
        self.states[self.table] = self, state
        return state.copy()
