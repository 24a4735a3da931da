"""A puzzle's best week, found by trying every slot for every card and every Day Bonus."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from tabi.games.japan.cards import Card
from tabi.games.japan.figures import BEST_BONUS_MATCHES, BONUS_RESEARCH, CARDS_A_DAY, REVISION
from tabi.games.japan.moves import TOKEN_BONUSES
from tabi.games.japan.trip.journey import Journey, Tokens, projection
from tabi.games.japan.trip.solver import best_answers
from tabi.games.japan.week import Cards, Week, inserted, matches, stops_of

GAINS = {
    "bonus train": Tokens(luxury_trains=1),
    "bonus wild": Tokens(wilds=1),
    "bonus research": Tokens(research=BONUS_RESEARCH),
    "bonus mood": Tokens(mood_bonuses=1),
}
Bonuses = tuple[tuple[int, str], ...]
"""Each day that a puzzle's cards have filled, and the kind of move that takes its bonus."""


class Answer(NamedTuple):
    total: int
    week: Week
    bonuses: Bonuses
    trip: Journey


def _with_card(week: Week, card: int) -> list[Week]:
    open_days = [(day, len(held)) for day, held in enumerate(week) if len(held) < CARDS_A_DAY]
    return [inserted(week, day, place, card) for day, held in open_days for place in range(held + 1)]


class Puzzle(NamedTuple):
    cards: tuple[Card, ...]
    conditions: tuple[int, ...]
    week: Week
    tokens: Tokens
    hand: Cards
    """One card for each free slot."""

    def weeks(self) -> list[Week]:
        weeks = [self.week]
        for card in self.hand:
            weeks = [after for week in weeks for after in _with_card(week, card)]
        return weeks

    def bonuses(self, week: Week, research: bool = False) -> Iterator[tuple[Bonuses, Tokens]]:
        """Each way to take the bonuses that the week has earned, with the tokens that are then held."""
        choices = []
        for day, (before, now) in enumerate(zip(self.week, week, strict=True)):
            if len(before) < len(now) == CARDS_A_DAY:
                matched = min(matches(self.cards, now, self.conditions[day]), BEST_BONUS_MATCHES)
                kinds = [move.kind for move in TOKEN_BONUSES[matched]]
                choices += [[(day, kind) for kind in kinds if research or kind != "bonus research"]]
        for taken in product(*filter(None, choices)):
            gains = (GAINS[kind] for _, kind in taken)
            yield taken, Tokens(*map(sum, zip(self.tokens, *gains, strict=True)))

    def score(self, week: Week, research: bool = False) -> Answer:
        """With the best bonuses, cities, trains and Wild tokens."""
        stops, answers = stops_of(self.cards, week), []
        for taken, tokens in self.bonuses(week, research):
            trip = Journey(stops, tokens, REVISION)
            for move in best_answers(trip, {}):
                trip.answer(move)
            answers.append(Answer(trip.scorepad().total, week, taken, trip))
        return _highest(answers)

    def solve(self, research: bool = False) -> Answer:
        return _highest([self.score(week, research) for week in self.weeks()])

    def previewed(self, week: Week) -> int:
        """As a table shows it, with the highest bonuses. It is quick, and never above the exact total."""
        _, tokens = next(self.bonuses(week))
        return projection(stops_of(self.cards, week), tokens, REVISION).scorepad().total

    def obvious(self) -> Answer:
        """The best that can come of giving each card in turn its best slot, however ties are broken.

        A slot is judged both exactly and as a table's score previews judge it.
        """
        weeks = self._one_at_a_time(self.previewed) + self._one_at_a_time(lambda week: self.score(week).total)
        return _highest([*map(self.score, weeks)])

    def _one_at_a_time(self, worth: Callable[[Week], int]) -> list[Week]:
        weeks = [self.week]
        for card in self.hand:
            options = [{after: worth(after) for after in _with_card(week, card)} for week in weeks]
            weeks = [week for each in options for week in each if each[week] == max(each.values())]
        return weeks


def _highest(answers: list[Answer]) -> Answer:
    return max(answers, key=lambda answer: answer.total)
