"""One of Tabi's bots against OpenSpiel's IS-MCTS bot: `python -m bench.ismcts [GAME ...]`.

The two hold alternate seats, which change over from game to game, so an even match is 50 % each.
IS-MCTS makes `--simulations` a move, however long they take. Forced moves are left out of the times.
The games take turns, and each prints its standing after every match, so a run may be stopped at any time.
"""

import argparse
from dataclasses import dataclass, field
from importlib import import_module
from statistics import NormalDist, fmean
from time import process_time
from typing import Any

import numpy as np

import tabi
from tabi.engine import Rng
from tabi.lab.tally import wilson

import_module("tabi.adapters.openspiel")
pyspiel = import_module("pyspiel")
ismcts = import_module("open_spiel.python.algorithms.ismcts")
mcts = import_module("open_spiel.python.algorithms.mcts")

PLAYERS = {"japan": 2, "jalan": 4, "lockdown": 4}
SIMULATIONS = 1000
EXPLORATION = 0.7
"""For returns from 0 to 1, as in the paper that introduced IS-MCTS (Cowling, Powley and Whitehouse, 2012)."""
FEWEST_SIMULATIONS = 2
"""The first only opens the root, so with fewer the bot has no move to give."""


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


class Playouts(mcts.Evaluator):
    """What OpenSpiel's `RandomRolloutEvaluator` does, but on Tabi's own state, which is far quicker."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng(seed)

    def evaluate(self, state: Any) -> Any:
        trial = state.game_state.copy()
        while trial.result is None:
            seat = trial.to_act()[0]
            trial.apply(seat, self.rng.choice(trial.moves(seat)))
        winners = trial.result.winners
        return np.array([(seat in winners) / max(1, len(winners)) for seat in range(state.num_players())])

    def prior(self, state: Any) -> list[tuple[int, float]]:
        legal = state.legal_actions()
        return [(action, 1 / len(legal)) for action in legal]


class Searcher:
    """OpenSpiel's bot, with random playouts and a seeded sampler."""

    def __init__(self, game: Any, seed: int) -> None:
        self.game, self.random, self.playouts = game, np.random.RandomState(seed), Playouts(~seed)

    def choose(self, state: Any, simulations: int) -> int:
        bot = ismcts.ISMCTSBot(self.game, self.playouts, EXPLORATION, simulations, random_state=self.random)
        bot.set_resampler(lambda state, player: state.resample_from_infostate(player, self.random.uniform))
        return int(bot.step(state))


class Duel:
    def __init__(
        self,
        name: str,
        players: int,
        budget: float,
        seed: int,
        level: str = "expert",
        simulations: int = SIMULATIONS,
    ) -> None:
        self.game = pyspiel.load_game(f"tabi_{name}", {"players": players})
        self.budget, self.seed, self.level, self.simulations = budget, seed, level, simulations
        self.ours, self.rival, self.searcher = Side(), Side(), Searcher(self.game, seed)
        self.games = 0
        self.shares: list[float] = []
        """Our bot's share of the win, in each game that somebody won."""

    def play(self) -> None:
        seed, players = self.seed + self.games, self.game.num_players()
        seats = range(self.games % 2, players, 2)
        bots = {seat: tabi.bot(self.level, ~(seed * players + seat), self.budget) for seat in seats}
        state = self.game.deal(seed)
        while not state.is_terminal():
            seat, legal = state.current_player(), state.legal_actions()
            if len(legal) == 1:
                state.apply_action(legal[0])
                continue
            side, started = self.ours if seat in bots else self.rival, process_time()
            if seat in bots:
                action = self.game.actions[bots[seat].choose(state.game_state, seat)]
            else:
                action = self.searcher.choose(state, self.simulations)
            side.seconds += process_time() - started
            side.moves += 1
            state.apply_action(action)
        self.games += 1
        if any(returns := state.returns()):
            self.shares.append(sum(returns[seat] for seat in seats))
        if result := state.game_state.result:
            for seat, score in enumerate(result.scores):
                (self.ours if seat in bots else self.rival).scores.append(score)

    def __str__(self) -> str:
        share = fmean(self.shares) if self.shares else float("nan")
        # Shared wins make it err on the wide side.
        low, high = wilson(share, len(self.shares), NormalDist().inv_cdf(0.975))
        half = self.game.num_players() // 2
        return (
            f"{self.game.game.title}, {half} against {half}, budget {self.budget:g}\n"
            f"  {self.level} takes {share:.1%} of the wins (95 %: {low:.1%} to {high:.1%}), "
            f"in the {len(self.shares)} of {self.games} games that had a winner\n"
            f"  {self.level:8} {self.ours}\n"
            f"  IS-MCTS  {self.rival}, {self.simulations} simulations a move"
        )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(PLAYERS)}; all by default")
    parser.add_argument("--minutes", type=float, default=2, help="of CPU time for each game (default: 2)")
    parser.add_argument("--bot", choices=tabi.bots.NAMES, default="expert", help="ours (default: expert)")
    parser.add_argument("--budget", type=float, default=1, help="our bot's")
    parser.add_argument("--simulations", type=int, default=SIMULATIONS, help="for each move of IS-MCTS")
    parser.add_argument("--seed", type=int, default=500_000, help="of the first game")
    args = parser.parse_args()
    if strangers := [name for name in args.games if name not in PLAYERS]:
        parser.error(f"'{strangers[0]}' is not a game. Choose from: {', '.join(PLAYERS)}.")
    if not args.minutes > 0 or not args.budget > 0 or not 0 <= args.seed < 2**31:
        parser.error("The minutes and the budget must be above 0, and the seed from 0 to 2147483647.")
    if args.simulations < FEWEST_SIMULATIONS:
        parser.error(f"IS-MCTS needs at least {FEWEST_SIMULATIONS} simulations.")
    spent = {
        Duel(name, PLAYERS[name], args.budget, args.seed, args.bot, args.simulations): 0.0
        for name in args.games or PLAYERS
    }
    while unfinished := [duel for duel in spent if duel.games % 2 or spent[duel] < 60 * args.minutes]:
        duel, started = min(unfinished, key=spent.__getitem__), process_time()
        duel.play()
        spent[duel] += process_time() - started
        print(duel, flush=True)


if __name__ == "__main__":
    main()
