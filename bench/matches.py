"""One bot against a table of others, seats rotated: what the tuning scripts measure with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, stdev
from time import process_time

from tabi import Game
from tabi.bots.base import GameBot, Sampling

Maker = Callable[[int], GameBot]
"""Makes a bot from a seed."""


@dataclass
class Side:
    """One bot's scores, and the process time of its moves. Forced moves are left out."""

    scores: list[int] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    def __str__(self) -> str:
        return (
            f"mean score {fmean(self.scores):.1f} ± {error(self.scores):.1f}, "
            f"{sum(self.seconds) / len(self.scores):.2f} s a game, "
            f"{1000 * fmean(self.seconds):.1f} ms a move, slowest {max(self.seconds):.2f} s"
        )


@dataclass
class Match:
    shares: list[float] = field(default_factory=list)
    """The challenger's share of the win, in each game that somebody won."""
    games: int = 0
    challenger: Side = field(default_factory=Side)
    rivals: Side = field(default_factory=Side)

    def play(self, game: Game, challenger: Maker, rival: Maker, seed: int) -> None:
        mine = seed % game.players
        # Bots' seeds are apart from the game's, or their chance would run in step with its dice.
        makers = [challenger if seat == mine else rival for seat in range(game.players)]
        sides = [self.challenger if seat == mine else self.rivals for seat in range(game.players)]
        bots = [
            Sampling(make(~(seed * game.players + seat)), ~seed << 20 | seat)
            for seat, make in enumerate(makers)
        ]
        state = game.start(seed)
        while state.result is None:
            seat = state.to_act()[0]
            started = process_time()
            move = bots[seat].choose(state, seat)
            if len(state.moves(seat)) > 1:
                sides[seat].seconds.append(process_time() - started)
            state.play(seat, move)
        self.games += 1
        for side, score in zip(sides, state.result.scores, strict=False):  # Solo, the agent has a score too.
            side.scores.append(score)
        if winners := state.result.winners:
            self.shares.append((mine in winners) / len(winners))

    def __str__(self) -> str:
        return (
            f"{fmean(self.shares):.1%} ± {error(self.shares):.1%} of the wins (95 %), "
            f"in {len(self.shares)} of {self.games} games that had a winner; "
            f"slowest move {max(self.challenger.seconds):.2f} s"
        )


def error(values: Sequence[float]) -> float:
    """Half the width of the mean's 95 % interval."""
    return 1.96 * stdev(values) / sqrt(len(values))


def match(game: Game, challenger: Maker, rival: Maker, seeds: range) -> Match:
    played = Match()
    for seed in seeds:
        played.play(game, challenger, rival, seed)
    return played


def variant(kind: type[GameBot], budget: float = 1.0, **settings: object) -> Maker:
    """A maker of bots that differ from `kind` in some class attributes."""
    changed = type(kind.__name__, (kind,), settings)
    return lambda seed: changed(seed, budget)
