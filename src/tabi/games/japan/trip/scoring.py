"""What each thing on a trip does to the tracks and the scorepad. Players, agent and scorer all use it."""

from collections.abc import Sequence
from typing import NamedTuple

from tabi.games.japan.cards import Card, Highlight
from tabi.games.japan.figures import CALM, CITY_DAY, DAYS, LUXURY, RESEARCH_POINTS, TRAIN, TRAIN_POINTS, WALK
from tabi.games.japan.tracks import (
    MOOD_POINTS,
    ONE,
    STEP_RIGHT,
    TODAY_SHIFT,
    Counts,
    Mood,
    experience_points,
    experience_spaces,
    off_card_gains,
)
from tabi.games.japan.trip import events as e


class Stop(NamedTuple):
    """One card of an itinerary."""

    day: int
    card: Card
    """For a walk, the card underneath, or `FACE_DOWN` if that is unknown."""
    city: int
    walk: bool
    last: bool
    """Whether it is the highlight of its day."""


def printed(stop: Stop, face: Card) -> Counts:
    """What one card adds to the fields of `today`."""
    return face.gain + ONE[WALK] * stop.walk << TODAY_SHIFT


class Scorepad(NamedTuple):
    days: tuple[int, ...]
    mood: int
    experience: int
    trains: int
    research: int

    @property
    def rows(self) -> tuple[int, ...]:
        return (*self.days, self.mood, self.experience, self.trains, self.research)

    @property
    def total(self) -> int:
        return sum(self.rows)


class Traveller:
    __slots__ = (
        "at",
        "cities",
        "counts",
        "days",
        "events",
        "mood",
        "research",
        "revision",
        "stops",
        "train_points",
    )

    def __init__(self, stops: tuple[Stop, ...], revision: int, mood: Mood, research: int, tell: bool) -> None:
        self.stops = stops
        self.revision = revision
        self.cities = [stop.city for stop in stops]
        self.at = 0
        self.counts = 0
        self.mood = mood
        self.research = research
        self.days = [0] * len(DAYS)
        self.train_points = 0
        self.events: list[e.Happening] | None = [] if tell else None

    def gain_off_card(self, icon: int) -> None:
        self.counts += off_card_gains(self.revision)[icon]

    def spend_wild(self, icon: int) -> None:
        self.gain_off_card(icon)
        if self.events is not None:
            self.events.append(e.WildSpent(self.at, 0, self.counts, self.mood, icon))

    def ride(self, train: int) -> None:
        self.counts += ONE[TRAIN]
        self.train_points += TRAIN_POINTS[train]
        if train == LUXURY:
            self.gain_off_card(CALM)
            self.mood = STEP_RIGHT[self.mood]
        if self.events is not None:
            self.events.append(e.TrainRidden(self.at, TRAIN_POINTS[train], self.counts, self.mood, train))

    def visit(self, stop: Stop, face: Card) -> None:
        self.counts += face.gain
        self.mood = face.moods[self.mood]
        self.days[stop.day] += face.points
        if stop.last:
            self._count_city_day(stop.day)
        if self.events is not None:
            self.events.append(e.CardVisited(self.at, face.points, self.counts, self.mood, face))

    def _count_city_day(self, day: int) -> None:
        city, at = self.cities[self.at], self.at - 1
        while at >= 0 and self.stops[at].day == day:
            if self.cities[at] != city:
                return
            at -= 1
        self.counts += ONE[CITY_DAY + city]

    def faces(self) -> list[Card]:
        """The side that shows of each card visited so far."""
        return [stop.card for stop in self.stops[: self.at + 1]]

    def printed_today(self) -> Counts:
        """In the fields of `today`. Few highlights ask, so it is not kept up as the other counts are."""
        day = self.stops[self.at].day
        visited = zip(self.stops, self.faces(), strict=False)
        return sum([printed(stop, face) for stop, face in visited if stop.day == day])

    def counts_for(self, highlight: Highlight) -> Counts:
        return self.counts + self.printed_today() if highlight.looks_at_today else self.counts

    def claim_highlight(self, day: int, face: Card) -> bool:
        """Score it as a player does, with the icons that it grants, and say whether it was met."""
        highlight = face.highlight
        counts = self.counts_for(highlight)
        met = highlight.is_met(counts)
        self.score_highlight(day, face, met, counts)
        if met and highlight.grants:
            self.counts += highlight.gain
            self.mood = highlight.moods[self.mood]
            self.note_gifts(face)
        return met

    def score_highlight(self, day: int, face: Card, met: bool, counts: Counts) -> None:
        """Points are counted first, so a highlight's own grants do not add to them."""
        points = face.highlight.worth(counts) if met else 0
        self.days[day] += points
        if self.events is not None:
            self.events.append(e.HighlightReached(self.at, points, counts, self.mood, face, met))

    def note_gifts(self, face: Card) -> None:
        if self.events is not None:
            self.events.append(e.GiftsReceived(self.at, 0, self.counts, self.mood, face))

    def scorepad(self) -> Scorepad:
        experience = sum(map(experience_points, experience_spaces(self.counts)))
        return Scorepad(
            tuple(self.days),
            MOOD_POINTS[self.mood],
            experience,
            self.train_points,
            self.research * RESEARCH_POINTS,
        )

    def spaces_moved(self) -> int:
        """By all five experience tokens together, which breaks a tie for those who insist."""
        return sum(experience_spaces(self.counts))


def highest(scores: Sequence[int]) -> list[int]:
    """Who has the most points, before any tie is broken."""
    most = max(scores)
    return [at for at, score in enumerate(scores) if score == most]
