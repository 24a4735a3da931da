"""Trains sb3-contrib's MaskablePPO to play Let's Go! To Japan on one CPU core, and then measures it.

pip install sb3-contrib '.[gymnasium]'     # in Tabi's folder
python examples/ppo.py
"""

import argparse
import time
from statistics import mean, stdev

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor, VecNormalize

from tabi.adapters.gymnasium import env

TABLES = 64
FIRST_TEST_SEED = 10**6


def table(opponents):
    # The learner is paid as its score changes, which tells it at once what a card in a place is worth.
    return env("japan", players=2, opponents=opponents, reward="progress", skip_forced=True)


class Clock(BaseCallback):
    """Stops when the CPU time is spent, and lowers the learning rate towards then."""

    def __init__(self, seconds):
        super().__init__()
        self.seconds, self.minutes_told = seconds, 0

    def left(self):
        return max(0.0, 1 - time.process_time() / self.seconds)

    def _on_step(self):
        return self.left() > 0

    def _on_rollout_end(self):
        if (minutes := int(time.process_time() / 60)) > self.minutes_told:
            self.minutes_told, score = minutes, mean(game["r"] for game in self.model.ep_info_buffer)
            print(f"{minutes} min, {self.num_timesteps:,} steps: {score:.1f} points", flush=True)


def train(minutes, seed):
    # Rivals change little but the cards that are passed, so it practises against the quickest.
    tables = VecMonitor(DummyVecEnv([lambda: table("random")] * TABLES))
    clock = Clock(60 * minutes)
    model = MaskablePPO(
        "MlpPolicy",
        VecNormalize(tables, norm_obs=False),
        learning_rate=lambda _: 1e-3 * clock.left(),
        n_steps=128,
        batch_size=512,
        n_epochs=2,
        gamma=1.0,
        gae_lambda=0.8,
        ent_coef=0.005,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        stats_window_size=500,
        seed=seed,
    )
    return model.learn(10**9, callback=clock)


def measure(choose, games):
    """The mean score against `greedy`, on deals that it never trained on, with its 95 % interval."""
    game, scores = table("greedy"), []
    for seed in range(FIRST_TEST_SEED, FIRST_TEST_SEED + games):
        (seen, info), over = game.reset(seed=seed), False
        game.action_space.seed(seed)
        while not over:
            seen, _, over, _, info = game.step(choose(game, seen, info["action_mask"]))
        scores.append(info["score"])
    return f"{mean(scores):.1f} ± {1.96 * stdev(scores) / games**0.5:.1f} points in {games} games"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--minutes", type=float, default=8, help="of CPU time (default: 8)")
    parser.add_argument("--games", type=int, default=200, help="to measure it on (default: 200)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", default="ppo-japan.zip")
    args = parser.parse_args()
    if not args.minutes > 0 or args.games < 2:
        parser.error("--minutes must be above 0, and --games 2 or more.")
    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)  # Its checks are slow.
    model = train(args.minutes, args.seed)
    model.save(args.out)

    def trained(game, seen, mask):
        return model.predict(seen, action_masks=mask, deterministic=True)[0]

    print("Trained:", measure(trained, args.games))
    print("Random: ", measure(lambda game, _, mask: game.action_space.sample(mask), args.games))


if __name__ == "__main__":
    main()
