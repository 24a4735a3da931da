"""Chance. The algorithm is part of the record format and never changes."""

from collections.abc import Sequence
from operator import index
from typing import Any, TypeVar

from tabi.errors import TabiError, quote

T = TypeVar("T")
_MASK = (1 << 64) - 1


class Rng:
    """SplitMix64: one integer of state, so it is cheap to copy and the same on every Python."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        try:
            self.state = index(seed) & _MASK  # NumPy's integers would overflow.
        except TypeError:
            raise TabiError(f"The seed must be a whole number, not {quote(seed)}.") from None

    def copy(self) -> "Rng":
        return Rng(self.state)

    def below(self, bound: int) -> int:
        """A number from 0 to `bound - 1`. `below(1 << 64)` is the generator's raw output."""
        self.state = z = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _MASK
        return (z ^ z >> 31) * index(bound) >> 64

    def seed(self) -> int:
        """A seed for something else. It has 53 bits, which JSON carries exactly."""
        return self.below(1 << 53)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def take(self, items: list[T]) -> T:
        """Remove a random item: a draw from a pile that need never be shuffled."""
        return items.pop(self.below(len(items)))

    def shuffle(self, items: list[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
