"""The three bots. Each rates every move; they differ in what they believe and how far they look."""

from tabi.bots.base import Bot
from tabi.engine import Move, State
from tabi.games.japan.agent import AgentTrip
from tabi.games.japan.board import AGENT, TRIP
from tabi.games.japan.bots import reasons
from tabi.games.japan.bots.desk import Cards, Desk
from tabi.games.japan.bots.outlook import Outlook
from tabi.games.japan.bots.weights import EXPERT, GREEDY, Weights
from tabi.games.japan.figures import RESEARCH_CARDS
from tabi.games.japan.rules import Rules
from tabi.games.japan.solver import best_for_me, total_after


def japan(state: State) -> Rules:
    assert isinstance(state, Rules)
    return state


class Greedy(Bot):
    weights: Weights = GREEDY
    worlds = 0
    """Samples at the default budget, to judge the last draw and research. With none it does no research."""
    _outlook: Outlook | None = None

    def choose(self, state: State, seat: int) -> Move:
        table = japan(state)
        if table.steps[seat] == TRIP:
            return best_for_me(table.journeys[seat])[0]
        return self.best(self.rate(table, seat))

    def best(self, ratings: dict[Move, float]) -> Move:
        """Ties go by lot. Taking the first would favour Tokyo, and skew what the lab says of the cities."""
        top = max(ratings.values())
        return self.rng.choice([move for move, rating in ratings.items() if rating == top])

    def rate(self, state: Rules, seat: int) -> dict[Move, float]:
        """Each move of a planning decision, or of a tie for the agent's wild, in points."""
        moves = state.moves(seat)
        if state.steps[seat] == AGENT:
            return {move: -_agent_total(state, move.args) for move in moves}
        desk = Desk(state, seat, self.outlook(state))
        drawing = moves[-1].kind == "draw" or (moves[-1].kind == "research" and (desk.to_play or desk.rival))
        draws = self._draws(state, seat) if drawing and self.worlds else []
        return {move: desk.rate(move, draws) for move in moves if self.worlds or move.kind != "research"}

    def outlook(self, state: Rules) -> Outlook:
        """Kept from move to move only for the sums that it has already done."""
        kept = self._outlook
        if kept is None or kept.cards is not state.game.cards or kept.conditions != state.conditions:
            kept = self._outlook = Outlook(state.game.cards, state.conditions, self.weights)
        return kept

    def samples(self, state: Rules, seat: int) -> list[Rules]:
        return [state.sample(seat, self.rng.seed()) for _ in range(max(1, round(self.worlds * self.budget)))]

    def _draws(self, state: Rules, seat: int) -> list[list[Cards]]:
        draws = []
        for world in self.samples(state, seat):
            stocks = (deck[::-1] + list(pile) for deck, pile in zip(world.decks, world.piles, strict=True))
            draws.append([tuple(stock[:RESEARCH_CARDS]) for stock in stocks])
        return draws

    def explain(self, state: State, seat: int, move: Move) -> str:
        return reasons.explain(japan(state), seat, move)


def _agent_total(state: Rules, picks: Cards) -> int:
    stops, difficulty = state.agent_trip().stops, state.game.options["difficulty"]
    trip = AgentTrip(stops, difficulty, state.game.revision, state.agent_picks + picks)
    return min((_agent_total(state, (*picks, icon)) for icon in trip.tied), default=trip.scorepad().total)


class Easy(Greedy):
    """It misjudges each move widely, so that a beginner who reads the cards can beat it."""

    blur = 36

    def rate(self, state: Rules, seat: int) -> dict[Move, float]:
        ratings = super().rate(state, seat)
        # A walk is rated at its best slot and a card at each of many, so equal blur would make it a rambler.
        return {
            move: rating + self.rng.below(10 * self.blur) / (20 if move.kind == "walk" else 10)
            for move, rating in ratings.items()
        }


class Expert(Greedy):
    """It expects things of the cards to come, and tries research and the faces of walks on samples."""

    weights = EXPERT
    worlds = 8
    width = 24
    """Positions kept while it plays out the rest of a sampled trip."""

    def choose(self, state: State, seat: int) -> Move:
        table = japan(state)
        if table.steps[seat] == TRIP and table.journeys[seat].question == "face":
            return self.best(self.rate(table, seat))
        return super().choose(state, seat)

    def rate(self, state: Rules, seat: int) -> dict[Move, float]:
        if state.steps[seat] != TRIP:
            return super().rate(state, seat)
        trips = [world.journeys[seat] for world in self.samples(state, seat)]
        return {
            move: sum(total_after(trip, move, self.width) for trip in trips) / len(trips)
            for move in state.moves(seat)
        }
