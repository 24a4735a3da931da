"""What a highlight can be expected to give, if it has forms that the printed game lacks."""

from tabi.games.japan.bots import odds
from tabi.games.japan.bots.weights import Weights
from tabi.games.japan.cards import Highlight, Need, Rate
from tabi.games.japan.figures import EXPERIENCES
from tabi.games.japan.tracks import ONE, TODAY, Counts, count

AVOIDED = 0.3
"""The share of unwanted icons that still come to a player who tries to avoid them."""


def prospect(
    highlight: Highlight, counts: Counts, by_day: list[list[float]], day: int, wilds: float, weights: Weights
) -> tuple[float, float, float]:
    """The chance that it is met, its expected points, and the wilds that it is expected to need.

    `by_day` holds how many of each thing the empty slots and hidden walks will bring by the end of each day.
    """

    def coming(thing: int, today: bool) -> float:
        return by_day[day][thing] - (by_day[day - 1][thing] if today and day else 0.0)

    def odds_of(need: Need) -> tuple[float, float, Need]:
        more, spare = coming(need.thing, need.today), need.number - need.held(counts)
        if need.at_most:
            return (
                (1 - odds.at_least(round(10 * AVOIDED * more))[spare + 1] if spare >= 0 else 0.0),
                used,
                need,
            )
        if spare <= 0:
            return 1.0, used, need
        helping = wilds if need.thing < len(EXPERIENCES) and not need.today else 0.0
        return *odds.reaching(spare, round(10 * weights.steering * more), helping, used), need

    def sets(rate: Rate) -> float:
        share, first = (1.0 if rate.points > 0 else AVOIDED), TODAY * rate.today
        wholes = []
        for thing, number in rate.parts:
            have, more = count(counts, first + thing), share * coming(thing, rate.today)
            # What is left over from the last complete set counts only as far as more is still to come.
            wholes.append(
                have // number + (more + min(1.0, more) * (have % number - (number - 1) / 2)) / number
            )
        return max(0.0, min(wholes))

    chance, used = 1.0, 0.0
    for clause in highlight.clauses:
        ways, missed = [odds_of(need) for need in clause], 1.0
        for likely, _, _ in ways:
            missed *= 1 - likely
        chance *= 1 - missed
        _, used, (thing, number, at_most, today) = max(ways, key=lambda way: (way[0], -way[1]))
        short = number - count(counts, field := TODAY * today + thing)
        if not at_most and coming(thing, today) < short:
            counts += short * ONE[field]
    points = float(highlight.points)
    for rate in highlight.rates:
        points += rate.points * sets(rate)
    return chance, chance * points, used
