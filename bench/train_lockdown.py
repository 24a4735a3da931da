"""Train Tokyo Lockdown's master, on one core: `python -m bench.train_lockdown [--games N]`.

It rewrites `master.weights`, and needs the extra `lab`. The pupil holds a seat or two among `greedy` bots.
"""

import argparse
from statistics import fmean
from time import process_time

import tabi
from bench.learning import FIRST_SEED, Learner
from tabi.bots.network import Network
from tabi.games.lockdown.bots import Master, instinct
from tabi.games.lockdown.bots.master import WEIGHTS_FILE, landed
from tabi.games.lockdown.bots.master_features import INPUTS, describe

WIDE, NARROW = 32, 8
GAMES_A_LESSON, REPEATS, MEMORY = 250, 3, 1200
TRACE = 0.75
TABLES = (*[(4, "tabi")] * 7, (4, "beta"), (2, "tabi"), (3, "beta"), (3, "tabi"), (5, "tabi"), (6, "beta"))


class Pupil(Master):
    """The master, with weights that are still changing."""

    def __init__(self, seed, learner):
        super().__init__(seed)
        self.weights = Network(learner.stored())

    def network(self):
        return self.weights


def play(game, seed, pupil):
    """For each of the pupil's seats, the positions that it went through, and its share of the win."""
    state, mover = game.start(seed), None
    seen = {seat: [] for seat in game.seats[: 1 if seed % 4 else 2]}
    while state.result is None:
        seat = state.acting[0]
        if state.phase == "roll":
            if mover in seen and mover in state.living:
                seen[mover].append(describe(state, mover))
            mover = seat
        choosing = seat in seen and len(state.legal) > 1
        move = pupil.choose(state, seat) if choosing else instinct.choose(state, seat)
        if choosing and state.phase == "walk" and (trial := landed(state, seat, move)):
            seen[seat].append(describe(trial, seat, landing=True))
        elif choosing and state.phase == "roll" and move.kind == "roll":
            seen[seat].append(describe(state, seat))
        state.apply(seat, move)
    return [(positions, pupil.chance(state, seat)) for seat, positions in seen.items() if positions]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40_000)
    games = parser.parse_args().games
    tables = [tabi.load("lockdown", players, edition=edition) for players, edition in TABLES]
    learner, shares = Learner(INPUTS.count, WIDE, NARROW, MEMORY, chances=True), []
    for done in range(0, games, GAMES_A_LESSON):
        pupil, seeds = Pupil(done, learner), range(FIRST_SEED + done, FIRST_SEED + done + GAMES_A_LESSON)
        played = [each for seed in seeds for each in play(tables[seed % len(tables)], seed, pupil)]
        learner.lesson(played, TRACE, REPEATS, done / games)
        shares += [share for _, share in played]
        if not (done + GAMES_A_LESSON) % 5000:
            print(
                f"{done + GAMES_A_LESSON} games, won {fmean(shares):.1%}, {process_time():.0f} s", flush=True
            )
            shares = []
    WEIGHTS_FILE.write_bytes(learner.stored())


if __name__ == "__main__":
    main()
