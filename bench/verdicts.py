"""How reliable and how quick the lab's verdicts on new Japan cards are: `python -m bench.verdicts [RUNS]`."""

import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean
from unittest.mock import patch

import tabi
from tabi.adapters.gymnasium import env
from tabi.games.japan.bots.greedy import Greedy
from tabi.games.japan.bots.outlook import Outlook
from tabi.lab import stopping
from tabi.lab.job import Job, play_batch
from tabi.lab.judging import Verdict, judge, judge_deck
from tabi.lab.tally import Tally

GAMES, TIMED_GAMES = 300, 30
PLANTED = (12, 12, -10, -10, *[0] * 12)
"""The points added to sixteen of Tabi's own cards, which are then added to its deck under new names."""


def run(seed: int) -> tuple[int, int, int]:
    """The games played, the sound cards that were flagged, and the planted ones that were not."""
    ours = tabi.load("japan").rows["deck"]
    rows = [
        row | {"id": f"N{at}", "name": f"New {at}", "points": str(int(row["points"]) + more)}
        for at, (row, more) in enumerate(zip(random.Random(seed).sample(ours, 16), PLANTED, strict=True))
    ]
    game, tally, looks = tabi.load("japan", deck=["tabi", rows]), Tally(), stopping.looks(GAMES, True)
    job, names = Job((game,), ("greedy",), GAMES, seed, study=True), [card.name for card in game.cards]

    def verdicts() -> list[Verdict]:
        return judge(game, tally, names[-16:], names[:-16], len(looks))

    stopping.until_clear(
        looks,
        lambda: tally.games,
        lambda games: tally.merge(play_batch(job, tally.games, games).tallies[0]),
        lambda: all(each.clear for each in verdicts()) and judge_deck(game, tally, Tally(), len(looks))[1],
    )
    found = list(zip(PLANTED, (each.excess for each in verdicts()), strict=True))
    false = sum(bool(excess) for more, excess in found if not more)
    return tally.games, false, sum(more * excess <= 0 for more, excess in found if more)


def speeds() -> tuple[float, float]:
    """CPU seconds for one game in the lab, and Gymnasium's steps a second with random legal actions."""
    began = time.process_time()
    play_batch(Job((tabi.load("japan"),), ("greedy",), TIMED_GAMES, study=True), 0, TIMED_GAMES)
    middle, table, chance, steps = time.process_time(), env("japan"), random.Random(0), 0
    for seed in range(TIMED_GAMES):
        over, _ = False, table.reset(seed=seed)
        while not over:
            over, steps = table.step(chance.choice(table.action_masks().nonzero()[0]))[2], steps + 1
    return (middle - began) / TIMED_GAMES, steps / (time.process_time() - middle)


def main(runs: int = 14) -> None:
    speeds()
    quick, steps = speeds()
    with patch.object(Greedy, "looks_with", Outlook):
        slow, slow_steps = speeds()
    print(f"Gymnasium: {steps:,.0f} steps a second, {steps / slow_steps:.1f} times the slower bot's")
    with ProcessPoolExecutor() as pool:
        games, false, missed = zip(*pool.map(run, range(runs)), strict=True)
    print(f"Sound cards flagged: {sum(false)} of {12 * runs}")
    print(f"Planted cards missed: {sum(missed)} of {4 * runs}")
    kept, whole = fmean(games) * quick, 2 * GAMES * slow
    print(f"Games: {fmean(games):.0f}, of at most {GAMES}")
    print(f"CPU, as a share of all those games with the slower bot: {2 * kept / whole:.2f}")
    print(f"The same, with the old deck's games kept: {kept / whole:.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
