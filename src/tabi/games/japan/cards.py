"""Activity cards and their highlights."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from tabi.games.japan.figures import CALM, EITHER, ICONS, MATCHING, WALK_HIGHLIGHT_POINTS, WALK_POINTS, WILD
from tabi.games.japan.tracks import (
    FIELD,
    OFF_CARD,
    TODAY,
    Counts,
    Mood,
    count,
    mood_after,
    on_cards,
    pack,
)
from tabi.words import msg


class Need(NamedTuple):
    """`3 temple`, `at most 1 costly` or `3 food today`. `no costly` is at most 0."""

    thing: int
    number: int
    at_most: bool = False
    today: bool = False

    @property
    def is_plain(self) -> bool:
        return not (self.today or (self.at_most and self.number))

    def held(self, counts: Counts) -> int:
        if self.today:
            return count(counts, TODAY + self.thing)
        return (on_cards if self.at_most else count)(counts, self.thing)

    def holds(self, counts: Counts) -> bool:
        return self.held(counts) <= self.number if self.at_most else self.held(counts) >= self.number


Clause = tuple[Need, ...]
"""Needs joined by `or`."""


class Rate(NamedTuple):
    """`2 per (temple + nature)`, `1 per 2 nature` or `2 per food today`."""

    points: int
    parts: tuple[tuple[int, int], ...]
    """(thing, how many of it) for all that make one complete set."""
    today: bool = False

    @property
    def is_plain(self) -> bool:
        return not self.today and self.points > 0 and all(number == 1 for _, number in self.parts)

    def sets(self, counts: Counts) -> int:
        sets = FIELD
        for thing, number in self.parts:
            if (have := count(counts, TODAY * self.today + thing) // number) < sets:
                sets = have
        return sets


@dataclass(slots=True, eq=False)
class Highlight:
    clauses: tuple[Clause, ...] = ()
    """All must hold."""
    points: int = 0
    rates: tuple[Rate, ...] = ()
    grants: tuple[int, ...] = ()
    """Icons and wilds, in the order written."""
    is_plain: bool = field(init=False)
    """Whether it has only the forms of the printed game."""
    needs: tuple[Need, ...] = field(init=False)
    """Those of all the clauses, in the order written."""
    looks_at_today: bool = field(init=False)
    gain: Counts = field(init=False)
    moods: tuple[Mood, ...] = field(init=False)
    wilds: int = field(init=False)

    def __post_init__(self) -> None:
        icons = tuple(icon for icon in self.grants if icon != WILD)
        self.gain, self.moods, self.wilds = pack(icons), mood_after(icons), self.grants.count(WILD)
        self.needs = tuple(need for clause in self.clauses for need in clause)
        terms: tuple[Need | Rate, ...] = (*self.needs, *self.rates)
        self.looks_at_today = any(term.today for term in terms)
        no_choice = len(self.needs) == len(self.clauses)
        self.is_plain = no_choice and self.points >= 0 and all(term.is_plain for term in terms)

    def is_met(self, counts: Counts) -> bool:
        for clause in self.clauses:
            for need in clause:
                if need.holds(counts):
                    break
            else:
                return False
        return True

    def held(self, counts: Counts) -> list[int]:
        """For each of its needs, how many of its thing count."""
        return [need.held(counts) for need in self.needs]

    def worth(self, counts: Counts) -> int:
        points = self.points
        for rate in self.rates:
            points += rate.points * rate.sets(counts)
        return points

    def things(self) -> set[int]:
        """All the fields of the counts that this highlight looks at."""
        fields = {TODAY * rate.today + thing for rate in self.rates for thing, _ in rate.parts}
        for thing, _, at_most, today in self.needs:
            fields.add(TODAY * today + thing)
            if at_most and not today and thing < len(ICONS):
                fields.add(OFF_CARD + thing)
        return fields


@dataclass(slots=True, weakref_slot=True, eq=False)
class Card:
    """Built once with its deck, shared by every state, and never changed."""

    id: str
    name: str
    back: int
    city: int
    points: int
    icons: tuple[int, ...]
    highlight: Highlight
    text: str = ""
    scene: str = ""
    picture: str = ""
    gain: Counts = field(init=False)
    moods: tuple[Mood, ...] = field(init=False)
    matches: tuple[int, ...] = field(init=False)
    """How many of its icons match each condition."""

    def __post_init__(self) -> None:
        self.gain, self.moods, self.matches = _effects(self.icons)


@lru_cache(maxsize=1024)
def _effects(icons: tuple[int, ...]) -> tuple[Counts, tuple[Mood, ...], tuple[int, ...]]:
    return pack(icons), mood_after(icons), tuple(sum(map(icons.count, matching)) for matching in MATCHING)


FACE_DOWN = Card(
    "walk", msg("A walk"), EITHER, EITHER, WALK_POINTS, (CALM,), Highlight(points=WALK_HIGHLIGHT_POINTS)
)
"""The back of any card. The walk icon is not among its icons, because either face of a walk counts one."""
