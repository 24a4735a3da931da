"""The rules joined to the views and words, as one `State`."""

from collections.abc import Sequence
from typing import Self

from tabi.engine import Json, Move
from tabi.games.japan import drawing, refusals, sampling, take_back, words
from tabi.games.japan.rules import Rules
from tabi.games.japan.sums import preview
from tabi.games.japan.view import view


class JapanState(Rules):
    __slots__ = ()

    def view(self, seat: int | None) -> Json:
        return view(self, seat)

    def sample(self, seat: int, seed: int) -> Self:
        return sampling.sample(self, seat, seed)

    def why_not(self, seat: int, notation: str) -> str | None:
        return refusals.why_not(self, seat, notation)

    def can_take_back(self, seat: int) -> bool:
        return seat in self.acting and take_back.is_allowed(self, seat)

    def undo(self, seat: int) -> None:
        take_back.undo(self, seat)

    def label(self, seat: int, move: Move, names: Sequence[str] | None = None) -> str:
        return words.label(self, int(seat), move, self.game.seat_names(names))

    def log(self, seat: int | None, names: Sequence[str] | None = None, last: int | None = None) -> list[str]:
        self.game.check_seat(seat)
        return words.log(self, self.game.seat_names(names), last)

    def preview(self, seat: int, sums: bool = True) -> Json | None:
        return preview(self, seat, sums)

    def draw(self, seat: int | None = None, names: Sequence[str] | None = None) -> str:
        return drawing.draw(self, seat, self.game.seat_names(names))
