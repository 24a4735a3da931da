"""What can happen. docs/lockdown.md lists the fields."""

from dataclasses import dataclass
from typing import Literal

from tabi.engine import Event
from tabi.games.lockdown.figures import Cause, Ending

Seats = tuple[int, ...]
ShrineOutcome = Literal["amulet", "has_one", "nothing"]


@dataclass(slots=True)
class Moved(Event):
    seat: int
    die: int
    path: tuple[int, ...]
    """The squares stepped on. The last is where the piece stands."""


@dataclass(slots=True)
class Rolled(Event):
    """The second edition's two dice, the lower first."""

    seat: int
    dice: tuple[int, ...]


@dataclass(slots=True)
class Walked(Event):
    """As `Moved`, by one of the dice that were `Rolled`."""

    seat: int
    die: int
    path: tuple[int, ...]


@dataclass(slots=True)
class MoodChanged(Event):
    kind = "mood"
    seat: int
    change: int
    mood: int
    cause: Cause


@dataclass(slots=True)
class ThreatChanged(Event):
    kind = "threat"
    seat: int
    change: int
    threat: int


@dataclass(slots=True)
class CardDrawn(Event):
    kind = "card"
    seat: int
    card: int
    masks: int
    """How many the drawer holds now."""


@dataclass(slots=True)
class Named(Event):
    seat: int
    other: int


@dataclass(slots=True)
class Chose(Event):
    seat: int
    side: Literal["mood", "threat"]


@dataclass(slots=True)
class IllnessRolled(Event):
    kind = "illness"
    seat: int
    die: int
    ill: bool


@dataclass(slots=True)
class ShrineVisited(Event):
    kind = "shrine"
    seat: int
    die: int
    outcome: ShrineOutcome
    amulet: bool
    """Whether the visitor holds one now."""


@dataclass(slots=True)
class FortuneHeard(Event):
    kind = "fortune"
    seat: int
    die: int
    points: int
    """To be shared out. Negative for losses."""


@dataclass(slots=True)
class Shared(Event):
    seat: int
    point: int
    given: Seats


@dataclass(slots=True)
class Admitted(Event):
    seat: int
    square: int
    tries: int


@dataclass(slots=True)
class Waited(Event):
    seat: int
    die: int
    tries: int


@dataclass(slots=True)
class Recovered(Event):
    seat: int


@dataclass(slots=True)
class MaskWorn(Event):
    kind = "mask"
    seat: int
    masks: int


@dataclass(slots=True)
class Met(Event):
    seats: Seats


@dataclass(slots=True)
class Contest(Event):
    seat: int
    seats: Seats
    dice: tuple[int, ...]


@dataclass(slots=True)
class Deflected(Event):
    seat: int
    other: int


@dataclass(slots=True)
class PoolProposed(Event):
    kind = "pool"
    seat: int


@dataclass(slots=True)
class Joined(Event):
    kind = "join"
    seat: int


@dataclass(slots=True)
class Declined(Event):
    kind = "decline"
    seat: int


@dataclass(slots=True)
class Pooled(Event):
    seats: Seats
    spent: bool


@dataclass(slots=True)
class Died(Event):
    seat: int


@dataclass(slots=True)
class TookBack(Event):
    seat: int


@dataclass(slots=True)
class TieBroken(Event):
    seats: Seats
    """All who had the highest mood."""
    winners: Seats


@dataclass(slots=True)
class Ended(Event):
    kind = "end"
    ending: Ending
    winners: Seats
    mood: int
    """The winners' mood."""
