"""The player board's tracks, as plain integers that are cheap to copy, compare and add.

*Counts* hold every counted thing in one integer, a field each, so that a card's icons are one addition.
A *mood* numbers one position of the mood, stress and happiness tokens together.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product

from tabi.games.japan.figures import (
    COUNTED,
    EXPERIENCE_STEPS,
    EXPERIENCE_TOP,
    EXPERIENCES,
    HAPPINESS_POINTS,
    ICONS,
    MOOD_REACH,
    MOOD_STEP,
    STRESS_POINTS,
)

Counts = int
Mood = int

BITS = 12
FIELD = (1 << BITS) - 1
OFF_CARD = len(COUNTED)
"""From this field on, how many of each icon came from no card: a wild, a luxury train, or a head start."""
TODAY = 2 * len(COUNTED)
"""From this field on, what is printed on one day's cards. They are filled only for a highlight that looks."""
TODAY_SHIFT = BITS * TODAY
ONE = tuple(1 << BITS * thing for thing in range(TODAY + len(COUNTED)))
EXPERIENCE_FIELDS = (1 << BITS * len(EXPERIENCES)) - 1
EXPERIENCE_POINTS = tuple(
    max((points for space, points in EXPERIENCE_STEPS.items() if space <= reached), default=0)
    for reached in range(EXPERIENCE_TOP + 1)
)


def count(counts: Counts, thing: int) -> int:
    return counts >> BITS * thing & FIELD


def on_cards(counts: Counts, thing: int) -> int:
    """The count that `no ...` and `at most ...` look at."""
    return count(counts, thing) - count(counts, OFF_CARD + thing)


@cache
def off_card_gains(revision: int) -> tuple[int, ...]:
    """For each icon, what one that is on no card adds to the counts."""
    return tuple(ONE[icon] + ONE[OFF_CARD + icon] * (revision > 1) for icon in range(len(ICONS)))


def pack(things: Iterable[int]) -> Counts:
    return sum(ONE[thing] for thing in things)


def unpack(counts: Counts) -> list[int]:
    return [counts >> shift & FIELD for shift in range(0, BITS * len(COUNTED), BITS)]


def experience_spaces(counts: Counts) -> list[int]:
    return [counts >> shift & FIELD for shift in range(0, BITS * len(EXPERIENCES), BITS)]


def experience_points(spaces: int) -> int:
    return EXPERIENCE_POINTS[spaces if spaces < EXPERIENCE_TOP else EXPERIENCE_TOP]


MOODS = tuple(
    product(range(1 - MOOD_REACH, MOOD_REACH), range(len(STRESS_POINTS)), range(len(HAPPINESS_POINTS)))
)
"""Each mood as (steps right of centre, stress space, happiness space)."""
CENTRE = MOODS.index((0, 0, 0))
MOOD_POINTS = tuple(STRESS_POINTS[stress] + HAPPINESS_POINTS[happiness] for _, stress, happiness in MOODS)


def _step(mood: Mood, step: int) -> int:
    place, stress, happiness = MOODS[mood]
    place += step
    if place == MOOD_REACH:
        place, happiness = 0, min(happiness + 1, len(HAPPINESS_POINTS) - 1)
    elif place == -MOOD_REACH:
        place, stress = 0, min(stress + 1, len(STRESS_POINTS) - 1)
    return MOODS.index((place, stress, happiness))


STEP_LEFT, STEP_RIGHT = (tuple(_step(mood, step) for mood in range(len(MOODS))) for step in (-1, 1))


@lru_cache(maxsize=1024)
def mood_after(icons: tuple[int, ...]) -> tuple[int, ...]:
    """For each mood, the mood after these icons have acted in order."""
    moods = tuple(range(len(MOODS)))
    for icon in icons:
        if icon in MOOD_STEP:
            step = STEP_RIGHT if MOOD_STEP[icon] > 0 else STEP_LEFT
            moods = tuple(step[mood] for mood in moods)
    return moods


def mood_from_bonuses(bonuses: int) -> Mood:
    mood = CENTRE
    for _ in range(bonuses):
        mood = STEP_RIGHT[mood]
    return mood
