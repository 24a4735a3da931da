"""The script of a guided first game. The learner has seat 0."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Tell:
    """A remark, which the learner reads before going on."""

    say: str


@dataclass(frozen=True, slots=True)
class Ask:
    """A move for the learner to make, with the words that lead to it."""

    move: str
    say: str


@dataclass(frozen=True, slots=True)
class Play:
    """Moves that are made with no word, each as a seat and a notation: `"1 roll, 1 name 0"`."""

    moves: str

    def each(self) -> list[tuple[int, str]]:
        parts = (move.strip().partition(" ") for move in self.moves.split(","))
        return [(int(seat), notation) for seat, _, notation in parts]


@dataclass(frozen=True, slots=True)
class Guide:
    players: int
    seed: int
    steps: Sequence[Tell | Ask | Play]
    closing: str
    """Said when the steps are done."""
    options: Mapping[str, object] = field(default_factory=dict)
