"""The choices that give a trip its highest total, found exactly.

It goes through the week stop by stop, keeping the best score for each position of the tracks. Standings
stay few because what no later highlight looks at is forgotten, and a wild waits until it changes something.
"""

from collections.abc import Mapping
from heapq import nlargest
from typing import Any

from tabi.engine import Move
from tabi.errors import TabiError
from tabi.games.japan.cards import FACE_DOWN, Card, Highlight
from tabi.games.japan.figures import (
    BACKS,
    CALM,
    CITY_DAY,
    EITHER,
    LUXURY,
    REGULAR,
    STARTING,
    TRAIN,
    TRAIN_POINTS,
    WALK,
)
from tabi.games.japan.moves import CITY_MOVES, FACE_MOVES, KEEP_WILDS, TRAIN_MOVES, WILD_MOVES
from tabi.games.japan.tracks import (
    EXPERIENCE_FIELDS,
    FIELD,
    MOOD_POINTS,
    ONE,
    STEP_RIGHT,
    TODAY_SHIFT,
    off_card_gains,
    pack,
)
from tabi.games.japan.trip import wilds as spending
from tabi.games.japan.trip.journey import NO_TRAIN, Journey
from tabi.games.japan.trip.scoring import printed
from tabi.words import msg

Travel = tuple[int, bool, int, bool]
"""The city, whether the day has kept to it, luxury trains left, and whether the starting train is left."""
Standing = tuple[int, int, int, Travel]
"""Counts, mood, wilds and travel."""
Layer = dict[Standing, tuple[int, Any]]
"""The most points that reach each position, and the answers that did it, as nested (earlier, moves) pairs."""
Leg = tuple[Travel, int, int, bool, tuple[Move, ...]]
"""A way to reach a stop: travel after it, counts gained, points, whether by luxury train, and the answers."""

MAX_WORK = 1_500_000
QUICK_WIDTH = 300
_CITY_DAYS = pack(CITY_DAY + city for city in BACKS)
_WEEK = (1 << TODAY_SHIFT) - 1
"""The counts that outlast a day."""
_ASKED_FIRST = {"city": 0, "train": 1}


def best_answers(journey: Journey, faces: Mapping[int, tuple[bool, ...]]) -> list[Move]:
    """All the answers from here to the end. `faces` gives, for each walk's stop, the faces open to it."""
    return _Search(journey, faces, None).run()


def best_for_me(journey: Journey) -> list[Move]:
    """The answers that are best if every walk still hidden stays face down, so it looks at none of them.

    It must never keep a table waiting, so of hundreds of ways to go it keeps only the leading ones.
    """
    revealed = journey.at if journey.question == "face" else None
    faces = {at: (False, True)[: 1 + (at == revealed)] for at, stop in enumerate(journey.stops) if stop.walk}
    return _Search(journey, faces, QUICK_WIDTH).run()


def total_after(journey: Journey, move: Move, width: int) -> int:
    """A good total after this answer, keeping `width` positions. It sees every walk: give it a sample."""
    trip = journey.copy()
    trip.answer(move)
    faces = {at: (False, True) for at, stop in enumerate(trip.stops) if stop.walk}
    for answer in _Search(trip, faces, width).run() if trip.question else ():
        trip.answer(answer)
    return trip.scorepad().total


