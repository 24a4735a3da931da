"""The coach is the expert, and counts in chances of winning."""

from collections.abc import Sequence

from tabi.bots import Coaching, Judge
from tabi.engine import Move
from tabi.games.lockdown.bots.expert import Expert
from tabi.games.lockdown.state import Position
from tabi.words import msg


class ExpertJudge(Expert, Judge[Position]):
    worth_a_word = 2.0

    def weigh(self, state: Position, seat: int, moves: Sequence[Move]) -> dict[Move, float]:
        chances, worlds = self.try_out(state, seat, moves)
        return {move: 100 * total / worlds for move, total in chances.items()}

    def moment(self, state: Position) -> str:
        return msg("Turn {n}", n=state.turns)


coach = Coaching(ExpertJudge)
