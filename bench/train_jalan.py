"""Train Jalan-Jalan's master, on one core: `python -m bench.train_jalan [--games N]`.

It rewrites `master.weights`, and needs the extra `lab`. A search is too slow to learn from, so every seat
plays by instinct. Good players read the votes, and to stand for that, tiles come to light little by little.
"""

import argparse
from time import process_time

import tabi
from bench.learning import FIRST_SEED, Learner
from tabi.engine import Rng
from tabi.games.jalan.bots import instinct
from tabi.games.jalan.bots.master import WEIGHTS_FILE, chance
from tabi.games.jalan.bots.master_features import INPUTS, describe

WIDE, NARROW = 24, 8
GAMES_A_LESSON, REPEATS, MEMORY = 500, 4, 1500
TRACE = 0.4
TABLES = (*[(4, "short")] * 8, (3, "short"), (5, "short"), (3, "long"), (5, "short"), (4, "long"))
READ_ONE_IN = 3
"""How seldom a round gives a tile away."""


def play(game, seed):
    """For each seat, the positions between the rounds, and its share of the win."""
    state, rng, seen = game.start(seed), Rng(~seed), [[] for _ in game.seats]
    everyone = frozenset(game.seats)
    while state.result is None:
        if state.phase == "research" and state.round > 1:
            state.seen_by = tuple([seats if rng.below(READ_ONE_IN) else everyone for seats in state.seen_by])
            for seat in game.seats:
                seen[seat].append(describe(state, seat))
        seat = state.acting[0]
        state.apply(seat, instinct.choose(state, seat, state.moves(seat)))
    return [(seen[seat], chance(state, seat)) for seat in game.seats]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30_000)
    games = parser.parse_args().games
    tables = [tabi.load("jalan", players, length=length) for players, length in TABLES]
    learner = Learner(INPUTS.count, WIDE, NARROW, MEMORY, chances=True)
    for done in range(0, games, GAMES_A_LESSON):
        seeds = range(FIRST_SEED + done, FIRST_SEED + done + GAMES_A_LESSON)
        played = [each for seed in seeds for each in play(tables[seed % len(tables)], seed)]
        learner.lesson(played, TRACE, REPEATS, done / games)
    WEIGHTS_FILE.write_bytes(learner.stored())
    print(f"{games} games, {process_time():.0f} s")


if __name__ == "__main__":
    main()
