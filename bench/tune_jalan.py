"""Tune Jalan-Jalan's expert by self-play, or measure its bots. Run as `python -m bench.tune_jalan`.

`tune` changes one setting at a time and prints how each value does; the best go into `Expert` by hand.
`measure` uses seeds from 0, and `tune` seeds from a million, so reported games were never tuned on.
"""

import argparse

import tabi
from bench.matches import match, variant
from tabi.bots.base import RandomBot
from tabi.games.jalan.bots import Easy, Expert, Greedy

TUNING_SEEDS = 1_000_000
TRIALS = {"sharpness": (0.0,), "softness": (4.0,), "loyalty": (0.0, 0.15)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["tune", "measure"])
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--budget", type=float, default=1.0)
    given = parser.parse_args()
    game = tabi.load("jalan", players=4)
    if given.task == "measure":
        for name, kind, rival in (("greedy", Greedy, RandomBot), ("easy", Easy, Greedy)):
            print(name, "against", rival.__name__, match(game, kind, rival, range(4000)), flush=True)
        print("expert against Greedy", match(game, variant(Expert, given.budget), Greedy, range(given.games)))
        return
    seeds = range(TUNING_SEEDS, TUNING_SEEDS + given.games)
    for change in ({}, *({name: value} for name, values in TRIALS.items() for value in values)):
        print(
            change or "as it is",
            match(game, variant(Expert, given.budget, **change), Greedy, seeds),
            flush=True,
        )


if __name__ == "__main__":
    main()
