"""The bots that do not search."""

from tabi.bots import GameBot
from tabi.engine import Move
from tabi.games.jalan.bots import instinct
from tabi.games.jalan.bots.reasons import reason
from tabi.games.jalan.state import Position


class Greedy(GameBot[Position]):
    """Backs whatever suits it more than its rivals, and plays a card when that pays at once."""

    def choose(self, state: Position, seat: int) -> Move:
        return instinct.choose(state, seat, state.moves(seat))

    def explain(self, state: Position, seat: int, move: Move) -> str:
        return reason(state, seat, move)


class Easy(Greedy):
    """Acts on a whim two times in three."""

    def choose(self, state: Position, seat: int) -> Move:
        return self.rng.choice(state.moves(seat)) if self.rng.below(3) else super().choose(state, seat)
