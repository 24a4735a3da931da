"""What a week would score if planning ended now. It is `Outlook` with no foresight, and far quicker."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tabi.games.japan.bots.outlook import Outlook
from tabi.games.japan.bots.prospect import prospect
from tabi.games.japan.bots.weights import Weights
from tabi.games.japan.cards import FACE_DOWN, Card, Highlight
from tabi.games.japan.figures import (
    BACKS,
    BEST_BONUS_MATCHES,
    CALM,
    CARDS_A_DAY,
    CITY_DAY,
    COUNTED,
    DAYS,
    EITHER,
    TRAIN,
    WALK,
)
from tabi.games.japan.tracks import (
    EXPERIENCE_FIELDS,
    FIELD,
    MOOD_POINTS,
    ONE,
    STEP_RIGHT,
    TODAY_SHIFT,
    Counts,
    Mood,
    experience_points,
    experience_spaces,
    mood_from_bonuses,
    pack,
)
from tabi.games.japan.trip.journey import Tokens
from tabi.games.japan.week import Day, Entry, Week

Morning = tuple[float, Counts, Mood, int, int, int, float]
"""Points, counts, mood, city, luxury trains left, other crossings, and wilds left, as a day begins."""
_NOTHING_TO_COME = [[0.0] * len(COUNTED)]


class _Summary(NamedTuple):
    """One day, apart from what the days before it decide."""

    points: float
    gain: Counts
    moods: list[tuple[Mood, ...]]
    first: int
    last: int
    crossings: int
    has_room: bool
    highlight: Highlight
    looks_at: int
    outcomes: dict[tuple[Counts, float], tuple[float, float, float]]


@lru_cache(maxsize=1 << 15)
def _experience(counts: Counts) -> int:
    return sum(map(experience_points, experience_spaces(counts)))


class Count(Outlook):
    def __init__(self, cards: tuple[Card, ...], conditions: Sequence[int], weights: Weights) -> None:
        super().__init__(cards, conditions, weights)
        self.summaries: list[dict[Day, _Summary]] = [{} for _ in DAYS]
        self.highlights: dict[
            Highlight, tuple[int, dict[tuple[Counts, float], tuple[float, float, float]]]
        ] = {}
        self.week: Week = ()
        self.tokens = Tokens()

    def value(self, week: Week, tokens: Tokens) -> float:
        self._look_at(week, tokens)
        return self._total(self.mornings[-1], self.room)

    def value_with(self, week: Week, tokens: Tokens, entry: Entry, day: int, place: int) -> float:
        if week is not self.week or tokens is not self.tokens:
            self._look_at(week, tokens)
        held = week[day]
        entries = (*held[:place], entry, *held[place:])
        summary = self.summaries[day].get(entries) or self._summary(day, entries)
        end = self._travel(self.mornings[day], (summary, *self.later[day]))
        return self._total(end, self.room - (len(held) < CARDS_A_DAY))

    def _look_at(self, week: Week, tokens: Tokens) -> None:
        """A card changes only its own day and those after it, so the start of each day is kept."""
        self.week, self.tokens = week, tokens
        self.room = sum([max(0, CARDS_A_DAY - len(entries)) for entries in week])
        days = [
            [self.summaries[day].get(entries) or self._summary(day, entries)] if entries else []
            for day, entries in enumerate(week)
        ]
        self.later = [[each for rest in days[day + 1 :] for each in rest] for day in range(len(days))]
        wilds, mood = tokens.wilds, mood_from_bonuses(tokens.mood_bonuses)
        self.mornings: list[Morning] = [
            (wilds * self.weights.wild, 0, mood, EITHER, tokens.luxury_trains, 0, wilds)
        ]
        for summaries in days:
            self.mornings.append(self._travel(self.mornings[-1], summaries))

    def _summary(self, day: int, entries: Day) -> _Summary:
        points, gain, moods, matches, crossings = 0.0, 0, [], 0, 0
        condition, first, last, card = self.conditions[day], EITHER, EITHER, FACE_DOWN
        for entry in entries:
            if isinstance(entry, int):
                card = self.cards[entry]
                city = card.city
            else:
                card, city = FACE_DOWN, entry.back
                points, gain = points + self.weights.walk, gain + ONE[WALK]
            points, gain, matches = points + card.points, gain + card.gain, matches + card.matches[condition]
            moods.append(card.moods)
            if city != EITHER:
                first, crossings = (
                    city if first == EITHER else first,
                    crossings + (last in BACKS and last != city),
                )
                last = city
        if has_room := len(entries) < CARDS_A_DAY:
            points += self.bonus[min(matches, BEST_BONUS_MATCHES)]
        highlight = card.highlight
        if (known := self.highlights.get(highlight)) is None:
            known = self.highlights[highlight] = FIELD * pack(highlight.things()), {}
        fields = points, gain, moods, first, last, crossings, has_room, highlight, *known
        summary = self.summaries[day][entries] = tuple.__new__(_Summary, fields)
        return summary

    def _travel(self, morning: Morning, days: Sequence[_Summary]) -> Morning:
        total, counts, mood, city, luxury, crossings, wilds = morning
        for points, gain, moods, first, last, within, has_room, highlight, looks_at, outcomes in days:
            if rides := within + (first != city and first != EITHER != city):
                counts, crossings = counts + rides * ONE[TRAIN], crossings + rides
                while luxury and rides:
                    total, counts, mood = total + 2, counts + ONE[CALM], STEP_RIGHT[mood]
                    luxury, rides, crossings = luxury - 1, rides - 1, crossings - 1
            if last != EITHER:
                city = last
            counts += gain if within or city == EITHER else gain + ONE[CITY_DAY + city]
            for after in moods:
                mood = after[mood]
            key = (counts + (gain << TODAY_SHIFT) if highlight.looks_at_today else counts) & looks_at, wilds
            if (outcome := outcomes.get(key)) is None:
                outcome = outcomes[key] = prospect(
                    highlight, key[0], _NOTHING_TO_COME, 0, wilds, self.weights
                )
            met, worth, used = outcome
            if met and highlight.grants:
                counts, mood = counts + highlight.gain, highlight.moods[mood]
                worth += highlight.wilds * self.weights.wild
            # While a day has room, a highlight that costs points can still be covered.
            total, wilds = total + points + (0 if has_room and worth < 0 else worth), wilds - used
        return total, counts, mood, city, luxury, crossings, wilds

    def _total(self, end: Morning, room: int) -> float:
        total, counts, mood, _, luxury, crossings, _ = end
        if luxury:
            total += self.weights.spare_luxury * luxury * min(1.0, room / 4)
        if crossings > 1:
            total -= 2 * (crossings - 1)
        return total + room * self.slot + _experience(counts & EXPERIENCE_FIELDS) + MOOD_POINTS[mood]
