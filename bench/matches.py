"""One bot against a table of others, seats rotated: what the tuning scripts measure with."""

from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from time import process_time

from tabi import Game
from tabi.bots.base import GameBot, Sampling

Maker = Callable[[int], GameBot]
"""Makes a bot from a seed."""


@dataclass
class Match:
    shares: list[float]
    """The challenger's share of the win, in each game that somebody won."""
    games: int
    slowest_move: float

    def __str__(self) -> str:
        error = 1.96 * stdev(self.shares) / sqrt(len(self.shares))
        return (
            f"{fmean(self.shares):.1%} ± {error:.1%} of the wins (95 %), in {len(self.shares)} of "
            f"{self.games} games that had a winner; slowest move {self.slowest_move:.2f} s"
        )


def match(game: Game, challenger: Maker, rival: Maker, seeds: range) -> Match:
    shares, slowest = [], 0.0
    for seed in seeds:
        mine = seed % game.players
        # Bots' seeds are apart from the game's, or their chance would run in step with its dice.
        makers = [challenger if seat == mine else rival for seat in range(game.players)]
        bots = [
            Sampling(make(~(seed * game.players + seat)), ~seed << 20 | seat)
            for seat, make in enumerate(makers)
        ]
        state = game.start(seed)
        while state.result is None:
            seat = state.to_act()[0]
            started = process_time()
            move = bots[seat].choose(state, seat)
            slowest = max(slowest, process_time() - started)
            state.play(seat, move)
        if winners := state.result.winners:
            shares.append((mine in winners) / len(winners))
    return Match(shares, len(seeds), slowest)


def variant(kind: type[GameBot], budget: float = 1.0, **settings: object) -> Maker:
    """A maker of bots that differ from `kind` in some class attributes."""
    changed = type(kind.__name__, (kind,), settings)
    return lambda seed: changed(seed, budget)
