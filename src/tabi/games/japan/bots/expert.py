"""The bot that expects things of the cards to come, and tries research and the faces of walks on samples."""

from tabi.engine import Move
from tabi.games.japan.bots.greedy import Greedy
from tabi.games.japan.bots.outlook import Outlook
from tabi.games.japan.bots.weights import EXPERT
from tabi.games.japan.state import Position
from tabi.games.japan.trip.solver import total_after


class Expert(Greedy):
    weights = EXPERT
    looks_with = Outlook
    worlds = 8
    width = 24
    """Positions kept while it plays out the rest of a sampled trip."""

    def choose(self, state: Position, seat: int) -> Move:
        if state.asked(seat) == "face":
            return self.best(self.rate(state, seat))
        return super().choose(state, seat)

    def rate(self, state: Position, seat: int) -> dict[Move, float]:
        if state.players[seat].step != "trip":
            return super().rate(state, seat)
        trips = [world.journeys[seat] for world in self.samples(state, seat)]
        return {
            move: sum(total_after(trip, move, self.width) for trip in trips) / len(trips)
            for move in state.moves(seat)
        }
