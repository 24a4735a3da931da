"""A move, and what a game comes to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, NoReturn, Self

from tabi.engine.ranking import places

Json = dict[str, Any]
TAKE_BACK = "take back"
"""How a take-back is written in a record. It is never among the legal moves, so every game ends."""


class Move(str):
    """A move is its notation, with the parts that the rules need already taken out of it."""

    __slots__ = ("args", "kind")
    kind: str
    args: tuple[int, ...]

    def __new__(cls, notation: str, kind: str = "", *args: int) -> Self:
        move = super().__new__(cls, notation)
        object.__setattr__(move, "kind", kind)
        object.__setattr__(move, "args", args)
        return move

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("Moves are shared between states, and cannot be changed.")

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (str(self), self.kind, *self.args)


class Orders(NamedTuple):
    """What a seat may say with its move, so that later questions can be answered without it."""

    question: str
    choices: Mapping[str, str]
    """The words for each. Any number can be chosen."""


@dataclass(frozen=True, slots=True)
class Result:
    scores: tuple[int, ...]
    """One for each seat, then one for each opponent that the rules themselves play."""
    winners: tuple[int, ...]
    ending: str
    resigned: tuple[int, ...] = ()
    """The seats that rank last whatever they scored. `State.rank` sets it."""

    @property
    def places(self) -> list[int]:
        """A place for each score. 1 is first, and equal players share a place."""
        return places(self.scores, self.winners, self.resigned)

    @property
    def order(self) -> list[int]:
        """The index of each score, from first place to last. A shared place is listed by score."""
        placed = self.places
        return sorted(range(len(placed)), key=lambda at: (placed[at], -self.scores[at]))

    def to_json(self) -> Json:
        shown: Json = {"scores": list(self.scores), "winners": list(self.winners), "ending": self.ending}
        return shown | {"resigned": list(self.resigned), "places": self.places} if self.resigned else shown
