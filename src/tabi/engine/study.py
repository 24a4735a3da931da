"""What a game tells the lab about itself. The game measures; the lab does the statistics and the drawing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import inf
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


class Gauge(NamedTuple):
    """A measure that has cards for subjects, and the range in which a card is in line with its deck."""

    measure: str
    step: float
    """Roughly what one more point on the card adds to it. For a share, that is in log-odds."""
    low: float = -inf
    high: float = inf
    relative: bool = False
    """Whether the limits are distances from the deck's median."""
    says: Callable[[str, str], str] | None = None
    """Given the card's figure and a typical card's, a sentence for its designer."""
    acquits: bool = True
    """Whether a card within the limits is in line. If not, the gauge can only find fault."""


class Check(NamedTuple):
    """A figure of the whole game, and how far a deck may move it."""

    measure: str
    limit: float
    says: Callable[[str, str, str], str]
    """Given the subject, its figure and the usual one, a sentence for the designer."""
    subject: str | None = None
    """It is compared with itself before the deck changed. With none, each is compared with the mean."""


Cells = Mapping[str, Any]


@dataclass(frozen=True)
class Cards:
    """Which content holds the cards, how to judge one, and how to change its points."""

    option: str
    names: Callable[[Any], Sequence[str]]
    """Given the game, the subject under which each row is noted."""
    gauges: tuple[Gauge, ...]
    shift: Callable[[Cells, int, Sequence[Cells]], Mapping[str, int | str]] | None = None
    """Given a row as `Content.understood` has it, the cells that make it that many points stronger.

    They keep within the range of the deck's other rows, which it is given too.
    """
    hands: int = 400
    """How many players' games it takes to judge every card."""
    checks: tuple[Check, ...] = ()


class Study:
    """Watches one game. It may read hidden state, since no player hears of it."""

    measures: ClassVar[tuple[Measure, ...]] = ()
    cards: ClassVar[Cards | None] = None

    @staticmethod
    def has_choice(state: Any, seat: int) -> bool:
        """Whether the seat's legal moves differ in what they lead to."""
        return len(state.moves(seat)) > 1

    @staticmethod
    def stage(state: Any) -> int | None:
        """The round or turn. Each time that it changes, the lab asks for the `standing`."""
        return None

    @staticmethod
    def standing(state: Any) -> Sequence[int]:
        """Each seat's score if the game ended now."""
        return ()

    def __init__(self, state: Any, note: Note) -> None:
        """`state` is one of the game's own."""
        self.note = note

    def before(self, seat: int, move: Move) -> None:
        """Called with each move, before it is made."""

    def finish(self) -> None:
        """Called when the game is over."""
