"""Tune the weights of Japan's expert by self-play: `python -m bench.tune_japan [GENERATIONS] [GAMES]`.

An evolution strategy. In each two-player game one seat plays with the weights nudged at random, and the other
with the opposite nudge; the weights then move towards the nudges that scored more. It prints the mean of the
later generations, for `games/japan/bots/weights.py`. Its seeds start at a million, far from those reported.
"""

import random
import sys
from statistics import fmean

import tabi
from tabi.games.japan.bots.greedy import Greedy
from tabi.games.japan.bots.weights import EXPERT, Weights

FIRST_SEED = 1_000_000
RATE = 0.9
NUDGES = {
    **dict.fromkeys(("match", "happy_match", "happy", "stressed", "crossings"), 0.07),
    **dict.fromkeys(("condition", "highlight_one_slot", "highlight_two_slots", "wilds_a_day"), 0.1),
    **dict.fromkeys(("icons", "walk_icons", "research_a_slot", "highlight_a_day", "focus"), 0.2),
    **dict.fromkeys(("steering", "walk_mood", "walk_highlight_a_day", "cramped", "walk_crowd"), 0.3),
    **dict.fromkeys(("research", "crossing", "walk"), 0.4),
    **dict.fromkeys(("one_match", "two_matches", "three_matches", "wild", "highlight_choice"), 0.6),
    **dict.fromkeys(("highlight", "walk_highlight", "spare_luxury", "mood_step"), 0.8),
}
SIGNED = ("focus", "walk", "walk_crowd", "walk_highlight", "walk_highlight_a_day", "mood_step", "cramped")


def moved(weights: Weights, steps: dict[str, float], scale: float) -> Weights:
    values = {name: getattr(weights, name) + scale * step * NUDGES[name] for name, step in steps.items()}
    return weights._replace(**{name: v if name in SIGNED else max(0.0, v) for name, v in values.items()})


def play(game: tabi.Game, seed: int, seats: list[Weights]) -> tuple[int, ...]:
    bots = [Greedy(seed) for _ in seats]
    for bot, weights in zip(bots, seats, strict=True):
        bot.weights, bot.worlds = weights, 2
    state = game.start(seed)
    while state.result is None:
        seat = state.to_act()[0]
        state.play(seat, bots[seat].choose(state, seat))
    return state.result.scores


def main(generations: int = 40, games: int = 150) -> None:
    game, rng, path = tabi.load("japan", players=2), random.Random(generations), [EXPERT]
    for generation in range(generations):
        pull, scores = dict.fromkeys(NUDGES, 0.0), list[int]()
        for number in range(games):
            steps = {name: rng.choice((-1.0, 1.0)) for name in NUDGES}
            seats = [moved(path[-1], steps, sign) for sign in (1, -1)]
            ahead, behind = play(game, FIRST_SEED + generation * games + number, seats)
            scores += ahead, behind
            for name, step in steps.items():
                pull[name] += step * (ahead - behind) / 2 / games
        path.append(moved(path[-1], pull, RATE / (1 + generation / 10)))
        later = path[len(path) * 2 // 3 :]
        mean = Weights(*(round(fmean(values), 2) for values in zip(*later, strict=True)))
        print(f"{generation + 1}: {fmean(scores):.1f} {mean}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
