"""What a game adds to a player's record and passport."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, NotRequired, TypedDict


class Place(TypedDict):
    """Something to collect in the passport."""

    id: str
    name: str
    text: str
    subject: str
    """With `scene`, it settles the picture."""
    scene: str
    in_japan: NotRequired[bool]


class Source(NamedTuple):
    """A part of the score."""

    name: str
    hard_bot: float
    """What the Hard bot gets from it on average."""


class Achieved(NamedTuple):
    """By one seat in one finished game. It is stored, so its ids must never change their meaning."""

    places: Sequence[str] = ()
    challenges: Sequence[str] = ()
    sources: Mapping[str, int] = {}


class Progress:
    challenges: ClassVar[Mapping[str, str]] = {}
    """What each asks for, the easiest first."""
    sources: ClassVar[Mapping[str, Source]] = {}
    opponents: ClassVar[Mapping[str, str]] = {}
    puzzles: ClassVar[str | None] = None
    """The page among the game's `tools` that has its puzzles."""

    @staticmethod
    def places(game: Any) -> list[Place]:
        """Given the game with its usual content."""
        return []

    @staticmethod
    def opponent(game: Any) -> str | None:
        """One of `opponents`, if the game is against an opponent that has no seat."""
        return None

    @staticmethod
    def achieved(state: Any, seat: int) -> Achieved:
        return Achieved()
