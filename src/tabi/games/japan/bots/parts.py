"""The parts of a score, as places in a list of points, and the parts in which one such list beats another."""

from typing import NamedTuple

from tabi.games.japan.figures import DAYS, EXPERIENCES

Parts = list[float]

CARDS, TRAINS, MOOD, BONUSES, TOKENS, GIVEN, HIGHLIGHTS = range(7)
"""`TOKENS` are Wild and Research tokens. `GIVEN` is minus what the agent or the next player gains."""
TRACKS = HIGHLIGHTS + len(DAYS)
SIZE = TRACKS + len(EXPERIENCES)
"""The highlights have a place for each day, and the tracks have one for each experience."""

MOST_NAMED = 2
LEAST_NAMED = 0.5
"""A smaller gain would be rounded to no points."""


class Gain(NamedTuple):
    part: int
    points: float
    mainly: int
    """The day or the experience that gains most, in a part that has several."""


def main_gains(better: Parts, worse: Parts) -> list[Gain]:
    """The part that gains most, and the next one too if it gains at least a third as much."""
    gains, starts = [], [*range(HIGHLIGHTS + 1), TRACKS]
    for start, end in zip(starts, [*starts[1:], SIZE], strict=True):
        each = [better[at] - worse[at] for at in range(start, end)]
        gains.append(Gain(start, sum(each), each.index(max(each))))
    gains.sort(key=lambda gain: -gain.points)
    return [gain for gain in gains[:MOST_NAMED] if gain.points > max(LEAST_NAMED, gains[0].points / 3)]
