"""The bots that do not search."""

from typing import cast

from tabi.bots.base import Bot
from tabi.bots.lockdown import instinct
from tabi.bots.lockdown.reasons import reason
from tabi.engine import Move, State
from tabi.games.lockdown.game import LockdownState


class Greedy(Bot):
    """Takes the good for itself, hands the bad to the leader, and pools when ahead or afraid."""

    def imagine(self, state: State, seat: int) -> LockdownState:
        return cast(LockdownState, state.sample(seat, self.rng.seed()))

    def choose(self, state: State, seat: int) -> Move:
        return instinct.choose(self.imagine(state, seat), seat)

    def explain(self, state: State, seat: int, move: Move) -> str:
        return reason(self.imagine(state, seat), seat, move)


class Easy(Greedy):
    """Acts on a whim two times in three."""

    def choose(self, state: State, seat: int) -> Move:
        return self.rng.choice(state.moves(seat)) if self.rng.below(3) else super().choose(state, seat)
