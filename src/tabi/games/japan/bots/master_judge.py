"""The final score that the master expects of a plan."""

from pathlib import Path

from tabi.bots import network
from tabi.games.japan.bots.master_features import describe
from tabi.games.japan.bots.master_plan import Book, Plan, insert, slots

WEIGHTS_FILE = Path(__file__).with_name("master.weights")
POINTS_A_UNIT = 4
"""What an answer of 1 from the network adds to the first guess."""


class Judge:
    """It remembers its answers, since the moves of one round ask much the same."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.known: dict[tuple[Plan, int], list[float]] = {}

    def value(self, plan: Plan) -> float:
        guess, features = describe(plan, self.book.numbers)
        return guess / network.ON + POINTS_A_UNIT * network.load(WEIGHTS_FILE).value(features)

    def placed(self, plan: Plan, card: int, day: int, place: int) -> Plan:
        after = list(plan)
        insert(after, self.book.numbers, card, day, place)
        return tuple(after)

    def try_slots(self, plan: Plan, card: int) -> list[float]:
        return [self.value(self.placed(plan, card, day, place)) for day, place in slots(plan)]

    def in_each_slot(self, plan: Plan, card: int) -> list[float]:
        if (values := self.known.get((plan, card))) is None:
            values = self.known[plan, card] = self.try_slots(plan, card)
        return values

    def best(self, plan: Plan, card: int) -> float:
        return max(self.in_each_slot(plan, card))
