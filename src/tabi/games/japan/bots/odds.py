"""Tables of what the tracks can be expected to do, when some cards are still unknown."""

from functools import lru_cache

from tabi.games.japan.figures import EXPERIENCE_TOP, MOOD_REACH
from tabi.games.japan.tracks import MOOD_POINTS, MOODS, STEP_LEFT, STEP_RIGHT, experience_points

MOST = EXPERIENCE_TOP + 1


@lru_cache(maxsize=4096)
def _chances(tenths: int) -> tuple[float, ...]:
    """Poisson, by plain arithmetic: `math.exp` may differ in its last bit between machines."""
    terms = [1.0]
    for number in range(1, 60):
        terms.append(terms[-1] * min(tenths, 250) / 10 / number)
    total = 0.0
    for term in terms:  # Not `sum`, which rounds differently from Python 3.12 on.
        total += term
    return tuple(term / total for term in terms)


@lru_cache(maxsize=4096)
def at_least(tenths: int) -> tuple[float, ...]:
    """The chance of 0 or more, 1 or more and so on, of a thing expected `tenths / 10` times."""
    tails = [1.0]
    for chance in _chances(tenths)[:MOST]:
        tails.append(max(0.0, tails[-1] - chance))
    return (*tails, *[0.0] * 100)


def reaching(short: int, tenths: int, wilds: float, used: float) -> tuple[float, float]:
    """The chance that `short` more come, with the help of wilds; and `used` with those that this takes."""
    tails = at_least(tenths)
    likely = tails[short]
    for spent in range(min(short, 3)):
        if (held := min(1.0, wilds - used - spent)) <= 0:
            break
        rescued = held * (tails[short - spent - 1] - tails[short - spent])
        likely += rescued
        used += rescued * (spent + 1)
    return likely, used


@lru_cache(maxsize=4096)
def experience(tenths: int) -> tuple[float, ...]:
    """For each space, what a token will score after the steps still expected."""
    table = []
    for space in range(MOST):
        points = 0.0
        for steps, chance in enumerate(_chances(tenths)):
            points += chance * experience_points(space + steps)
        table.append(points)
    return tuple(table)


@lru_cache(maxsize=512)
def mood(cards: int, happy: float, stressed: float) -> tuple[float, ...]:
    """For each mood, what the mood tracks will score after some more cards."""
    if not cards:
        return tuple(map(float, MOOD_POINTS))
    later = mood(cards - 1, happy, stressed)
    return tuple(
        happy * later[right] + stressed * later[left] + (1 - happy - stressed) * stay
        for right, left, stay in zip(STEP_RIGHT, STEP_LEFT, later, strict=True)
    )


MOOD_PLACE = tuple(place / MOOD_REACH for place, _, _ in MOODS)
