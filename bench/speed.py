"""Random play and copying on one core, beside Catanatron and OpenSpiel: `make bench`.

Every engine plays whole games of uniformly random legal moves. Setting up, chance and scoring are timed too.
Time is CPU time, taken in short slices that go round the engines, so that a busy machine slows all alike.
A mid-game state is one at half the engine's mean number of decisions.
The environments, `env:NAME`, are played through PettingZoo, with an observation and a mask at every step.
"""

import argparse
import gc
import json
import platform
import tracemalloc
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from statistics import quantiles
from time import process_time
from typing import Any

from rich.console import Console
from rich.table import Column, Table

from bench.engines import Catanatron, Engine, OpenSpiel, PettingZoo, Tabi

BASELINE = "catanatron"
OPEN_SPIEL = ("python_block_dominoes", "python_team_dominoes", "gin_rummy", "backgammon", "hearts")
ENVIRONMENTS = ("japan", "jalan", "lockdown", "leduc_holdem", "texas_holdem", "texas_holdem_no_limit")
ENGINES: dict[str, Callable[[], Engine | PettingZoo]] = {
    **{game: partial(Tabi, game) for game in ("japan", "jalan", "lockdown")},
    BASELINE: Catanatron,
    **{game: partial(OpenSpiel, game) for game in OPEN_SPIEL},
    **{f"env:{game}": partial(PettingZoo, game) for game in ENVIRONMENTS},
}
SLICE = 0.1
"""Seconds of play at a time. Copying gets half as long."""
MID_GAME_STATES = 20


@dataclass
class Slice:
    seconds: float = 0.0
    count: int = 0
    """Decisions, or copies."""
    games: int = 0


def rate(slices: list[Slice]) -> float:
    return sum(each.count for each in slices) / sum(each.seconds for each in slices)


class Trial:
    """One engine's measurements. Making it warms the engine up, and finds its mid-game states."""

    def __init__(self, engine: Engine | PettingZoo, seed: int) -> None:
        self.engine, self.rng = engine, Random(seed)
        self.plays: list[Slice] = []
        self.copies: list[Slice] = []
        half = sum(engine.play(self.rng)[1] for _ in range(MID_GAME_STATES)) // (2 * MID_GAME_STATES)
        self.states: list[Any] = []
        while not isinstance(engine, PettingZoo) and len(self.states) < MID_GAME_STATES:
            state, decisions = engine.play(self.rng, half)
            if decisions == half:
                self.states.append(state)

    def play(self, seconds: float) -> None:
        done, started = Slice(), process_time()
        while done.seconds < seconds:
            done.count += self.engine.play(self.rng)[1]
            done.games += 1
            done.seconds = process_time() - started
        self.plays.append(done)

    def copy(self, seconds: float) -> None:
        """Each copy is dropped at once. Keeping them would charge large states for the garbage collector."""
        if not self.states:
            return
        done, started, copy, states = Slice(), process_time(), self.engine.copy, self.states * 5
        while done.seconds < seconds:
            for state in states:
                copy(state)
            done.count += len(states)
            done.seconds = process_time() - started
        self.copies.append(done)

    def copy_bytes(self) -> int | None:
        """What one more copy allocates, as `tracemalloc` sees it. It cannot see into C++."""
        if isinstance(self.engine, OpenSpiel | PettingZoo):
            return None
        gc.collect()  # This also empties the free lists, whose reuse would go unseen.
        tracemalloc.start()
        copies = [self.engine.copy(state) for state in self.states * 25]
        allocated = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return allocated // len(copies)

    def figures(self, baseline: "Trial") -> dict[str, Any]:
        games = sum(each.games for each in self.plays)
        return {
            "engine": self.engine.name,
            "release": self.engine.release,
            "decisions_a_second": rate(self.plays),
            "decisions_ratio": _ratio(self.plays, baseline.plays),
            "games_a_second": games / sum(each.seconds for each in self.plays),
            "decisions_a_game": sum(each.count for each in self.plays) / games,
            "copies_a_second": rate(self.copies) if self.copies else None,
            "copies_ratio": _ratio(self.copies, baseline.copies) if self.copies else None,
            "copy_bytes": self.copy_bytes(),
        }


def _ratio(own: list[Slice], baseline: list[Slice]) -> dict[str, float]:
    """Over the whole run, and the quartiles of the single rounds, which show how noisy the machine was."""
    low, _, high = quantiles([rate([a]) / rate([b]) for a, b in zip(own, baseline, strict=True)])
    return {"overall": rate(own) / rate(baseline), "low": low, "high": high}


def measure(names: list[str], seconds: float, seed: int = 0) -> list[dict[str, Any]]:
    trials = {name: Trial(ENGINES[name](), seed) for name in dict.fromkeys([*names, BASELINE])}
    rounds = max(3, round(seconds / SLICE))
    for _ in range(rounds):
        for trial in trials.values():
            trial.play(seconds / rounds)
        for trial in trials.values():
            trial.copy(seconds / rounds / 2)
    return [trial.figures(trials[BASELINE]) for trial in trials.values()]


def show(rows: list[dict[str, Any]]) -> None:
    def ratio(figures: dict[str, float]) -> str:
        return "{overall:.1f} ({low:.1f}–{high:.1f})".format(**figures)

    heads = (
        "Decisions/s",
        "× Catanatron",
        "Games/s",
        "Decisions/game",
        "Copies/s",
        "× Catanatron",
        "KB/copy",
    )
    table = Table("Engine", *(Column(head, justify="right") for head in heads), box=None, pad_edge=False)
    for row in rows:
        table.add_row(
            row["engine"],
            f"{row['decisions_a_second']:,.0f}",
            ratio(row["decisions_ratio"]),
            f"{row['games_a_second']:,.0f}",
            f"{row['decisions_a_game']:,.0f}",
            f"{row['copies_a_second']:,.0f}" if row["copies_ratio"] else "",
            ratio(row["copies_ratio"]) if row["copies_ratio"] else "",
            "" if row["copy_bytes"] is None else f"{row['copy_bytes'] / 1000:.1f}",
        )
    Console(width=150).print(table)
    releases = dict.fromkeys(f"{row['engine'].split()[0]} {row['release']}" for row in rows)
    print("\nIn brackets: the middle half of the slices. Tabi and Catanatron have four players.")
    print("An environment's decisions are steps, each with its observation and mask.")
    print(f"{platform.python_implementation()} {platform.python_version()}, {', '.join(releases)}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("engines", nargs="*", metavar="ENGINE", help=f"{', '.join(ENGINES)}; all by default")
    parser.add_argument("--seconds", type=float, default=3, help="of play for each engine (default: 3)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if strangers := [name for name in args.engines if name not in ENGINES]:
        parser.error(f"'{strangers[0]}' is not an engine. Choose from: {', '.join(ENGINES)}.")
    if not 0 < args.seconds < float("inf"):
        parser.error("--seconds must be above 0.")
    try:
        rows = measure(args.engines or list(ENGINES), args.seconds, args.seed)
    except ImportError as error:
        parser.error(f"{error}. `make bench` installs the other engines.")
    if args.json:
        print(json.dumps(rows, indent=2))
    else:
        show(rows)


if __name__ == "__main__":
    main()
