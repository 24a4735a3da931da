"""Since when each person has been deciding. A table is told the time, less the server's downtime."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from tabi.engine import TAKE_BACK
from tabi.errors import TabiError
from tabi.tables.events import HandedOver, Moved, TableEvent
from tabi.words import msg

SHORTEST, LONGEST = 5, 7 * 24 * 60 * 60


def read_clock(seconds: int | None) -> int | None:
    if seconds is not None and not SHORTEST <= seconds <= LONGEST:
        raise TabiError(
            msg("The time limit must be from {low} to {high:,} seconds.", low=SHORTEST, high=LONGEST)
        )
    return seconds


@dataclass(frozen=True, slots=True)
class Clocks:
    since: Mapping[int, float] = field(default_factory=dict)
    """For each seat that the table waits for."""
    undone: Mapping[int, int] = field(default_factory=dict)
    """Moves that were taken back. Making them again wins no time."""
    moved: Mapping[int, float] = field(default_factory=dict)
    """When each seat's last decision began. A take-back goes on from there."""
    handed_over: Mapping[int, float] = field(default_factory=dict)
    """The seconds spent on a decision that was handed to a bot, until the bot has made it."""

    def wound(self, waited_for: Collection[int], at: float, event: TableEvent) -> "Clocks":
        since, undone = dict(self.since), dict(self.undone)
        moved, handed_over = dict(self.moved), dict(self.handed_over)
        match event:
            case Moved(seat, move) if move == TAKE_BACK:
                undone[seat] = undone.get(seat, 0) + 1
                since.setdefault(seat, moved.get(seat, at))
            case Moved(seat, _, how):
                handed_over.pop(seat, None)
                if seat in since:
                    moved[seat] = since[seat]
                if undone.get(seat) and not how:
                    undone[seat] -= 1
                else:
                    since.pop(seat, None)
            case HandedOver(seat) if seat in since:
                handed_over[seat] = at - since[seat]
            case HandedOver(seat, None) if seat in handed_over:
                since[seat] = at - handed_over.pop(seat)
        for seat in waited_for:
            if seat not in since and seat not in self.since:
                undone.pop(seat, None)  # A new turn.
        return Clocks({seat: since.get(seat, at) for seat in waited_for}, undone, moved, handed_over)
