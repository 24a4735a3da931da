"""What a bot is."""

from operator import index
from typing import Any, Generic, TypeVar

from tabi.engine import Move, Rng, State
from tabi.errors import IllegalMove
from tabi.words import msg

S = TypeVar("S", bound=State)


class GameBot(Generic[S]):
    """A bot that a game brings. It is only ever handed a sample, so it may read all of that, and change it.

    A server makes a new bot for each move, so a bot cannot count on remembering anything.
    `budget` scales the work of a searching bot: 1 is the default, and time grows in step with it.
    """

    def __init__(self, seed: int = 0, budget: float = 1.0) -> None:
        self.rng = Rng(seed)
        self.budget = budget

    def choose(self, state: S, seat: int) -> Move:
        raise NotImplementedError

    def explain(self, state: S, seat: int, move: Move) -> str:
        """Why the move is a good one, in a sentence, for a hint."""
        return msg("This move did best when the bot simulated the rest of the game.")


class Bot(GameBot[State]):
    """A player at a true state. Override `choose`, and use `view`, `moves`, `sample` and `self.rng` alone."""


def _choices(state: State, seat: int) -> int:
    if not (moves := state.moves(seat)):
        raise IllegalMove(msg("It is not this player's turn."))
    return len(moves)


class Sampling(Bot):
    """Stands between the true state and another bot, and hands that one a sample for each decision."""

    def __init__(self, inner: GameBot[Any], seed: int = 0) -> None:
        super().__init__(seed, inner.budget)
        self.inner = inner

    def choose(self, state: State, seat: int) -> Move:
        if _choices(state, seat) == 1:
            return state.moves(seat)[0]
        return self.inner.choose(state.sample(index(seat), self.rng.seed()), index(seat))

    def explain(self, state: State, seat: int, move: Move) -> str:
        if len(state.moves(seat)) == 1:
            return msg("It is the only move.")
        return self.inner.explain(state.sample(index(seat), self.rng.seed()), index(seat), move)


class RandomBot(Bot):
    """It looks at nothing but the legal moves, so it needs no sample."""

    def choose(self, state: State, seat: int) -> Move:
        return state.moves(seat)[self.rng.below(_choices(state, seat))]

    def explain(self, state: State, seat: int, move: Move) -> str:
        return msg("This move was chosen at random.")
