"""The coach is the expert, and counts in points of the final score."""

from collections.abc import Sequence

from tabi.bots import Coaching, Judge
from tabi.engine import Move
from tabi.games.japan.bots.expert import Expert
from tabi.games.japan.state import Position
from tabi.words import msg


class ExpertJudge(Expert, Judge[Position]):
    unit = "points"
    worth_a_word = 0.5

    def weigh(self, state: Position, seat: int, moves: Sequence[Move]) -> dict[Move, float]:
        ratings = self.rate(state, seat)
        return {move: ratings[move] for move in moves}

    def prospects(self, state: Position, seat: int, ratings: dict[Move, float]) -> float:
        player = state.players[seat]
        if player.step == "trip":
            return max(ratings.values())
        if player.step == "agent":
            return state.journeys[seat].scorepad().total
        return self.outlook(state).value(player.week, player.tokens) + player.tokens.research

    def moment(self, state: Position) -> str:
        return msg("Round {n}", n=state.round + 1) if state.phase == "planning" else msg("On the trip")


coach = Coaching(ExpertJudge)
