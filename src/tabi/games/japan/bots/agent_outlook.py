"""What the cards given to the travel agent will earn it."""

from tabi.games.japan.bots import odds
from tabi.games.japan.bots.outlook import icon_rates
from tabi.games.japan.cards import Card
from tabi.games.japan.figures import CARDS_A_DAY, DAYS, EXPERIENCE_TOP
from tabi.games.japan.tracks import experience_spaces
from tabi.games.japan.trip.agent import AgentTrip
from tabi.games.japan.trip.scoring import Stop

WEEK = CARDS_A_DAY * len(DAYS)
HAPPY = {"easy": 0.2, "normal": 0.2, "hard": 0.45}
STRESSED = 0.3


class AgentOutlook:
    def __init__(self, cards: tuple[Card, ...], given: list[int], difficulty: str, revision: int) -> None:
        self.cards, self.given, self.difficulty, self.revision = cards, tuple(given), difficulty, revision
        self.known: dict[tuple[int, ...], float] = {}

    def value(self, more: tuple[int, ...]) -> float:
        """The agent's expected total with these cards added, leaving out what is the same for any cards."""
        if more not in self.known:
            self.known[more] = self._value([self.cards[card] for card in self.given + more])
        return self.known[more]

    def _value(self, cards: list[Card]) -> float:
        stops = tuple(
            Stop(at // CARDS_A_DAY, card, card.city, False, at % CARDS_A_DAY == CARDS_A_DAY - 1)
            for at, card in enumerate(cards)
        )
        picks: list[int] = []
        while (trip := AgentTrip(stops, self.difficulty, self.revision, picks)).tied:
            picks.append(trip.tied[0])
        left = WEEK - len(cards)
        total = (
            sum(trip.days) + trip.train_points + odds.mood(left, HAPPY[self.difficulty], STRESSED)[trip.mood]
        )
        for space, rate in zip(experience_spaces(trip.counts), icon_rates(self.cards), strict=False):
            total += odds.experience(round(10 * left * rate))[min(space, EXPERIENCE_TOP)]
        return total
