"""A bot of the game's own, and a coach that judges as it does. The other levels are Tabi's general bots."""

from collections.abc import Sequence

from tabi.bots import Coaching, GameBot, Judge
from tabi.engine import Move
from tabi.words import msg
from tabi_ferry.state import Quay


def worth(state: Quay, seat: int) -> dict[Move, float]:
    """What each bag can expect to score now, less what it would score on an ordinary crossing."""
    return {
        move: state.chance_aboard(seat, move.args[0]) * move.args[0] - move.args[0] / 2
        for move in state.moves(seat)
    }


class Greedy(GameBot[Quay]):
    def choose(self, state: Quay, seat: int) -> Move:
        values = worth(state, seat)
        return max(values, key=values.__getitem__)

    def explain(self, state: Quay, seat: int, move: Move) -> str:
        return msg("For its weight, that bag has the best chance of a place.")


class GreedyJudge(Greedy, Judge[Quay]):
    unit = "points"
    worth_a_word = 0.5

    def weigh(self, state: Quay, seat: int, moves: Sequence[Move]) -> dict[Move, float]:
        """The final score to expect, if the later crossings are ordinary ones."""
        ordinary, values = state.scores[seat] + sum(state.bags[seat]) / 2, worth(state, seat)
        return {move: ordinary + values[move] for move in moves}

    def moment(self, state: Quay) -> str:
        return msg("Crossing {n}", n=state.crossings + 1)


coach = Coaching(GreedyJudge)
