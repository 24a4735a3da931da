"""The small neural network by which a master judges a position. `bench/learning.py` trains it.

It is plain Python, so that play needs no NumPy, and in whole numbers, so that every machine gets one answer.
"""

import zlib
from collections.abc import Sequence
from functools import cache
from math import exp
from pathlib import Path
from struct import Struct, calcsize, unpack
from typing import Any

Features = list[tuple[int, int]]
"""Each input that is not zero, and its amount."""
ON = 8
"""The amount of an input that is simply on, so that others can be given in eighths."""
SCALE = 512
"""A weight of 1, as it is stored."""
INT32, INT64 = "i", "q"


class Inputs:
    """Numbers a network's inputs, a table at a time."""

    def __init__(self) -> None:
        self.count = 0

    def table(self, *sizes: int) -> Any:
        """Nested tuples of new inputs: `table(7, 3)[mood][stage]` is the one for that mood and stage."""
        if sizes:
            return tuple(self.table(*sizes[1:]) for _ in range(sizes[0]))
        self.count += 1
        return self.count - 1


class Layer:
    """Weighted sums of some inputs, one for each unit.

    A loop over the units would take most of a master's time. So an input's weights lie side by side in one
    long integer, a *lane* of bytes for each unit, and one multiplication and one addition serve them all.
    """

    def __init__(self, weights: Sequence[int], units: int, lane: str) -> None:
        """`weights` go input by input. `lane` is a type of `struct` that is wide enough for any sum."""
        self.lanes = Struct(f"<{units}{lane}")
        lane_bits = 8 * calcsize(f"<{lane}")
        self.lane_starts = range(0, units * lane_bits, lane_bits)
        self.sign_bits = self._side_by_side([2 ** (lane_bits - 1)] * units)
        self.rows = [self._side_by_side(weights[at : at + units]) for at in range(0, len(weights), units)]

    def _side_by_side(self, numbers: Sequence[int]) -> int:
        return sum([number << start for number, start in zip(numbers, self.lane_starts, strict=True)])

    def sums(self, inputs: Features) -> tuple[int, ...]:
        # Each lane starts half full, so that a sum below zero borrows nothing from the next.
        total, rows = self.sign_bits, self.rows
        for at, amount in inputs:
            total += rows[at] * amount
        signed = total ^ self.sign_bits
        return self.lanes.unpack(signed.to_bytes(self.lanes.size, "little"))


class Network:
    """Two rectified layers. The first unit of each is also added to the answer as it is."""

    def __init__(self, stored: bytes) -> None:
        """`stored` is zlib over 16-bit numbers: how many inputs, the two layers' widths, and the weights."""
        raw = zlib.decompress(stored)
        self.inputs, wide, narrow, *weights = unpack(f"<{len(raw) // 2}h", raw)
        split = self.inputs * wide
        self.first = Layer(weights[:split], wide, INT32)
        self.second = Layer(weights[split:-narrow], narrow, INT64)
        self.last: list[int] = weights[-narrow:]

    def value(self, features: Features) -> float:
        first = self.first.sums(features)
        second = self.second.sums([unit for unit in enumerate(first) if unit[1] > 0])
        total = (first[0] * SCALE + second[0]) * SCALE
        for amount, weight in zip(second, self.last, strict=True):
            if amount > 0:
                total += amount * weight
        return total / (ON * SCALE**3)

    def chance(self, features: Features) -> float:
        """For a network whose value is log odds."""
        return 1 / (1 + exp(-self.value(features)))


@cache
def load(path: Path) -> Network:
    return Network(path.read_bytes())


def within(number: int, reach: int) -> int:
    """The place of a number in a table that runs from `-reach` to `reach`. Any beyond counts as the end."""
    return 0 if number < -reach else 2 * reach if number > reach else number + reach
