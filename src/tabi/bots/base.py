"""What a bot is."""

from tabi.engine import Move, Rng, State
from tabi.errors import IllegalMove


class Bot:
    """Override `choose`. Use `state.view`, `state.moves` and `state.sample` alone, and `self.rng` for chance.

    A server makes a new bot for each move, so a bot cannot count on remembering anything.
    `budget` scales the work of a searching bot: 1 is the default, and time grows in step with it.
    """

    def __init__(self, seed: int = 0, budget: float = 1.0) -> None:
        self.rng = Rng(seed)
        self.budget = budget

    def choose(self, state: State, seat: int) -> Move:
        raise NotImplementedError

    def explain(self, state: State, seat: int, move: Move) -> str:
        """Why the move is a good one, in a sentence, for a hint."""
        return "It did best when the game was played on from here."


class RandomBot(Bot):
    def choose(self, state: State, seat: int) -> Move:
        if not (moves := state.moves(seat)):
            raise IllegalMove("It is not this seat's move.")
        return self.rng.choice(moves)

    def explain(self, state: State, seat: int, move: Move) -> str:
        return "It was picked at random."
