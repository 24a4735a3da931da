"""Plans the rest of a round: both of its cards together, their bonuses, and what is left to pass."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tabi.engine import Move
from tabi.games.japan.bots import master_plan as p
from tabi.games.japan.bots.master_judge import Judge
from tabi.games.japan.bots.master_plan import Plan
from tabi.games.japan.bots.rating import without
from tabi.games.japan.figures import BACKS, BEST_BONUS_MATCHES, BONUS_RESEARCH, CARDS_A_DAY, RESEARCH_CARDS
from tabi.games.japan.moves import TOKEN_BONUSES
from tabi.games.japan.week import Cards

TOKENS = {
    "bonus mood": (p.MOOD_BONUSES, 1),
    "bonus research": (p.RESEARCH, BONUS_RESEARCH),
    "bonus wild": (p.WILDS, 1),
    "bonus train": (p.LUXURY, 1),
}
SLOTS_A_CARD = 3
"""How many of one card's slots may be followed up, so that other cards get a look too."""

Action = tuple[str, Cards]
"""A move's kind and arguments."""


class Way(NamedTuple):
    """Something to put in the week: a card of the hand, or else a walk with this back."""

    before: Plan
    """For a walk, this already has its research token."""
    entry: int
    """Its place in the book."""
    card: int | None = None
    back: int = 0


class Line(NamedTuple):
    """A way to play out the round."""

    value: float
    first: Action
    played: Cards
    """The cards of the hand that go into the week."""


class Search:
    """`harm` is the cost of passing the least harmful of some cards. `width` first moves are followed up."""

    def __init__(
        self, judge: Judge, harm: Callable[[Cards], float], width: int, backs: Sequence[int]
    ) -> None:
        self.judge, self.book, self.harm, self.width, self.backs = judge, judge.book, harm, width, backs

    def after_bonus(self, plan: Plan, move: Move) -> Iterator[Plan]:
        paid = p.nothing_owed(plan)
        if move.kind in TOKENS:
            yield p.with_more(paid, *TOKENS[move.kind])
        else:
            yield from self._extra_walks(paid, plan[p.OWED_DAY], move.args[0])

    def _extra_walks(self, plan: Plan, day: int, back: int) -> list[Plan]:
        return [
            self.judge.placed(plan, self.book.walks[back], day, place) for place in range(CARDS_A_DAY + 1)
        ]

    def settled(self, plan: Plan) -> Plan:
        """With the best bonus taken, if one is owed."""
        if not plan[p.OWED]:
            return plan
        plans = [after for move in TOKEN_BONUSES[plan[p.OWED]] for after in self.after_bonus(plan, move)]
        if plan[p.OWED] == BEST_BONUS_MATCHES:
            for back in self.backs:
                plans += self._extra_walks(p.nothing_owed(plan), plan[p.OWED_DAY], back)
        return max(plans, key=self.judge.value)

    def value(self, plan: Plan, hand: Cards, to_play: int) -> float:
        """Of a plan, with at most one card still to play this round."""
        if to_play:
            return self.last_card(self.settled(plan), hand).value
        return self.judge.value(self.settled(plan))

    def _ways(self, plan: Plan, hand: Cards) -> list[Way]:
        walking = p.with_more(plan, p.RESEARCH, 1)
        walks = [Way(walking, self.book.walks[back], back=back) for back in self.backs]
        return [Way(plan, self.book.cards[card], card) for card in hand] + walks

    def last_card(self, plan: Plan, hand: Cards) -> Line:
        harms = {card: self.harm(without(hand, card)) for card in hand}
        spare, lines = min(hand, key=harms.__getitem__), []
        for before, entry, card, back in self._ways(plan, hand):
            values = self.judge.in_each_slot(before, entry)
            best = max(values)
            if card is None:
                lines.append(Line(best - harms[spare], ("walk", (spare, back)), ()))
            else:
                lines.append(Line(best - harms[card], ("place", (card, values.index(best))), (card,)))
        line = max(lines)
        if line.played:
            card, slot = line.first[1]
            return line._replace(first=("place", (card, *p.slots(plan)[slot])))
        return line

    def best_line(self, plan: Plan, hand: Cards, to_play: int) -> Line:
        """The most promising first moves are looked at again, with their bonus and any second card."""
        openings, slots = [], p.slots(plan)
        for before, entry, card, back in self._ways(plan, hand):
            givable = hand if card is None else (card,)
            harm = min([self.harm(without(hand, each)) for each in givable])
            ranked = sorted(zip(self.judge.in_each_slot(before, entry), slots, strict=True), reverse=True)
            openings += [
                (value - harm, slot, before, entry, card, back) for value, slot in ranked[:SLOTS_A_CARD]
            ]
        openings.sort(key=lambda opening: -opening[0])
        lines = []
        for _, slot, before, entry, card, back in openings[: self.width]:
            after = self.settled(self.judge.placed(before, entry, *slot))
            value = self.judge.value(after) if to_play == 1 else 0.0
            for given in hand if card is None else (card,):
                first = ("walk", (given, back)) if card is None else ("place", (card, *slot))
                played, rest = () if card is None else (card,), without(hand, given)
                if to_play == 1:
                    lines.append(Line(value - self.harm(rest), first, played))
                else:
                    then = self.last_card(after, rest)
                    lines.append(Line(then.value, first, played + then.played))
        return max(lines)

    def research_gains(self, plan: Plan, hand: Cards, to_play: int, pools: Sequence[Cards]) -> list[float]:
        """What research would gain, for each number of cards from Tokyo. `pools` are some of each deck."""
        judge, cards = self.judge, self.book.cards
        ways = self._ways(plan, hand)
        held = [judge.best(before, entry) for before, entry, _, _ in ways]
        # Either walk could be taken twice.
        held = sorted(held + held[len(hand) :])[-to_play:]
        price = judge.value(plan) - judge.value(p.with_more(plan, p.RESEARCH, -1))
        tokyo, kyoto = ([judge.best(plan, cards[card]) for card in pools[back]] for back in BACKS)
        turns, gains = max(len(tokyo), len(kyoto)), []
        tokyo, kyoto = tokyo * (turns + RESEARCH_CARDS), kyoto * (turns + RESEARCH_CARDS)
        for from_tokyo in range(RESEARCH_CARDS + 1):
            gain = 0.0
            for at in range(turns):
                drawn = tokyo[at : at + from_tokyo] + kyoto[at : at + RESEARCH_CARDS - from_tokyo]
                for better, worse in zip(sorted(held + drawn)[-to_play:], held, strict=True):
                    gain += better - worse
            gains.append(gain / turns - price)
        return gains
