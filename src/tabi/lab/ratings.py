"""Ratings from a tournament: the Bradley-Terry model, on the Elo scale."""

import random
from collections.abc import Mapping, Sequence
from itertools import combinations, product
from math import log10
from statistics import fmean, quantiles
from typing import NamedTuple

from tabi.lab import measures
from tabi.lab.tally import Tally

MEAN, ODDS_OF_TEN = 1500, 400
PRIOR = 0.5
"""Each pairing starts with this many wins for both, so that a bot which never loses has a finite rating."""
DRAWS, STEPS = 400, 60
Wins = Mapping[tuple[str, str], float]


class Rated(NamedTuple):
    name: str
    rating: float
    rating_interval: tuple[float, float]
    cpu_ms: float


def lineups(bots: Sequence[str], seats: int) -> tuple[tuple[str, ...], ...]:
    """For each two bots, every way to fill the seats with both."""
    pairs = combinations(bots, 2)
    return tuple(each for pair in pairs for each in product(pair, repeat=seats) if len(set(each)) > 1)


def fit(bots: Sequence[str], wins: Wins) -> list[float]:
    """By Newman's iteration, which is quick even where the bots are far apart."""
    strength = dict.fromkeys(bots, 1.0)
    for _ in range(STEPS):
        for bot in bots:
            others = [(other, strength[bot] + strength[other]) for other in bots if other != bot]
            won = sum(wins[bot, other] * strength[other] / both for other, both in others)
            strength[bot] = won / sum(wins[other, bot] / both for other, both in others)
    logs = [log10(strength[bot]) for bot in bots]
    return [MEAN + ODDS_OF_TEN * (each - fmean(logs)) for each in logs]


def rate(bots: Sequence[str], tally: Tally) -> list[Rated]:
    """Best first. The interval comes from fitting again to win rates drawn from each pairing's posterior."""
    wins = {
        (bot, other): PRIOR + tally.total(measures.DUEL, measures.duel(bot, other)) / measures.DUEL.scale
        for bot, other in product(bots, repeat=2)
    }
    chance, fits = random.Random(0), []
    for _ in range(DRAWS):
        drawn = {}
        for one, other in combinations(bots, 2):
            games = wins[one, other] + wins[other, one]
            share = min(max(chance.betavariate(wins[one, other], wins[other, one]), 1e-6), 1 - 1e-6)
            drawn[one, other], drawn[other, one] = share * games, (1 - share) * games
        fits.append(fit(bots, drawn))
    rated = []
    for bot, rating, others in zip(bots, fit(bots, wins), zip(*fits, strict=True), strict=True):
        low, *_, high = quantiles(others, n=40)
        rated.append(Rated(bot, rating, (low, high), tally.estimate(measures.CPU, bot).mean))
    return sorted(rated, key=lambda each: -each.rating)
