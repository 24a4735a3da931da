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

GAMES_A_STEP = 16
LEARNING_RATE = 0.02


class Policy:
    def __init__(self, game: Game) -> None:
        self.encoder = encoder(game)
        self.weights = np.zeros((len(game.all_moves()), self.encoder.size), np.float32)
        self.file = Path(f"policy-{game.name}-{game.players}.npz")

    def features(self, observation: Array) -> Array:
        """Observations hold plain counts. Large ones are scaled down, so that no part drowns the rest."""
        scaled: Array = observation / np.maximum(1, self.encoder.high / 3)
        return scaled

    def odds(self, features: Array, legal: NDArray[np.intp]) -> NDArray[np.float64]:
        liking = (self.weights[legal] @ features).astype(np.float64)
        odds: NDArray[np.float64] = np.exp(liking - liking.max())
        return odds / odds.sum()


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
            features = policy.features(seen["observation"])
            odds = policy.odds(features, legal)
            choice = rng.choice(len(legal), p=odds)
            decisions.append((agent, legal, (np.arange(len(legal)) == choice) - odds, features))
        table.step(legal[choice])
    mean = np.mean(list(scores.values()))
    for agent, legal, surprise, features in decisions:
        gradient[legal] += np.outer(((scores[agent] - mean) * surprise).astype(np.float32), features)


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
        weights = saved["weights"]
    if weights.shape != policy.weights.shape:
        raise TabiError(f"{policy.file} was trained with other cards or another board.")
    policy.weights = weights
    return policy, {move: action for action, move in enumerate(game.all_moves())}


class Trained(Bot):
    """Plays the move that the saved policy likes best."""

    def choose(self, state: State, seat: int) -> Move:
        policy, actions = saved_policy(state.game, Path.cwd())
        moves = state.moves(seat)
        features = policy.features(policy.encoder.encode(state.view(seat)))
        return moves[int(policy.odds(features, np.array([actions[move] for move in moves])).argmax())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", nargs="?", default="jalan")
    parser.add_argument("--players", type=int)
    parser.add_argument("--games", type=int, default=6000, help="to learn from (default: 6000)")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.games < GAMES_A_STEP or args.seed < 0:
        parser.error(f"It takes at least {GAMES_A_STEP} games, and a seed of 0 or more.")
    try:
        policy = train(args.game, args.players, args.games, args.seed)
    except TabiError as error:
        parser.error(str(error))
    np.savez_compressed(policy.file, weights=policy.weights)
    print(f"Saved {policy.file}")


if __name__ == "__main__":
    main()
