"""The bots that do not search."""

from tabi.bots import GameBot
from tabi.engine import Move
from tabi.games.lockdown.bots import instinct
from tabi.games.lockdown.bots.reasons import reason
from tabi.games.lockdown.state import Position


class Greedy(GameBot[Position]):
    """Takes the good for itself, hands the bad to the leader, and pools when ahead or afraid."""

    def choose(self, state: Position, seat: int) -> Move:
        return instinct.choose(state, seat)

    def explain(self, state: Position, seat: int, move: Move) -> str:
        return reason(state, seat, move)


class Easy(Greedy):
    """Acts on a whim two times in three."""

    def choose(self, state: Position, seat: int) -> Move:
        return self.rng.choice(state.moves(seat)) if self.rng.below(3) else super().choose(state, seat)
