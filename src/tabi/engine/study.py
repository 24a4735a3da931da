"""What a game tells the lab about itself. The game measures; the lab does the statistics and the drawing."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from tabi.engine.move import Move

Note = Callable[[str, str | int, int], None]
"""Takes a measure's name, a subject such as a card (or "" for the game), and a whole number seen of it."""


class Alarm(NamedTuple):
    """A subject is named in the findings when it is surely past the limit."""

    limit: float
    says: str
    """A sentence with `{subject}`, `{value}` and `{usual}`."""
    relative: bool = False
    """Whether the limit is a distance from the mean of all subjects."""


@dataclass(frozen=True)
class Measure:
    name: str
    title: str
    about: str
    """How it is measured, in a sentence."""
    share: bool = False
    """Whether its values are 0 or `scale`, or between, so that its mean is shown as a percentage."""
    scale: int = 1
    """Values are noted as this many times what they are, so that every sum is exact."""
    chart: Literal["bars", "line", "spread"] = "bars"
    """A line has numbers for subjects. So has a spread, which shows how often each was noted."""
    high: Alarm | None = None
    low: Alarm | None = None
    summary: str = ""
    """A sentence with `{value}`, the mean over all subjects, for the findings."""


class Study:
    """Watches one game. It may read hidden state, since no player hears of it."""

    measures: ClassVar[tuple[Measure, ...]] = ()

    def __init__(self, state: Any, note: Note) -> None:
        """`state` is one of the game's own."""
        self.note = note

    def before(self, seat: int, move: Move) -> None:
        """Called with each move, before it is made."""

    def finish(self) -> None:
        """Called when the game is over."""
