"""The trip of `journey.projection`, a day at a time, so that a day can be tried in several ways."""

from typing import NamedTuple

from tabi.games.japan.cards import Highlight
from tabi.games.japan.figures import EITHER, LUXURY, REGULAR, STARTING, WALK
from tabi.games.japan.tracks import ONE, Counts, mood_from_bonuses
from tabi.games.japan.trip.journey import NO_TRAIN, Tokens
from tabi.games.japan.trip.scoring import Stop, Traveller

Stops = tuple[Stop, ...]


class Reached(NamedTuple):
    highlight: Highlight
    counts: Counts
    met: bool
    points: int


class PlainTrip(Traveller):
    """Its `stops` and `trains` are those of one day. Walks have no card underneath."""

    __slots__ = ("city", "luxury", "starter", "trains")

    def __init__(self, first_city: int, tokens: Tokens, revision: int) -> None:
        super().__init__((), revision, mood_from_bonuses(tokens.mood_bonuses), tokens.research, tell=False)
        self.city, self.luxury, self.starter = first_city, tokens.luxury_trains, True

    def copy(self) -> "PlainTrip":
        twin = PlainTrip.__new__(PlainTrip)
        twin.counts, twin.mood, twin.days, twin.events = self.counts, self.mood, self.days[:], None
        twin.train_points, twin.research, twin.revision = self.train_points, self.research, self.revision
        twin.city, twin.luxury, twin.starter = self.city, self.luxury, self.starter
        return twin

    def spend_day(self, stops: Stops) -> Reached | None:
        self.stops, self.cities, self.trains = stops, [], [NO_TRAIN] * len(stops)
        if not stops:
            return None
        for self.at, stop in enumerate(stops):
            if stop.city not in (self.city, EITHER):
                self.city = stop.city
                self.trains[self.at] = train = self._next_train()
                self.ride(train)
            self.cities.append(self.city)
            if stop.walk:
                self.counts += ONE[WALK]
            self.visit(stop, stop.card)
        day, face = stop.day, stop.card
        counts, before = self.counts_for(face.highlight), self.days[day]
        met = self.claim_highlight(day, face)
        return tuple.__new__(Reached, (face.highlight, counts, met, self.days[day] - before))

    def _next_train(self) -> int:
        if self.luxury:
            self.luxury -= 1
            return LUXURY
        train, self.starter = STARTING if self.starter else REGULAR, False
        return train
