"""Tune Tokyo Lockdown's expert by self-play, or measure its bots. Run as `python -m bench.tune_lockdown`.

`fit` rewrites the weights by which the expert judges a position, and needs the extra `lab`.
`tune` prints how each width of search does; the best goes into `Expert` by hand.
`measure` uses seeds from 0, and the others seeds from a million, so reported games were never tuned on.
"""

import argparse
import json
from collections import defaultdict

import tabi
from bench.matches import match, variant
from tabi.bots.base import RandomBot
from tabi.engine import Rng
from tabi.games.lockdown import Lockdown
from tabi.games.lockdown.bots import Easy, Expert, Greedy, instinct, outlook

TUNING_SEEDS, FITTING_SEEDS = 1_000_000, 2_000_000
TRIALS = ({"worlds": 1}, {"worlds": 8}, {"worlds": 24})
EXPLORE_ONE_IN, KEEP_ONE_IN = 8, 10
RIDGE = 1e-5


def self_play(games: int) -> tuple[list, list, dict]:
    """Positions from greedy games with some random moves mixed in, and how those games ended."""
    rng = Rng(FITTING_SEEDS)
    tables = [Lockdown(players) for players in Lockdown.player_counts]
    panics, nobody_won, by_living = [], [], defaultdict(list)
    for seed in range(FITTING_SEEDS + 1, FITTING_SEEDS + 1 + games):
        state, seen, turn = tables[seed % len(tables)].start(seed), [], 0
        while state.result is None:
            if state.turns != turn and not rng.below(KEEP_ONE_IN):
                seen.append((state.living, *outlook.features(state)))
            turn, seat = state.turns, state.acting[0]
            state.apply(
                seat, instinct.choose(state, seat) if rng.below(EXPLORE_ONE_IN) else rng.choice(state.legal)
            )
        winners = state.result.winners
        for living, panic, players in seen:
            panics.append(panic)
            nobody_won.append(not winners)
            if winners and len(living) > 1:
                by_living[len(living)].append(
                    (players, [(seat in winners) / len(winners) for seat in living])
                )
    return panics, nobody_won, by_living


def fit(games: int) -> None:
    import numpy as np
    from scipy.optimize import minimize
    from scipy.special import log_softmax

    def best_weights(groups: list) -> list[float]:
        """Maximum likelihood for a softmax. A group is features by position and rival, and who won."""
        count = sum(len(won) for _, won in groups)

        def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
            total, slope = RIDGE * weights @ weights, 2 * RIDGE * weights
            for features, won in groups:
                logs = log_softmax(features @ weights, axis=1)
                total -= (won * logs).sum() / count
                slope += np.einsum("pr,prf->f", np.exp(logs) - won, features) / count
            return total, slope

        found = minimize(loss, np.zeros(groups[0][0].shape[2]), jac=True, method="BFGS")
        print(f"{count} positions, log loss {found.fun:.4f}")
        return [round(weight, 3) for weight in found.x.tolist()]

    panics, nobody_won, by_living = self_play(games)
    panic, lost = np.array(panics, float), np.array(nobody_won, float)
    either_way = np.stack([panic, 0 * panic], axis=1), np.stack([lost, 1 - lost], axis=1)
    groups = [tuple(np.array(part, float) for part in zip(*rows, strict=True)) for rows in by_living.values()]
    weights = {"panic": best_weights([either_way]), "player": best_weights(groups)}
    outlook.WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["fit", "tune", "measure"])
    parser.add_argument("--games", type=int, default=20_000)
    given = parser.parse_args()
    game = tabi.load("lockdown", players=4)
    if given.task == "fit":
        fit(given.games)
    elif given.task == "tune":
        seeds = range(TUNING_SEEDS, TUNING_SEEDS + given.games)
        for change in TRIALS:
            print(change, match(game, variant(Expert, **change), Greedy, seeds), flush=True)
    else:
        for name, kind, rival in (
            ("greedy", Greedy, RandomBot),
            ("easy", Easy, Greedy),
            ("expert", Expert, Greedy),
        ):
            print(name, "against", rival.__name__, match(game, kind, rival, range(given.games)), flush=True)


if __name__ == "__main__":
    main()
