"""A game in progress as a worker is sent it: a record, so that no state needs to be picklable.

A worker keeps the states that it last saw, and plays only the moves that have been made since.
"""

import gc
from collections import OrderedDict
from dataclasses import dataclass
from typing import NamedTuple

import orjson

from tabi.engine import Game, Record, State, restore
from tabi.engine.record import perform
from tabi.tables.setup import Setup
from tabi.tables.table import Table

MOST_CONTENT = 512 * 1024
"""Of the games that a worker keeps beside the one in hand. In memory it takes some ten times as much."""
MOST_STATES = 128

_games: OrderedDict[bytes, Game] = OrderedDict()
_states: OrderedDict[str, tuple[Record, State]] = OrderedDict()


def is_large(setup: Setup) -> bool:
    return len(setup.packed) > MOST_CONTENT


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

    def record(self) -> Record:
        return _FollowedRecord(
            game_of(self.setup), self.seed, self.moves, self.names, self.resigned, self.table
        )


@dataclass
class _FollowedRecord(Record):
    table: str = ""

    def replay(self) -> State:
        known, state = _states.pop(self.table, (None, None))
        if known and state and self._goes_on_from(known):
            for seat, move in self.moves[len(known.moves) :]:
                perform(state, seat, move)
                self.rank_if_over(state)
        else:
            state = super().replay()
        _states[self.table] = self, state
        if len(_states) > MOST_STATES:
            _states.popitem(last=False)
        return state.copy()

    def _goes_on_from(self, known: Record) -> bool:
        """A table goes back when its database does."""
        same_start = known.game is self.game and known.seed == self.seed
        return same_start and known.moves == self.moves[: len(known.moves)]


def game_of(setup: bytes) -> Game:
    if setup not in _games:
        _make_room(len(setup))
        _games[setup] = restore(orjson.loads(setup))
    _games.move_to_end(setup)
    return _games[setup]


def _make_room(size: int) -> None:
    """A file that is larger than the room leaves the small ones be, and takes the place of the last such."""
    if size > MOST_CONTENT:
        unwanted = [setup for setup in _games if len(setup) > MOST_CONTENT]
    else:
        unwanted, small = [], [setup for setup in _games if len(setup) <= MOST_CONTENT]
        while size + sum(map(len, small)) > MOST_CONTENT:
            unwanted.append(small.pop(0))
    for setup in unwanted:
        _forget(_games.pop(setup))
    if unwanted:
        gc.collect()


def _forget(game: Game) -> None:
    for table in [table for table, (record, _) in _states.items() if record.game is game]:
        del _states[table]
