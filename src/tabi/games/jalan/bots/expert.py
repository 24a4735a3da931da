"""The bot that reads the table, then tries each move in many imagined games."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from math import exp, sqrt

from tabi.engine import Move
from tabi.games.jalan.bots import instinct, reading
from tabi.games.jalan.bots.greedy import Greedy
from tabi.games.jalan.state import Position


class Expert(Greedy):
    work = 16_000
    """Imagined moves for each real one, at budget 1."""
    most_worlds = 120
    """For each halving of the candidates. Near the end, games are short and more would tell nothing new."""
    sharpness = reading.SHARPNESS
    softness = 1.5
    """A lead counts as a win by degrees over this many points, which is less noisy than counting wins."""
    loyalty = 0.4
    """The head start of the move that instinct likes. Like the noise, it grows as the root of the trials."""

    def choose(self, state: Position, seat: int) -> Move:
        candidates = list(state.moves(seat))
        wins = dict.fromkeys(candidates, 0.0)
        liked, worlds = instinct.choose(state, seat, state.moves(seat)), 0
        imagined = self.worlds(state, seat)
        halvings = (len(candidates) - 1).bit_length()
        while len(candidates) > 1:
            work_left = self.work * self.budget / halvings
            for world in islice(imagined, max(1, round(self.most_worlds * self.budget))):
                work_left -= self._try_each(world, seat, candidates, wins)
                worlds += 1
                if work_left <= 0:
                    break
            candidates.sort(key=lambda move: -wins[move] - (move == liked) * self.loyalty * sqrt(worlds))
            del candidates[(len(candidates) + 1) // 2 :]
        return candidates[0]

    def worlds(self, state: Position, seat: int) -> Iterator[Position]:
        """Samples without end, each with secret tiles that fit the votes so far."""
        odds = reading.likely_tiles(state, seat, self.sharpness)
        deals, ladder = list(odds), list(accumulate(odds.values()))
        while True:
            world = state.sample(seat, self.rng.seed())
            world.secret_tiles = deals[min(bisect(ladder, self.rng.seed() / 2**53), len(deals) - 1)]
            yield world

    def _try_each(self, world: Position, seat: int, moves: Sequence[Move], wins: dict[Move, float]) -> int:
        """Add what each move is worth in one imagined game to its `wins`, and count the moves played."""
        work = 0
        for move in moves:
            trial = world.copy()
            trial.apply(seat, move)
            work += play_on(trial)
            wins[move] += self._worth(trial, seat)
        return work

    def _worth(self, ended: Position, seat: int) -> float:
        assert ended.result is not None
        scores, winners = ended.result.scores, ended.result.winners
        lead = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
        return ((seat in winners) / len(winners) + 1 / (1 + exp(-lead / self.softness))) / 2


def play_on(state: Position) -> int:
    """Play to the end by instinct, and count the moves."""
    count = 1
    while state.result is None:
        seat = state.acting[0]
        state.apply(seat, instinct.choose(state, seat, state.moves(seat)))
        count += 1
    return count