class _Search:
    def __init__(self, journey: Journey, faces: Mapping[int, tuple[bool, ...]], width: int | None) -> None:
        self.journey, self.stops, self.faces, self.width = journey, journey.stops, faces, width
        self.work = 0
        self.off_card = off_card_gains(journey.revision)
        self.wanted = [EXPERIENCE_FIELDS] * (len(self.stops) + 1)
        """For each stop, a mask of the counts that still matter there."""
        for at in reversed(range(journey.at, len(self.stops))):
            cards = [card for card, _ in self._sides(at)] + [journey.face] * (at == journey.at)
            things = {thing for card in cards for thing in card.highlight.things() if self.stops[at].last}
            later = self.wanted[at + 1] & _WEEK if self.stops[at].last else self.wanted[at + 1]
            self.wanted[at] = later | FIELD * pack(things)

    def _sides(self, at: int) -> list[tuple[Card, tuple[Move, ...]]]:
        stop = self.stops[at]
        if not stop.walk:
            return [(stop.card, ())]
        return [(stop.card if up else FACE_DOWN, (FACE_MOVES[up],)) for up in self.faces[at]]

    def run(self) -> list[Move]:
        journey = self.journey
        at, today = journey.at, journey.stops[: journey.at + 1]
        on_the_way = journey.question in ("face", "wild") and at < len(self.stops)
        city = journey.cities[at] if on_the_way else EITHER
        kept = all(journey.cities[i] == city for i, stop in enumerate(today) if stop.day == today[-1].day)
        counts = journey.counts + (journey.printed_today() if on_the_way and self.wanted[at] > _WEEK else 0)
        start = (counts, journey.mood, journey.wilds, (city, kept, journey.luxury, journey.starter))
        layer: Layer = {start: (0, None)}
        if on_the_way and journey.question == "wild":
            layer, at = self._highlight(layer, at, journey.face, {}), at + 1
        for index in range(at, len(self.stops)):
            layer = self._stop(layer, index)
            if self.width and len(layer) > self.width:
                layer = dict(nlargest(self.width, layer.items(), key=lambda item: self._total(*item)))
        position, (_, trail) = max(layer.items(), key=lambda item: self._total(*item))
        # Spare wilds score nothing, but they count in the tiebreak.
        spend = spending.at_the_end(position[0], position[2])[1]
        answers = [WILD_MOVES[icon] for icon in spend + (0,) * (position[2] - len(spend))]
        while trail:
            trail, moves = trail
            answers[:0] = moves
        return sorted(answers, key=lambda move: _ASKED_FIRST.get(move.kind, 2))

    def _total(self, position: Standing, reached: tuple[int, Any]) -> int:
        counts, mood, wilds, _ = position
        return reached[0] + MOOD_POINTS[mood] + spending.at_the_end(counts & EXPERIENCE_FIELDS, wilds)[0]

    def _charge(self, work: int) -> None:
        self.work += work
        if self.work > MAX_WORK and self.width is None:
            raise TabiError(
                msg(
                    "This trip has too many choices to search them all. Choose a city for some yellow"
                    " cards or a side for some walks, or check the number of Wild tokens."
                )
            )

    def _legs(self, at: int, travel: Travel) -> list[Leg]:
        came_from, kept, luxury, starter = travel
        stop, settled, booked = self.stops[at], self.journey.cities[at], self.journey.trains[at]
        legs = []
        for city in BACKS if settled == EITHER else (settled,):
            crossing = came_from not in (EITHER, city)
            whole_day = at == 0 or self.stops[at - 1].last or (kept and not crossing)
            gain = ONE[CITY_DAY + city] * (stop.last and whole_day) + ONE[WALK] * stop.walk
            # A day's city is forgotten once it is counted, or if nothing counts it.
            whole_day = whole_day and not stop.last and bool(self.wanted[at] & _CITY_DAYS)
            said: tuple[Move, ...] = (CITY_MOVES[city],) * (settled == EITHER)
            if not crossing:
                legs.append(((city, whole_day, luxury, starter), gain, 0, False, said))
                continue
            # Where the starting train runs makes no difference, so it takes the first plain crossing.
            free = (STARTING if starter else REGULAR, LUXURY)[: 1 + bool(luxury)]
            for train in free if booked == NO_TRAIN else (booked,):
                asked = booked == NO_TRAIN and bool(luxury or starter)
                left = (luxury - (asked and train == LUXURY), starter and not (asked and train == STARTING))
                icons = ONE[TRAIN] + self.off_card[CALM] * (train == LUXURY)
                moves = said + (TRAIN_MOVES[train],) * asked
                legs.append(
                    ((city, whole_day, *left), gain + icons, TRAIN_POINTS[train], train == LUXURY, moves)
                )
        return legs

    def _stop(self, layer: Layer, at: int) -> Layer:
        legs = {travel: self._legs(at, travel) for travel in {position[3] for position in layer}}
        wanted, last = self.wanted[at], self.stops[at].last
        after: Layer = {}
        for card, face in self._sides(at):
            self._charge(len(layer) * max(map(len, legs.values())))
            reached: Layer = {} if last else after
            moods, icons = card.moods, card.gain + (printed(self.stops[at], card) if wanted > _WEEK else 0)
            ways = {
                travel: [(to, gain + icons, p + card.points, lux, m + face) for to, gain, p, lux, m in leg]
                for travel, leg in legs.items()
            }
            for (counts, mood, wilds, travel), (points, trail) in layer.items():
                for to, gain, scored, luxury, moves in ways[travel]:
                    position = (
                        counts + gain & wanted,
                        moods[STEP_RIGHT[mood] if luxury else mood],
                        wilds,
                        to,
                    )
                    best = reached.get(position)
                    if best is None or best[0] < points + scored:
                        reached[position] = (points + scored, (trail, moves) if moves else trail)
            if last:
                self._highlight(reached, at, card, after)
        return after

    def _highlight(self, layer: Layer, at: int, card: Card, after: Layer) -> Layer:
        highlight, wanted = card.highlight, self.wanted[at + 1] & _WEEK
        looks_at = FIELD * pack(highlight.things())
        known: dict[tuple[int, int], list[tuple[int, int, int, bool, tuple[Move, ...]]]] = {}
        for (counts, mood, wilds, travel), (points, trail) in layer.items():
            ways = known.get((counts & looks_at, wilds))
            if ways is None:
                ways = known[counts & looks_at, wilds] = self._outcomes(highlight, counts, wilds)
            self._charge(len(ways))
            for gain, left, scored, met, moves in ways:
                position = (counts + gain & wanted, highlight.moods[mood] if met else mood, left, travel)
                best = after.get(position)
                if best is None or best[0] < points + scored:
                    after[position] = (points + scored, (trail, moves) if moves else trail)
        return after

    def _outcomes(
        self, highlight: Highlight, counts: int, wilds: int
    ) -> list[tuple[int, int, int, bool, tuple[Move, ...]]]:
        """For each way to spend: counts gained, wilds left, points, whether it is met, and the answers."""
        spends = spending.for_highlight(highlight, counts, wilds, self.journey.revision)
        self._charge(MAX_WORK if len(spends) > spending.MOST_SPENDS else len(spends) * (10 + wilds))
        outcomes = []
        for spend in spends[: self.width and 12]:
            gain, left = sum([self.off_card[icon] for icon in spend]), wilds - len(spend)
            moves = tuple(WILD_MOVES[icon] for icon in spend)
            moves += (KEEP_WILDS,) * bool(left and highlight is not FACE_DOWN.highlight)
            if highlight.is_met(counts + gain):
                worth = highlight.worth(counts + gain)
                outcomes.append((gain + highlight.gain, left + highlight.wilds, worth, True, moves))
            else:
                outcomes.append((gain, left, 0, False, moves))
        return outcomes
