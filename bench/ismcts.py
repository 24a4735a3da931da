"""`expert` against OpenSpiel's IS-MCTS bot at equal time per move: `python -m bench.ismcts [GAME ...]`.

The two hold alternate seats, which change over from game to game, so an even match is 50 % each.
`expert` works to its budget. IS-MCTS is then allowed as many simulations as keep its mean CPU time per move
level with `expert`'s. Forced moves are left out of both.
"""

import argparse
from dataclasses import dataclass, field
from importlib import import_module
from math import sqrt
from statistics import NormalDist, fmean
from time import process_time
from typing import Any

import numpy as np

import tabi

import_module("tabi.adapters.openspiel")
pyspiel = import_module("pyspiel")
ismcts = import_module("open_spiel.python.algorithms.ismcts")
mcts = import_module("open_spiel.python.algorithms.mcts")

TABLES = {"japan": (2, 100.0), "jalan": (4, 0.5), "lockdown": (4, 20.0)}
"""Players, and a budget that has `expert` think for 30 to 90 ms, so that IS-MCTS has time to search too."""
EXPLORATION = 0.7
"""For returns from 0 to 1, as in the paper that introduced IS-MCTS (Cowling, Powley and Whitehouse, 2012)."""
FEWEST_SIMULATIONS = 2
"""The first only opens the root, so with fewer the bot has no move to give."""
CATCH_UP = 10
"""A lead or a lag in time is made up over about this many moves."""


@dataclass
class Side:
    seconds: float = 0.0
    moves: int = 0
    scores: list[int] = field(default_factory=list)

    @property
    def pace(self) -> float:
        return self.seconds / max(1, self.moves)

    def __str__(self) -> str:
        return f"{self.pace * 1000:6.1f} ms a move, mean score {fmean(self.scores):.1f}"


class Searcher:
    """OpenSpiel's bot with its own random playouts, unchanged but for a seeded sampler."""

    def __init__(self, game: Any, seed: int) -> None:
        self.game, self.random = game, np.random.RandomState(seed)
        self.simulations = 0
        self.cost = 0.005
        """Seconds a simulation, as last measured."""

    def choose(self, state: Any, seconds: float) -> int:
        simulations = max(FEWEST_SIMULATIONS, round(seconds / self.cost))
        evaluator = mcts.RandomRolloutEvaluator(1, self.random)
        bot = ismcts.ISMCTSBot(self.game, evaluator, EXPLORATION, simulations, random_state=self.random)
        bot.set_resampler(lambda state, player: state.resample_from_infostate(player, self.random.uniform))
        started = process_time()
        action = int(bot.step(state))
        self.cost = (process_time() - started) / simulations or self.cost
        self.simulations += simulations
        return action


class Duel:
    def __init__(self, name: str, players: int, budget: float, seed: int) -> None:
        self.game = pyspiel.load_game(f"tabi_{name}", {"players": players})
        self.budget, self.seed = budget, seed
        self.expert, self.rival, self.searcher = Side(), Side(), Searcher(self.game, seed)
        self.games = 0
        self.shares: list[float] = []
        """`expert`'s share of the win, in each game that somebody won."""

    def play(self) -> None:
        seed, players = self.seed + self.games, self.game.num_players()
        seats = range(self.games % 2, players, 2)
        experts = {seat: tabi.bot("expert", ~(seed * players + seat), self.budget) for seat in seats}
        state = self.game.deal(seed)
        while not state.is_terminal():
            seat, legal = state.current_player(), state.legal_actions()
            if len(legal) == 1:
                state.apply_action(legal[0])
                continue
            side, started = self.expert if seat in experts else self.rival, process_time()
            if seat in experts:
                action = self.game.actions[experts[seat].choose(state.game_state, seat)]
            else:
                lag = self.expert.pace * side.moves - side.seconds
                action = self.searcher.choose(state, self.expert.pace + lag / CATCH_UP)
            side.seconds += process_time() - started
            side.moves += 1
            state.apply_action(action)
        self.games += 1
        if any(returns := state.returns()):
            self.shares.append(sum(returns[seat] for seat in seats))
        if result := state.game_state.result:
            for seat, score in enumerate(result.scores):
                (self.expert if seat in experts else self.rival).scores.append(score)

    def __str__(self) -> str:
        share = fmean(self.shares) if self.shares else float("nan")
        low, high = wilson(share, len(self.shares))
        half = self.game.num_players() // 2
        return (
            f"{self.game.game.title}, {half} against {half}, budget {self.budget:g}\n"
            f"  expert takes {share:.1%} of the wins (95 %: {low:.1%} to {high:.1%}), "
            f"in the {len(self.shares)} of {self.games} games that had a winner\n"
            f"  expert   {self.expert}\n"
            f"  IS-MCTS  {self.rival}, "
            f"{self.searcher.simulations / max(1, self.rival.moves):.0f} simulations a move"
        )


def wilson(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95 % interval, which stays honest near 0 and 1. Shared wins make it err on the wide side."""
    if not games:
        return 0.0, 1.0
    z = NormalDist().inv_cdf(0.975)
    centre, reach = (
        share + z * z / (2 * games),
        z * sqrt(share * (1 - share) / games + (z / (2 * games)) ** 2),
    )
    return (centre - reach) / (1 + z * z / games), (centre + reach) / (1 + z * z / games)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(TABLES)}; all by default")
    parser.add_argument("--minutes", type=float, default=4, help="of CPU time for each game (default: 4)")
    parser.add_argument("--budget", type=float, help="expert's, in place of each game's default")
    parser.add_argument("--seed", type=int, default=500_000, help="of the first game")
    args = parser.parse_args()
    if strangers := [name for name in args.games if name not in TABLES]:
        parser.error(f"'{strangers[0]}' is not a game. Choose from: {', '.join(TABLES)}.")
    if not args.minutes > 0 or not (args.budget is None or args.budget > 0) or not 0 <= args.seed < 2**31:
        parser.error("The minutes and the budget must be above 0, and the seed from 0 to 2147483647.")
    for name in args.games or TABLES:
        players, budget = TABLES[name]
        duel, end = Duel(name, players, args.budget or budget, args.seed), process_time() + 60 * args.minutes
        while not duel.games or duel.games % 2 or process_time() < end:
            duel.play()
        print(duel, flush=True)


if __name__ == "__main__":
    main()
