"""What both adapters need."""

from collections.abc import Iterator
from contextlib import contextmanager
from operator import index
from typing import Any

from tabi.engine import Game, Move, Result
from tabi.errors import IllegalMove, quote


@contextmanager
def needs(extra: str, library: str) -> Iterator[None]:
    """Turn a failed import into a sentence that says what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = f"This adapter needs {library}. In Tabi's folder: pip install '.[{extra}]'"
        raise ModuleNotFoundError(message, name=error.name) from None


class Actions:
    """A game's moves, numbered in the order of `all_moves`."""

    def __init__(self, game: Game) -> None:
        self.moves = tuple(game.all_moves())
        self.numbers: dict[str, int] = {move: number for number, move in enumerate(self.moves)}

    def move(self, action: Any) -> Move:
        try:
            if (number := index(action)) >= 0:
                return self.moves[number]
        except (TypeError, IndexError):
            pass
        raise IllegalMove(f"{quote(action)} is not an action. They run from 0 to {len(self.moves) - 1}.")


def win_shares(result: Result, players: int) -> list[float]:
    """1 for a win, split among those who share it."""
    return [1 / len(result.winners) if seat in result.winners else 0.0 for seat in range(players)]
