"""Since when each person has been deciding. A table is told the time, less the server's downtime."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from tabi.engine import TAKE_BACK
from tabi.errors import TabiError
from tabi.tables.events import Moved
from tabi.words import msg

SHORTEST, LONGEST = 5, 7 * 24 * 60 * 60


def read_clock(seconds: int | None) -> int | None:
    if seconds is not None and not SHORTEST <= seconds <= LONGEST:
        raise TabiError(msg("A clock is from {low} to {high:,} seconds.", low=SHORTEST, high=LONGEST))
    return seconds


@dataclass(frozen=True, slots=True)
class Clocks:
    since: Mapping[int, float] = field(default_factory=dict)
    """For each seat that the table waits for."""
    undone: Mapping[int, int] = field(default_factory=dict)
    """Moves that were taken back. Making them again wins no time."""

    def wound(self, waited_for: Collection[int], at: float, move: Moved | None) -> "Clocks":
        since, undone = dict(self.since), dict(self.undone)
        if move and move.move == TAKE_BACK:
            undone[move.seat] = undone.get(move.seat, 0) + 1
        elif move and undone.get(move.seat) and not move.how:
            undone[move.seat] -= 1
        elif move:
            since.pop(move.seat, None)
        return Clocks(
            {seat: since.get(seat, at) for seat in waited_for},
            {seat: count for seat, count in undone.items() if seat in waited_for},
        )
