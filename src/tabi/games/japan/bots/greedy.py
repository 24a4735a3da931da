"""The bots that count the week as it stands."""

from tabi.bots import GameBot
from tabi.engine import Move
from tabi.games.japan.bots.count import Count
from tabi.games.japan.bots.outlook import Outlook
from tabi.games.japan.bots.rating import MoveRater
from tabi.games.japan.bots.reasons import in_general
from tabi.games.japan.bots.weights import EASY, GREEDY, Weights
from tabi.games.japan.figures import RESEARCH_CARDS
from tabi.games.japan.state import Position
from tabi.games.japan.trip.agent import AgentTrip
from tabi.games.japan.trip.solver import best_for_me
from tabi.games.japan.week import Cards


class Greedy(GameBot[Position]):
    weights: Weights = GREEDY
    looks_with: type[Outlook] = Count
    worlds = 2
    """Samples at the default budget, to judge the last draw and research. With none it does no research."""
    _outlook: Outlook | None = None

    def choose(self, state: Position, seat: int) -> Move:
        if state.players[seat].step == "trip":
            return best_for_me(state.journeys[seat])[0]
        return self.best(self.rate(state, seat))

    def best(self, ratings: dict[Move, float]) -> Move:
        """Ties go by lot. Taking the first would favour Tokyo, and skew what the lab says of the cities."""
        top = max(ratings.values())
        return self.rng.choice([move for move, rating in ratings.items() if rating == top])

    def rate(self, state: Position, seat: int) -> dict[Move, float]:
        """Each move of a planning decision, or of a tie for the agent's wild, in points."""
        moves = state.moves(seat)
        if state.players[seat].step == "agent":
            return {move: -_agent_total(state, move.args) for move in moves}
        rater = MoveRater(state, seat, self.outlook(state))
        drawing = moves[-1].kind == "draw" or (
            moves[-1].kind == "research" and (rater.to_play or rater.agent)
        )
        draws = self._draws(state, seat) if drawing and self.worlds else []
        return {move: rater.rate(move, draws) for move in moves if self.worlds or move.kind != "research"}

    def outlook(self, state: Position) -> Outlook:
        """Kept from move to move only for the sums that it has already done."""
        kept = self._outlook
        if kept is None or kept.cards is not state.game.cards or kept.conditions != state.conditions:
            kept = self._outlook = self.looks_with(state.game.cards, state.conditions, self.weights)
        return kept

    def samples(self, state: Position, seat: int) -> list[Position]:
        return [state.sample(seat, self.rng.seed()) for _ in range(max(1, round(self.worlds * self.budget)))]

    def _draws(self, state: Position, seat: int) -> list[list[Cards]]:
        draws = []
        for world in self.samples(state, seat):
            stocks = (deck[::-1] + list(pile) for deck, pile in zip(world.decks, world.piles, strict=True))
            draws.append([tuple(stock[:RESEARCH_CARDS]) for stock in stocks])
        return draws

    def explain(self, state: Position, seat: int, move: Move) -> str:
        return in_general(move)


def _agent_total(state: Position, picks: Cards) -> int:
    stops, difficulty = state.agent_trip().stops, state.game.options["difficulty"]
    trip = AgentTrip.at_its_worst(stops, difficulty, state.game.revision, state.agent_picks + picks)
    return trip.scorepad().total


class Easy(Greedy):
    """It misjudges each move widely, so that a beginner who reads the cards can beat it."""

    weights = EASY
    worlds = 0
    blur = 36

    def rate(self, state: Position, seat: int) -> dict[Move, float]:
        ratings = super().rate(state, seat)
        # A walk is rated at its best slot and a card at each of many, so equal blur would make it a rambler.
        return {
            move: rating + self.rng.below(10 * self.blur) / (20 if move.kind == "walk" else 10)
            for move, rating in ratings.items()
        }
