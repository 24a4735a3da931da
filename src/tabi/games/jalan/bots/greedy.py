"""The bots that do not search."""

from typing import cast

from tabi.bots.base import Bot
from tabi.engine import Move, State
from tabi.games.jalan.bots import instinct
from tabi.games.jalan.bots.reasons import reason
from tabi.games.jalan.game import JalanState


class Greedy(Bot):
    """Backs whatever suits it more than its rivals, and plays a card when that pays at once."""

    def imagine(self, state: State, seat: int) -> JalanState:
        return cast(JalanState, state.sample(seat, self.rng.seed()))

    def choose(self, state: State, seat: int) -> Move:
        world = self.imagine(state, seat)
        return instinct.choose(world, seat, world.moves(seat))

    def explain(self, state: State, seat: int, move: Move) -> str:
        return reason(self.imagine(state, seat), seat, move)


class Easy(Greedy):
    """Acts on a whim two times in three."""

    def choose(self, state: State, seat: int) -> Move:
        return self.rng.choice(state.moves(seat)) if self.rng.below(3) else super().choose(state, seat)
