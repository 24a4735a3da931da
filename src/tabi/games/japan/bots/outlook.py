"""What an unfinished week can be expected to score. It is told a walk's city, and never its card."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from tabi.games.japan.bots import odds, parts
from tabi.games.japan.bots.by_deck import once_a_deck
from tabi.games.japan.bots.parts import Parts
from tabi.games.japan.bots.prospect import prospect
from tabi.games.japan.bots.weights import Weights
from tabi.games.japan.cards import FACE_DOWN, Card, Highlight
from tabi.games.japan.figures import (
    CALM,
    CARDS_A_DAY,
    CITY_DAY,
    COUNTED,
    DAYS,
    EITHER,
    EXPERIENCE_TOP,
    EXPERIENCES,
    ICONS,
    MATCHING,
    TRAIN,
    WALK,
)
from tabi.games.japan.tracks import (
    ONE,
    STEP_RIGHT,
    TODAY_SHIFT,
    Counts,
    experience_spaces,
    mood_after,
    mood_from_bonuses,
)
from tabi.games.japan.trip.journey import Tokens
from tabi.games.japan.week import Entry, Week, inserted

TRACKS = len(EXPERIENCES)
WALKS_A_SLOT = 0.1
GIFT = (*[1.2] * TRACKS, -1.5, -1.5, 1.7, 1.7, 0, 0, 0, 0, 2.5)
"""Roughly what each thing that a highlight grants is worth."""
_UNKNOWN_CARDS = attrgetter("room", "walks")


class Day(NamedTuple):
    points: float
    gain: Counts
    moods: tuple[int, ...]
    first: int
    last: int
    crossings: int
    room: int
    walks: int
    matches: tuple[int, ...]
    highlight: Highlight | None


class Future(NamedTuple):
    """What the empty slots and hidden walks of one shape of week will bring."""

    expected: list[list[float]]
    """For each day, how many of each thing by its end."""
    experience: list[tuple[float, ...]]
    mood: tuple[float, ...]
    points: float
    wilds: float
    room: int


@once_a_deck
def icon_rates(cards: tuple[Card, ...]) -> list[float]:
    return [sum(card.icons.count(icon) for card in cards) / len(cards) for icon in range(len(ICONS))]


class Outlook:
    def __init__(self, cards: tuple[Card, ...], conditions: Sequence[int], weights: Weights) -> None:
        self.cards, self.conditions, self.weights = cards, conditions, weights
        self.rates = icon_rates(cards)
        self.slot = sum(card.points for card in cards) / len(cards)
        self.days: dict[tuple[Entry, ...], Day] = {}
        self.futures: dict[tuple[tuple[int, int], ...], Future] = {}
        self.values: dict[tuple[Week, int, int, int], float] = {}
        self.bonus = [0.0, weights.one_match, weights.two_matches, weights.three_matches]
        self.bonuses = [self._bonuses(chance) for chance in (weights.match, weights.happy_match)]

    def _bonuses(self, chance: float) -> list[list[float]]:
        """What a day's bonus will be worth, by the room left in it and its matches so far."""
        table = [self.bonus]
        for _ in range(CARDS_A_DAY):
            table.append([v + chance * (table[-1][min(m + 1, 3)] - v) for m, v in enumerate(table[-1])])
        return table

    def day(self, entries: tuple[Entry, ...]) -> Day:
        if known := self.days.get(entries):
            return known
        cards = [self.cards[entry] if isinstance(entry, int) else FACE_DOWN for entry in entries]
        cities = [self.cards[entry].city if isinstance(entry, int) else entry.back for entry in entries]
        cities = [city for city in cities if city != EITHER] or [EITHER]
        walks = cards.count(FACE_DOWN)
        day = self.days[entries] = Day(
            sum([card.points for card in cards]) + walks * self.weights.walk,
            sum([card.gain for card in cards]) + walks * ONE[WALK],
            mood_after(sum([card.icons for card in cards], ())),
            cities[0],
            cities[-1],
            sum([cities[at] != cities[at - 1] for at in range(1, len(cities))]),
            max(0, CARDS_A_DAY - len(cards)),
            walks,
            tuple(map(sum, zip(*[card.matches for card in cards], (0,) * len(DAYS), strict=True))),
            cards[-1].highlight if cards else None,
        )
        return day

    def _future(self, days: list[Day]) -> Future:
        w, so_far, expected = self.weights, [0.0] * len(COUNTED), []
        for day, condition in zip(days, self.conditions, strict=True):
            unknown = day.room * w.icons + day.walks * w.walk_icons
            so_far[: len(ICONS)] = [have + unknown * rate for have, rate in zip(so_far, self.rates)]  # noqa: B905
            for icon in MATCHING[condition]:
                so_far[icon] += day.room * w.condition / len(MATCHING[condition])
            so_far[WALK] += day.room * w.icons * WALKS_A_SLOT
            so_far[TRAIN] += day.room * w.crossings * 2
            expected.append(so_far[:])
        room, walks = sum([day.room for day in days]), sum([day.walks for day in days])
        return Future(
            expected,
            [odds.experience(round(10 * steps)) for steps in so_far[:TRACKS]],
            odds.mood(room + round(w.walk_mood * walks), w.happy, w.stressed),
            room * self.slot + walks * walks * w.walk_crowd / 10,
            sum([day.room > 0 for day in days]) * w.wilds_a_day,
            room,
        )

    def value(self, week: Week, tokens: Tokens) -> float:
        """Leaves out the research tokens, which `research` prices."""
        key = week, tokens.luxury_trains, tokens.wilds, tokens.mood_bonuses
        if (known := self.values.get(key)) is None:
            known = self.values[key] = sum(self.parts(*key))
        return known

    def value_with(self, week: Week, tokens: Tokens, entry: Entry, day: int, place: int) -> float:
        return self.value(inserted(week, day, place, entry), tokens)

    def parts(self, week: Week, luxury: int, wilds: int, bonuses: int) -> Parts:
        w = self.weights
        days = [self.days.get(entries) or self.day(entries) for entries in week]
        shape = tuple(map(_UNKNOWN_CARDS, days))
        future = self.futures.get(shape) or self.futures.setdefault(shape, self._future(days))
        found = [0.0] * parts.SIZE
        found[parts.CARDS], found[parts.TOKENS] = future.points, wilds * w.wild
        counts, mood, spare_wilds = 0, mood_from_bonuses(bonuses), wilds + future.wilds
        city, crossings, one_city = EITHER, 0, [0, 0, 0]
        for number, (points, gain, moods, first, last, within, room, _, matches, highlight) in enumerate(
            days
        ):
            rides = within + (first != city and first != EITHER != city)
            if rides:
                comfortable = min(rides, luxury)
                counts += rides * ONE[TRAIN] + comfortable * ONE[CALM]
                for _ in range(comfortable):
                    mood = STEP_RIGHT[mood]
                luxury -= comfortable
                crossings += rides - comfortable
                found[parts.TRAINS] += 2 * comfortable
            elif first != EITHER:
                one_city[first] += room
            city = city if last == EITHER else last
            counts += gain + (ONE[CITY_DAY + city] if highlight and not within and city != EITHER else 0)
            mood = moods[mood]
            found[parts.CARDS] += points
            worth, fresh = 0.0, w.highlight + number * w.highlight_a_day
            if highlight is FACE_DOWN.highlight:
                worth = highlight.points + w.walk_highlight + number * w.walk_highlight_a_day
            elif highlight:
                seen = counts + (gain << TODAY_SHIFT) if highlight.looks_at_today else counts
                chance, worth, used = prospect(highlight, seen, future.expected, number, spare_wilds, w)
                spare_wilds -= used
                if highlight.grants:
                    # A likely gift is put on the tracks, and the doubt about it is priced separately.
                    gift = 0.0
                    for thing in highlight.grants:
                        gift += GIFT[thing]
                    worth += chance * gift
                    if chance > 0.5:
                        counts, mood = counts + highlight.gain, highlight.moods[mood]
                        found[parts.HIGHLIGHTS + number] += highlight.wilds * w.wild - gift
            if room:
                condition = self.conditions[number]
                found[parts.BONUSES] += self.bonuses[condition >= TRACKS][room][min(matches[condition], 3)]
                fresh *= (w.highlight_one_slot, w.highlight_two_slots, 1.0)[room - 1]
                close = max(0.0, 1 - abs(worth - fresh) / 8) if highlight else 0.0
                worth = max(worth, fresh) + w.highlight_choice * close * close
            found[parts.HIGHLIGHTS + number] += worth
        focus = w.focus * future.room / 100
        for track, (spaces, table) in enumerate(zip(experience_spaces(counts), future.experience)):  # noqa: B905
            space = spaces if spaces < EXPERIENCE_TOP else EXPERIENCE_TOP
            found[parts.TRACKS + track] = table[space] + focus * space * space
        found[parts.MOOD] = future.mood[mood] + w.mood_step * odds.MOOD_PLACE[mood] * bool(future.room)
        found[parts.TRAINS] -= w.cramped * max(0.0, max(one_city) - future.room / 2)
        found[parts.TRAINS] += self._trains(crossings, luxury, future.room)
        return found

    def research(self, tokens: int, room: int) -> float:
        return tokens + self.weights.research * min(tokens, room * self.weights.research_a_slot)

    def _trains(self, plain: int, luxury: int, room: int) -> float:
        """The crossings that no luxury train covers, now and to come. The starting train takes one."""
        w = self.weights
        coming = room * w.crossings
        comfortable = min(luxury, coming)
        paid = max(0.0, plain + coming - comfortable - 1)
        spare = w.spare_luxury * (luxury - comfortable) * min(1.0, room / 4)
        return (2 + GIFT[CALM]) * comfortable + spare - paid * (w.crossing if room else 2)
