"""Training for `tabi.bots.network`, by temporal differences. It needs NumPy and SciPy."""

import zlib
from collections import deque
from collections.abc import Sequence
from itertools import chain

import numpy as np
from scipy import sparse

from tabi.bots.network import ON, SCALE, Features

FIRST_SEED = 2_000_000
"""Of training games. Tuning starts at one million, and measuring at 0."""
BATCH = 512
FIRST_RATE, LAST_RATE = 2e-3, 1.5e-4
DECAY = 0.02
SMOOTHING = 0.998
"""What is saved is a running mean of the weights, which is steadier than the latest."""


class Learner:
    """With `chances`, the network's answer is log odds, and its targets are probabilities."""

    def __init__(self, inputs: int, wide: int, narrow: int, memory: int, chances: bool = False) -> None:
        self.random, self.chances = np.random.default_rng(0), chances
        shapes = ((inputs, wide), 0.03), ((wide, narrow), 0.15), (narrow, 0.15)
        self.weights = [self.random.normal(0, spread, shape).astype("f") for shape, spread in shapes]
        self.weights[0][:, 0] = self.weights[1][:, 0] = 0
        self.smoothed = [each.copy() for each in self.weights]
        self.slopes = [np.zeros_like(each) for each in self.weights]
        self.squares = [np.zeros_like(each) for each in self.weights]
        self.used, self.steps = np.zeros(inputs, bool), 0
        """An input that never came up is stored with weights of 0, and not with those that it began with."""
        self.memory, self.most_remembered = deque(), memory

    def table(self, positions: Sequence[Features]) -> sparse.csr_array:
        pairs = np.fromiter(chain.from_iterable(chain.from_iterable(positions)), np.int32).reshape(-1, 2)
        return self.table_of_pairs(pairs, [len(each) for each in positions])

    def table_of_pairs(self, pairs: np.ndarray, lengths: Sequence[int]) -> sparse.csr_array:
        starts = np.concatenate([[0], np.cumsum(lengths)]).astype(np.int32)
        parts = pairs[:, 1].astype("f") / ON, pairs[:, 0].astype(np.int32), starts
        return sparse.csr_array(parts, shape=(len(lengths), len(self.used)))

    def _forward(self, table: sparse.csr_array) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        first = table @ self.weights[0]
        wide = np.maximum(first, 0)
        second = wide @ self.weights[1]
        narrow = np.maximum(second, 0)
        answer = first[:, 0] + second[:, 0] + narrow @ self.weights[2]
        return wide, narrow, 1 / (1 + np.exp(-answer)) if self.chances else answer

    def values(self, table: sparse.csr_array) -> np.ndarray:
        return self._forward(table)[2]

    def remember(self, table: sparse.csr_array, targets: np.ndarray, progress: float) -> None:
        """An early lesson is soon out of date, so the memory grows as `progress` goes from 0 to 1."""
        while len(self.memory) > self.most_remembered * max(progress, 0.03):
            self.memory.popleft()
        self.used[table.indices] = True
        order = self.random.permutation(len(targets))
        for rows in np.array_split(order, max(1, len(order) // BATCH)):
            self.memory.append((table[rows], targets[rows].astype("f")))

    def learn(self, batches: int, rate: float) -> None:
        """Adam, on batches drawn from the memory."""
        for at in self.random.integers(len(self.memory), size=batches):
            table, targets = self.memory[at]
            wide, narrow, answer = self._forward(table)
            error = (answer - targets) / len(targets)
            second = error[:, None] * self.weights[2] * (narrow > 0)
            second[:, 0] += error
            first = second @ self.weights[1].T * (wide > 0)
            first[:, 0] += error
            self.steps += 1
            step = rate * (1 - 0.999**self.steps) ** 0.5
            slopes = table.T @ first, wide.T @ second, error @ narrow
            for weights, slope, mean, square, smoothed in zip(
                self.weights, slopes, self.slopes, self.squares, self.smoothed, strict=True
            ):
                slope += 1e-15  # Numbers that dwindle to nearly nothing are very slow to multiply.
                mean += 0.1 * (slope - mean)
                square += 0.001 * (slope * slope - square)
                weights -= step * mean / (np.sqrt(square) + 1e-5) + rate * DECAY * weights
                smoothed += max(1 - SMOOTHING, 10 / (9 + self.steps)) * (weights - smoothed)

    def lesson(
        self, played: Sequence[tuple[list[Features], float]], trace: float, repeats: int, progress: float
    ) -> None:
        """Learn from the positions that each player went through, and the outcome for that player."""
        games, outcomes = zip(*played, strict=True)
        table = self.table(list(chain.from_iterable(games)))
        targets = returns(self.values(table), list(map(len, games)), outcomes, trace)
        self.remember(table, targets, progress)
        self.learn(repeats * len(targets) // BATCH, falling_rate(progress))

    def stored(self) -> bytes:
        first, second, last = self.smoothed
        weights = np.concatenate([(first * self.used[:, None]).ravel(), second.ravel(), last])
        numbers = np.concatenate([[*first.shape, len(last)], np.round(weights * SCALE)])
        return zlib.compress(numbers.astype("<i2").tobytes(), 9)


def falling_rate(progress: float) -> float:
    return FIRST_RATE * (LAST_RATE / FIRST_RATE) ** progress


def returns(
    values: np.ndarray, lengths: Sequence[int], outcomes: Sequence[float], trace: float
) -> np.ndarray:
    """TD(lambda): what each position should have been worth, by those that followed it in its game.

    The games' positions come one after another, and `lengths` says how many each game has.
    """
    targets = []
    for game, outcome in zip(np.split(values, np.cumsum(lengths)[:-1]), outcomes, strict=True):
        backwards = [outcome]
        for value in game[:0:-1].tolist():
            backwards.append(trace * backwards[-1] + (1 - trace) * value)
        targets += reversed(backwards)
    return np.array(targets)
