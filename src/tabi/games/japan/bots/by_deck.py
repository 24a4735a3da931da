"""Sums over a whole deck, kept for as long as the deck is and no longer."""

from collections.abc import Callable
from typing import TypeVar
from weakref import WeakKeyDictionary

from tabi.games.japan.cards import Card

T = TypeVar("T")
Deck = tuple[Card, ...]


def once_a_deck(work_out: Callable[[Deck], T]) -> Callable[[Deck], T]:
    """A tuple cannot be held weakly, so the answer is filed under its last card, with the deck's hash."""
    known: WeakKeyDictionary[Card, tuple[int, T]] = WeakKeyDictionary()

    def answer(cards: Deck) -> T:
        found, deck = known.get(cards[-1]), hash(cards)
        if found is None or found[0] != deck:
            found = known[cards[-1]] = deck, work_out(cards)
        return found[1]

    return answer
