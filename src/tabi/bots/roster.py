"""Bots by name. `tabi.bots.<game>` holds a game's own `Easy`, `Greedy` and `Expert`, and perhaps `coach`."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from operator import index
from types import ModuleType

from tabi.bots import general
from tabi.bots.base import Bot, RandomBot
from tabi.content import fold
from tabi.engine import Json, Move, Record, State
from tabi.errors import IllegalMove, TabiError, unknown

LEVELS = {"easy": "easy", "normal": "greedy", "hard": "expert"}
"""What the table calls each bot."""
NAMES = ("random", "easy", "greedy", "expert", "normal", "hard")


@cache
def _specialists(game: str) -> ModuleType:
    name = f"tabi.bots.{game}"
    module = import_module(name) if game.isidentifier() and find_spec(name) else general
    return module if hasattr(module, "Greedy") else general


class _AnyGame(Bot):
    """Hands each decision to the bot of its level for the game that is being played."""

    def __init__(self, level: str, seed: int, budget: float) -> None:
        super().__init__(seed, budget)
        self._level = level
        self._bots: dict[str, Bot] = {}

    def _for(self, state: State) -> Bot:
        game = state.game.name
        if game not in self._bots:
            self._bots[game] = getattr(_specialists(game), self._level.title())(self.rng.seed(), self.budget)
        return self._bots[game]

    def choose(self, state: State, seat: int) -> Move:
        if not (moves := state.moves(seat)):
            raise IllegalMove("It is not this seat's move.")
        return moves[0] if len(moves) == 1 else self._for(state).choose(state, index(seat))

    def explain(self, state: State, seat: int, move: Move) -> str:
        if len(state.moves(seat)) == 1:
            return "It is the only move."
        return self._for(state).explain(state, index(seat), move)


def bot(name: str, seed: int = 0, budget: float = 1.0) -> Bot:
    """One of Tabi's own bots. This never imports code by name, so the name need not be trusted."""
    level = fold(str(name))
    if level not in NAMES:
        raise TabiError(unknown(name, "a bot", NAMES))
    if not 0 < budget < float("inf"):
        raise TabiError("A bot's budget must be above 0.")
    return RandomBot(seed) if level == "random" else _AnyGame(LEVELS.get(level, level), seed, budget)


def has_coach(game: str) -> bool:
    return hasattr(_specialists(game), "coach")


def coach(record: Record, seat: int) -> list[Json]:
    """The seat's costliest decisions, worst first.

    Each has `step` (how many of the record's moves came before it), `when`, `played`, `better` and `cost`.
    """
    if not has_coach(record.game.name):
        raise TabiError(f"{record.game.title} has no coach.")
    record.game.check_seat(seat)
    lessons: list[Json] = _specialists(record.game.name).coach(record, index(seat))
    return lessons
