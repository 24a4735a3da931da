"""Each card against its deck, by the gauges that the game gives."""

from collections.abc import Collection, Iterable, Sequence
from math import copysign, inf, log
from statistics import median
from typing import NamedTuple

from tabi.engine import Game, Gauge, Measure
from tabi.lab.findings import ENOUGH_GAMES
from tabi.lab.tally import Estimate, Tally, show, show_interval

NEAREST_TO_CERTAIN = 0.002
"""A share of 0 or 1 has no log-odds."""


class Reading(NamedTuple):
    measure: Measure
    estimate: Estimate
    usual: float
    excess: int
    """The points that the card has too many, or too few if negative. 0 if it is in line."""

    def says(self) -> str:
        value, usual = show_interval(self.measure, self.estimate), show(self.measure, self.usual)
        return f"{self.measure.title}: {value}, compared with {usual} for a typical card."


class Verdict(NamedTuple):
    card: str
    readings: tuple[Reading, ...]

    @property
    def excess(self) -> int:
        return max((reading.excess for reading in self.readings), key=abs, default=0)

    @property
    def word(self) -> str:
        if self.excess:
            return "too strong" if self.excess > 0 else "too weak"
        judged = any(reading.estimate.games >= ENOUGH_GAMES for reading in self.readings)
        return "in line" if judged else "not judged"

    def says(self) -> str:
        why = {"in line": " with the deck", "not judged": ": it appeared in too few games"}.get(self.word, "")
        return " ".join([f"{self.card} is {self.word}{why}.", *(each.says() for each in self.readings)])


def judge(game: Game, tally: Tally, cards: Sequence[str], deck: Collection[str]) -> list[Verdict]:
    """A card is out of line if it is past a limit, and surely unlike the median of `deck`."""
    assert game.study.cards is not None
    by_name = {measure.name: measure for measure in game.study.measures}
    readings: dict[str, list[Reading]] = {card: [] for card in cards}
    for gauge in game.study.cards.gauges:
        measure = by_name[gauge.measure]
        usual = _median(tally, measure, deck or cards)
        for card in readings:
            if usual is not None and (measure.name, card) in tally.sums:
                sure = tally.estimate(measure, card, len(readings))
                excess = _excess(gauge, measure, sure, usual)
                readings[card].append(Reading(measure, tally.estimate(measure, card), usual, excess))
    return [Verdict(card, tuple(found)) for card, found in readings.items()]


def _median(tally: Tally, measure: Measure, cards: Iterable[str]) -> float | None:
    means = [tally.estimate(measure, card).mean for card in cards if (measure.name, card) in tally.sums]
    return median(means) if means else None


def _excess(gauge: Gauge, measure: Measure, sure: Estimate, usual: float) -> int:
    """It aims halfway from the limit to the median: a small change, which chance will not undo."""
    low, high = (limit + usual * gauge.relative for limit in (gauge.low, gauge.high))
    limit = high if sure.mean > high and sure.low > usual else inf
    if sure.mean < low and sure.high < usual:
        limit = low
    if limit == inf or sure.games < ENOUGH_GAMES // 2:
        return 0
    mean, limit, usual = (_log_odds(each) if measure.share else each for each in (sure.mean, limit, usual))
    points = max(1, round(abs(mean - (limit + usual) / 2) / gauge.step))
    return int(copysign(points, mean - usual))


def _log_odds(share: float) -> float:
    share = min(max(share, NEAREST_TO_CERTAIN), 1 - NEAREST_TO_CERTAIN)
    return log(share / (1 - share))
