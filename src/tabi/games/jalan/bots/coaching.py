"""The coach is the expert, and counts in chances of winning."""

from collections.abc import Sequence

from tabi.bots import Coaching, Judge
from tabi.engine import Move
from tabi.games.jalan.bots.expert import Expert
from tabi.games.jalan.state import Position
from tabi.words import msg


class ExpertJudge(Expert, Judge[Position]):
    worth_a_word = 5.0
    weighing = 8_000
    """Imagined moves for each decision that is weighed, at budget 1."""

    def weigh(self, state: Position, seat: int, moves: Sequence[Move]) -> dict[Move, float]:
        wins, count, work_left = dict.fromkeys(moves, 0.0), 0, self.weighing * self.budget
        for world in self.worlds(state, seat):
            work_left -= self._try_each(world, seat, moves, wins)
            count += 1
            if work_left <= 0 or count >= self.most_worlds * self.budget:
                break
        return {move: 100 * won / count for move, won in wins.items()}

    def moment(self, state: Position) -> str:
        return msg("Round {n}", n=state.round)


coach = Coaching(ExpertJudge)
