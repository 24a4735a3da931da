"""Sums over many games, and the estimates that follow from them.

Every sum is a whole number, so the figures are the same in whatever order the games finish.
"""

from collections.abc import Callable, Iterable
from math import inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

from tabi.engine import Measure

Subject = str | int
Key = tuple[str, Subject]
Notes = dict[Key, list[int]]
"""One game's observations: for each measure and subject, their sum and how many there were."""
ALL = "all subjects"
CONFIDENCE = 0.95


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float
    games: int


def critical(games: int, comparisons: int = 1) -> float:
    """Student's t, by the Cornish-Fisher series, with Bonferroni's allowance for looking at many things."""
    z, freedom = NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / comparisons), max(1, games - 1)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))


def wilson(share: float, trials: float, t: float) -> tuple[float, float]:
    """Wilson's score formula. It is Wilson's own interval only for independent trials and a normal `t`."""
    if not trials:
        return 0.0, 1.0
    middle = (share + t * t / (2 * trials)) / (1 + t * t / trials)
    half = t * sqrt(share * (1 - share) / trials + t * t / (4 * trials**2)) / (1 + t * t / trials)
    return max(0.0, middle - half), min(1.0, middle + half)


class Tally:
    """For each key, over the games that noted it: their number, and the sums of x, n, x², n² and xn."""

    def __init__(self) -> None:
        self.games = 0
        self.sums: dict[Key, list[int]] = {}

    def add_game(self, notes: Notes) -> None:
        self.games += 1
        self._add((key, (1, x, n, x * x, n * n, x * n)) for key, (x, n) in notes.items())

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self._add(other.sums.items())

    def renamed(self, key: Key, subject: Subject) -> "Tally":
        """The sums of one key alone, under another subject."""
        part = Tally()
        if key in self.sums:
            part.sums[key[0], subject] = self.sums[key]
        return part

    def only(self, wanted: Callable[[Key], bool]) -> "Tally":
        part = Tally()
        part.games, part.sums = self.games, {key: sums for key, sums in self.sums.items() if wanted(key)}
        return part

    def _add(self, items: Iterable[tuple[Key, Iterable[int]]]) -> None:
        sums = self.sums
        for key, more in items:
            known = sums.get(key)
            sums[key] = [a + b for a, b in zip(known, more, strict=True)] if known else list(more)

    def subjects(self, measure: Measure) -> list[Subject]:
        found = [subject for name, subject in self.sums if name == measure.name and subject != ALL]
        return sorted(found, key=lambda subject: (isinstance(subject, str), subject))

    def total(self, measure: Measure, subject: Subject) -> int:
        return self.sums.get((measure.name, subject), (0, 0))[1]

    def mean_and_variance(self, measure: Measure, subject: Subject) -> tuple[float, float, int, int]:
        """The mean, its variance, the games and the observations.

        Observations from one game hang together, so the game is the unit: this is the variance of a ratio.
        """
        games, x, n, xx, nn, xn = self.sums.get((measure.name, subject), [0] * 6)
        if games < 2:
            return x / (n or 1) / measure.scale, inf, games, n
        spread = (xx * n * n - 2 * x * n * xn + x * x * nn) * games / (n**4 * (games - 1))
        return x / n / measure.scale, spread / measure.scale**2, games, n

    def estimate(self, measure: Measure, subject: Subject = ALL, comparisons: int = 1) -> Estimate:
        """A mean gets Student's t interval. A share gets a modified Wilson interval.

        The modification is to use Student's t for the normal value, and an effective sample size for the
        number of trials.
        """
        mean, variance, games, observations = self.mean_and_variance(measure, subject)
        t = critical(games, comparisons)
        if not measure.share:
            return Estimate(mean, mean - t * sqrt(variance), mean + t * sqrt(variance), games)
        if games < 2:
            return Estimate(mean, 0.0, 1.0, games)
        # The effective sample size: the number of independent trials that would have this variance.
        trials = mean * (1 - mean) / variance if variance else observations
        return Estimate(mean, *wilson(mean, trials, t), games)


def name_of(measure: Measure, subject: Subject) -> str:
    return measure.title if subject == "" else f"{measure.title}, {subject}"


def show(measure: Measure, value: float, signed: bool = False) -> str:
    sign = "+" * signed
    if abs(value) == inf:
        return "?"
    if measure.share:
        return f"{100 * value:{sign}.1f} %"
    return f"{value:{sign}.{1 if abs(value) >= 10 else 2}f}"


def show_interval(measure: Measure, estimate: Estimate, signed: bool = False) -> str:
    low, high = (show(measure, end, signed).removesuffix(" %") for end in (estimate.low, estimate.high))
    return f"{show(measure, estimate.mean, signed)} ({low} to {high})"
