"""Each card against its deck, and the deck as a whole, by the gauges and checks that the game gives."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import copysign, log, sqrt
from statistics import median
from typing import Literal, NamedTuple

from tabi.engine import Game, Gauge, Measure
from tabi.lab import measures
from tabi.lab.findings import ENOUGH_GAMES
from tabi.lab.tally import ALL, Estimate, Tally, critical, show, show_interval
from tabi.words import msg

NEAREST_TO_CERTAIN = 0.02
"""A share of 0 or 1 has no log-odds, and one near them says little of how large a change is needed."""
Word = Literal["too strong", "too weak", "in line", "not judged"]


class Reading(NamedTuple):
    gauge: Gauge
    measure: Measure
    estimate: Estimate
    usual: float
    excess: int
    """The points that the card has too many, or too few if negative. 0 unless it is surely out of line."""
    beyond: float
    """How many points' worth it is past a limit. It is negative within the limits."""
    clear: bool
    """Whether more games could move it across a limit by no more than one point."""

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
    def beyond(self) -> float:
        return max([0.0, *(reading.beyond for reading in self._solid())])

    def _solid(self) -> list[Reading]:
        return [each for each in self.readings if each.excess or each.estimate.games >= ENOUGH_GAMES]

    @property
    def clear(self) -> bool:
        if self.excess:
            return any(reading.clear for reading in self.readings if reading.excess)
        return not self.readings or (bool(self._solid()) and all(each.clear for each in self._solid()))

    @property
    def word(self) -> Word:
        if self.excess:
            return "too strong" if self.excess > 0 else "too weak"
        return (
            "in line"
            if any(each.gauge.acquits for each in self._solid()) and not self.beyond
            else "not judged"
        )

    def sentence(self) -> str:
        """The main reason for the verdict."""
        if self.word != "not judged":
            main = max(self._solid(), key=lambda reading: abs(reading.excess))
            value, usual = show(main.measure, main.estimate.mean), show(main.measure, main.usual)
            return main.gauge.says(value, usual) if main.gauge.says else main.says()
        if self.beyond:
            return msg("It is close to a limit, and these games were too few to tell which side it is on.")
        if any(reading.gauge.acquits for reading in self.readings):
            return msg("It appeared in too few games.")
        return msg("Tabi cannot measure this card by itself. Its effect shows in the deck as a whole.")

    def says(self) -> str:
        why = {"in line": " with the deck", "not judged": f". {self.sentence()[:-1]}"}.get(self.word, "")
        return " ".join([f"{self.card} is {self.word}{why}.", *(each.says() for each in self.readings)])


def judge(
    game: Game, tally: Tally, cards: Sequence[str], deck: Collection[str], looks: int = 1
) -> list[Verdict]:
    """A card is out of line if it is past a limit, and surely past it or surely unlike the median of `deck`.

    `looks` is how often the same games may be judged as they come in. Each look gets its share of the risk.
    """
    assert game.study.cards is not None
    by_name = {measure.name: measure for measure in game.study.measures}
    readings: dict[str, list[Reading]] = {card: [] for card in cards}
    for gauge in game.study.cards.gauges:
        measure = by_name[gauge.measure]
        usual = _median(tally, measure, deck)
        usual = _median(tally, measure, cards) if usual is None else usual
        for card in readings:
            if usual is not None and (measure.name, card) in tally.sums:
                sure = tally.estimate(measure, card, len(readings) * looks)
                found = _weigh(gauge, measure, sure, usual)
                readings[card].append(Reading(gauge, measure, tally.estimate(measure, card), usual, *found))
    return [Verdict(card, tuple(found)) for card, found in readings.items()]


def _median(tally: Tally, measure: Measure, cards: Iterable[str]) -> float | None:
    means = [tally.estimate(measure, card).mean for card in cards if (measure.name, card) in tally.sums]
    return median(means) if means else None


def _weigh(gauge: Gauge, measure: Measure, sure: Estimate, usual: float) -> tuple[int, float, bool]:
    """The excess aims halfway from the limit to the median: a small change, which chance will not undo."""

    def points(value: float) -> float:
        return (_log_odds(value) if measure.share and abs(value) <= 1 else value) / gauge.step

    low, high = (points(limit + usual * gauge.relative) for limit in (gauge.low, gauge.high))
    mean, least, most, middle = map(points, (sure.mean, sure.low, sure.high, usual))
    beyond, middle = max(mean - high, low - mean), min(max(middle, low), high)
    is_high, is_low = mean > high and least > middle, mean < low and most < middle
    if sure.games < ENOUGH_GAMES // 2 or not (is_high or is_low):
        return 0, beyond, beyond <= 0 and low - 1 < least and most < high + 1
    excess = max(1, round(abs(mean - ((high if is_high else low) + middle) / 2)))
    return int(copysign(excess, mean - middle)), beyond, least > high - 1 if is_high else most < low + 1


def _log_odds(share: float) -> float:
    share = min(max(share, NEAREST_TO_CERTAIN), 1 - NEAREST_TO_CERTAIN)
    return log(share / (1 - share))


def judge_deck(game: Game, tally: Tally, before: Tally, looks: int = 1) -> tuple[list[str], bool]:
    """What is wrong with the deck as a whole, and whether more games are unlikely to change that."""
    found = list(_checked(game, tally, before, looks))
    return [problem for problem, _ in found if problem], all(clear for _, clear in found)


def _checked(game: Game, tally: Tally, before: Tally, looks: int) -> Iterator[tuple[str | None, bool]]:
    assert game.study.cards is not None
    by_name = {measure.name: measure for measure in measures.of(game)}
    for check in game.study.cards.checks:
        measure = by_name[check.measure]
        subjects = tally.subjects(measure) if check.subject is None else [check.subject]
        for subject in subjects:
            mean, variance, games, _ = tally.mean_and_variance(measure, subject)
            other = (tally, ALL) if check.subject is None else (before, subject)
            usual, its_variance, its_games, _ = other[0].mean_and_variance(measure, other[1])
            if (games := min(games, its_games)) < ENOUGH_GAMES:
                continue
            gap, doubt = (
                abs(mean - usual),
                critical(games, len(subjects) * looks) * sqrt(variance + its_variance),
            )
            said = check.says(str(subject), show(measure, mean), show(measure, usual))
            yield said if gap > max(check.limit, doubt) else None, abs(gap - check.limit) > doubt
