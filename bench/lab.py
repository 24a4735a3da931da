"""How `tabi simulate` scales, and how long the scorer takes: `python -m bench.lab`."""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

from tabi.games.japan.deck import DECK
from tabi.games.japan.figures import CITIES, EITHER
from tabi.games.japan.scorer import score
from tabi.games.japan.scorer.trip_file import read_trip

WEEKS = 300


def simulate(games: int, workers: int) -> tuple[float, float]:
    """Seconds, and the peak megabytes of all its processes together."""
    with tempfile.TemporaryDirectory() as folder:
        job = f"simulate jalan --bots random --option players=4 --games {games} --workers {workers} --out"
        command, began, peak = (
            [sys.executable, "-m", "tabi", *job.split(), Path(folder, "rows.csv")],
            time.perf_counter(),
            0,
        )
        with psutil.Popen(command, stdout=subprocess.DEVNULL) as run:
            while run.poll() is None:
                try:
                    peak = max(
                        peak, sum(each.memory_info().rss for each in (run, *run.children(recursive=True)))
                    )
                except psutil.NoSuchProcess:
                    continue
                time.sleep(0.25)
        assert run.returncode == 0
        return time.perf_counter() - began, peak / 2**20


def scoring_times() -> list[float]:
    """Weeks with six yellow cards, four known walks, three luxury trains and four wilds."""
    rng, deck, times = random.Random(0), DECK.read(DECK.default)[1], []
    yellow, plain = ([card for card in deck if (card.city == EITHER) == either] for either in (True, False))
    for _ in range(WEEKS):
        others = rng.sample(plain, 12)
        cards: list[object] = [card.id for card in (*rng.sample(yellow, 6), *others[4:])]
        cards += [{"walk": CITIES[card.back], "card": card.id} for card in others[:4]]
        rng.shuffle(cards)
        trip = read_trip({"days": [cards[at::6] for at in range(6)], "luxury_trains": 3, "wilds": 4}, deck)
        began = time.process_time()
        score(trip)
        times.append(time.process_time() - began)
    return times


def main() -> None:
    times = scoring_times()
    print(f"Scorer, {WEEKS} weeks: median {1000 * median(times):.0f} ms, slowest {1000 * max(times):.0f} ms")
    (_, small), (two, large), (one, _) = simulate(10_000, 2), simulate(100_000, 2), simulate(100_000, 1)
    print(f"100,000 games: {one:.0f} s on one worker, {two:.0f} s on two, {one / two:.2f} times as fast")
    print(f"Memory: {small:.0f} MB at 10,000 games, {large:.0f} MB at 100,000, {large / small:.2f} times")


if __name__ == "__main__":
    main()
