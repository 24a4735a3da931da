"""What can happen on one trip. `view` gives them as JSON data, and `story` tells them."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from tabi.games.japan.cards import Card
from tabi.games.japan.tracks import Counts, Mood

Kind = Literal["train", "card", "wild", "highlight", "gift"]


@dataclass(slots=True)
class Happening:
    """Something that happened at a stop, with the tracks just after it."""

    kind: ClassVar[Kind]
    at: int
    """The stop's index, or one past the last for a wild spent after Saturday."""
    points: int
    counts: Counts
    mood: Mood


@dataclass(slots=True)
class TrainRidden(Happening):
    kind = "train"
    train: int


@dataclass(slots=True)
class CardVisited(Happening):
    kind = "card"
    face: Card
    """The side that shows, which for a walk may be `FACE_DOWN`."""


@dataclass(slots=True)
class WildSpent(Happening):
    kind = "wild"
    icon: int


@dataclass(slots=True)
class HighlightReached(Happening):
    kind = "highlight"
    face: Card
    met: bool


@dataclass(slots=True)
class GiftsReceived(Happening):
    """The icons and wilds that a highlight grants."""

    kind = "gift"
    face: Card
