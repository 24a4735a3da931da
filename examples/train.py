"""Train a small policy by self-play through PettingZoo, with NumPy alone, and enter it as a bot.

    python train.py jalan --players 4
    tabi simulate jalan --bots train:Trained,random,random,random --games 2000

The policy is linear: each action has a weight for each number of the observation. It learns by REINFORCE.
"""

import argparse
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tabi import Bot, Game, Move, State, TabiError
from tabi.adapters.arrays import Array, encoder
from tabi.adapters.pettingzoo import env

Actions = NDArray[np.intp]
GAMES_A_STEP = 16
LEARNING_RATE = 0.01


class Policy:
    def __init__(self, game: Game) -> None:
        self.encoder = encoder(game)
        shape = len(game.all_moves()), self.encoder.size + 1
        self.weights, self.usual = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
        self.times_legal = np.zeros((shape[0], 1), np.float32)
        self.file = Path(f"policy-{game.name}-{game.players}.npz")

    def get_used_to(self, observation: Array, legal: Actions) -> None:
        """Keep, for each action, the mean of the observations in which it was legal."""
        self.times_legal[legal] += 1
        self.usual[legal, 1:] += (observation - self.usual[legal, 1:]) / self.times_legal[legal]

    def features(self, observation: Array, legal: Actions) -> Array:
        """A row for each legal action: 1, then what is unusual now. Raw counts would drown the signal."""
        rows: Array = np.append(np.float32(1), observation) - self.usual[legal]
        return rows

    def odds(self, features: Array, legal: Actions) -> Array:
        liking = (self.weights[legal] * features).sum(axis=1)
        odds: Array = np.exp(liking - liking.max())
        odds /= odds.sum()
        return odds


def learn_from_a_game(table: Any, policy: Policy, gradient: Array, rng: np.random.Generator) -> None:
    """Play one game, and add to the gradient: more of what those who scored above the others did."""
    decisions, scores = [], {}
    table.reset()
    for agent in table.agent_iter():
        seen, scores[agent], over, _, _ = table.last()
        if over:
            table.step(None)
            continue
        legal, choice = seen["action_mask"].nonzero()[0], 0
        if len(legal) > 1:
            policy.get_used_to(seen["observation"], legal)
            features = policy.features(seen["observation"], legal)
            odds = policy.odds(features, legal)
            choice = rng.choice(len(legal), p=odds)
            surprise = (np.arange(len(legal)) == choice) - odds
            decisions.append((agent, legal, surprise[:, None] * features))
        table.step(legal[choice])
    mean = sum(scores.values()) / len(scores)
    for agent, legal, direction in decisions:
        gradient[legal] += (scores[agent] - mean) * direction


def train(name: str, players: int | None, games: int, seed: int = 0) -> Policy:
    table, rng = env(name, players, reward="score"), np.random.default_rng(seed)
    if table.game.players == 1:
        raise TabiError("Self-play needs two players or more.")
    table.reset(seed=seed)
    policy = Policy(table.game)
    gradient, squares = np.zeros_like(policy.weights), np.zeros_like(policy.weights)
    for played in range(1, games + 1):
        learn_from_a_game(table, policy, gradient, rng)
        if played % GAMES_A_STEP == 0:  # RMSProp
            squares += 0.1 * (gradient**2 - squares)
            policy.weights += LEARNING_RATE * gradient / (np.sqrt(squares) + 1)
            gradient[:] = 0
        if played % 1000 == 0:
            print(f"{played} of {games} games", flush=True)
    return policy


@cache
def saved_policy(game: Game, folder: Path) -> tuple[Policy, dict[str, int]]:
    """The policy in this folder, and the number of each move."""
    policy = Policy(game)
    advice = f"Run: python train.py {game.name} --players {game.players}"
    if not (folder / policy.file).exists():
        raise TabiError(f"There is no {policy.file} in this folder. {advice}")
    with np.load(folder / policy.file) as saved:
        weights, usual = saved["weights"], saved["usual"]
    if weights.shape != policy.weights.shape:
        raise TabiError(f"{policy.file} was trained with other cards or another board.")
    policy.weights, policy.usual = weights, usual
    return policy, {move: action for action, move in enumerate(game.all_moves())}


class Trained(Bot):
    """Plays the move that the saved policy likes best."""

    def choose(self, state: State, seat: int) -> Move:
        policy, actions = saved_policy(state.game, Path.cwd())
        moves = state.moves(seat)
        legal = np.array([actions[move] for move in moves])
        features = policy.features(policy.encoder.encode(state.view(seat)), legal)
        return moves[int(policy.odds(features, legal).argmax())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", nargs="?", default="jalan")
    parser.add_argument("--players", type=int)
    parser.add_argument("--games", type=int, default=3000, help="to learn from (default: 3000)")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.games < GAMES_A_STEP or args.seed < 0:
        parser.error(f"It takes at least {GAMES_A_STEP} games, and a seed of 0 or more.")
    try:
        policy = train(args.game, args.players, args.games, args.seed)
    except TabiError as error:
        parser.error(str(error))
    np.savez_compressed(policy.file, weights=policy.weights, usual=policy.usual)
    print(f"Saved {policy.file}")


if __name__ == "__main__":
    main()
