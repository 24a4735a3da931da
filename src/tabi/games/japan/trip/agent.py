"""The travel agent of the solo game."""

from collections.abc import Sequence

from tabi.games.japan.cards import Card
from tabi.games.japan.figures import AGENT_HEAD_START, EXPERIENCES, LUXURY, WILD
from tabi.games.japan.tracks import CENTRE, ONE, experience_spaces, off_card_gains
from tabi.games.japan.trip.journey import follow_on
from tabi.games.japan.trip.scoring import Stop, Traveller


class AgentTrip(Traveller):
    """The agent's whole trip, or as much as `picks`, the player's answers to ties, can settle.

    `tied` then holds the experiences that the player must choose between.
    """

    __slots__ = ("picks", "tied")

    def __init__(
        self,
        stops: tuple[Stop, ...],
        difficulty: str,
        revision: int,
        picks: Sequence[int] = (),
        tell: bool = False,
    ) -> None:
        super().__init__(stops, revision, CENTRE, 0, tell)
        self.counts = AGENT_HEAD_START * sum(off_card_gains(revision)[: len(EXPERIENCES)])
        self.cities = follow_on(self.cities)
        self.picks = list(picks)
        self.tied: list[int] = []
        for self.at, stop in enumerate(stops):
            if difficulty == "hard" and self.at and self.cities[self.at] != self.cities[self.at - 1]:
                self.ride(LUXURY)
            self.visit(stop, stop.card)
            if stop.last:
                highlight = stop.card.highlight
                counts = self.counts_for(highlight)
                met = difficulty != "easy" or highlight.is_met(counts)
                self.score_highlight(stop.day, stop.card, met, counts)
                if met and highlight.grants:
                    self._receive(stop.card)
                if self.tied:
                    return

    @classmethod
    def at_its_worst(
        cls,
        stops: tuple[Stop, ...],
        difficulty: str,
        revision: int,
        picks: Sequence[int] = (),
        tell: bool = False,
    ) -> "AgentTrip":
        """The player breaks the remaining ties, and so breaks them against it."""
        trip = cls(stops, difficulty, revision, picks, tell)
        ways = (cls.at_its_worst(stops, difficulty, revision, (*picks, icon), tell) for icon in trip.tied)
        return min(ways, key=lambda way: way.scorepad().total, default=trip)

    def spaces_moved(self) -> int:
        return super().spaces_moved() - AGENT_HEAD_START * len(EXPERIENCES)

    def _receive(self, card: Card) -> None:
        highlight = card.highlight
        self.mood = highlight.moods[self.mood]
        for gift in highlight.grants:
            if gift != WILD:
                self.counts += ONE[gift]
                continue
            spaces = experience_spaces(self.counts)
            ahead = [icon for icon, space in enumerate(spaces) if space == max(spaces)]
            if len(ahead) > 1 and not self.picks:
                self.tied = ahead
                return
            icon = self.picks.pop(0) if len(ahead) > 1 else ahead[0]
            self.spend_wild(icon)
        self.note_gifts(card)
