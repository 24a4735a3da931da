"""What a highlight can be expected to give."""

from math import inf
from operator import sub

from tabi.games.japan.bots import odds
from tabi.games.japan.bots.weights import Weights
from tabi.games.japan.cards import Highlight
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
    so_far = that_day = by_day[day]
    if day and highlight.looks_at_today:
        that_day = list(map(sub, so_far, by_day[day - 1]))
    chance, used = 1.0, 0.0
    for clause in highlight.clauses:
        met, best, used_before, gain = 0.0, -1.0, used, 0
        for need in clause:
            thing, number, at_most, today = need
            more, short = (that_day if today else so_far)[thing], number - need.held(counts)
            if at_most:
                likely = 1 - odds.at_least(round(10 * AVOIDED * more))[short + 1] if short >= 0 else 0.0
                uses = used_before
            elif short > 0:
                helping = wilds if thing < len(EXPERIENCES) and not today else 0.0
                likely, uses = odds.reaching(short, round(10 * weights.steering * more), helping, used_before)
            else:
                likely, uses = 1.0, used_before
            met += (1 - met) * likely
            # The likeliest way to meet the clause decides what the rates then count.
            if likely > best or (likely == best and uses < used):
                best, used = likely, uses
                gain = short * ONE[TODAY * today + thing] if more < short and not at_most else 0
        chance *= met
        counts += gain
    points = float(highlight.points)
    for each, parts, today in highlight.rates:
        share, sets = 1.0 if each > 0 else AVOIDED, inf
        for thing, number in parts:
            have, more = count(counts, TODAY * today + thing), share * (that_day if today else so_far)[thing]
            if number > 1:
                # What is left over from the last complete set counts only as far as more is still to come.
                more = (more + min(1.0, more) * (have % number - (number - 1) / 2)) / number
            sets = min(sets, have // number + more)
        points += each * max(0.0, sets)
    return chance, chance * points, used
