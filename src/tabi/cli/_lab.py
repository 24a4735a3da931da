"""What the lab's commands share: their flags, and a run with progress that Ctrl-C can stop."""

import logging
import signal
import sys
from collections.abc import Callable, Iterable, Sequence
from importlib.util import find_spec
from itertools import count
from math import isfinite
from pathlib import Path
from threading import Event
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from tabi.bots.entrants import check
from tabi.cli import INTERRUPTED
from tabi.cli._options import check_writable
from tabi.engine import Game, Json, Record, game_class
from tabi.engine.machine import cores
from tabi.errors import TabiError
from tabi.lab import measures, runner
from tabi.lab.job import Batch, Job, Play
from tabi.lab.judging import Verdict
from tabi.lab.tally import Estimate, Tally

Bots = Annotated[
    str | None,
    typer.Option(
        help="The bot for each seat, separated by commas: random, easy, greedy, expert, master or "
        "module:Class. [default: greedy in every seat]"
    ),
]
Games = Annotated[int, typer.Option(min=1, help="The number of games to play.")]
Seed = Annotated[int, typer.Option(help="The random seed. The same seed gives the same results.")]
Budget = Annotated[float, typer.Option(help="Multiplies how much the expert and master bots search.")]
Workers = Annotated[
    int | None,
    typer.Option(min=1, max=256, help="The number of worker processes. [default: one for each core]"),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play the games on the Dask cluster at this address.")
]
Report = Annotated[
    Path | None, typer.Option(metavar="FILE.html", help="Write an HTML report with charts to this file.")
]


def entrants(game: str, bots: str | None, budget: float, fill: bool = False) -> tuple[tuple[str, ...], int]:
    """The bots' names, and the seats that they imply. With `fill`, a single name takes every seat."""
    names = ("greedy",) if bots is None else tuple(name.strip() for name in bots.split(","))
    for name in names:
        check(name, budget)
    fills_the_table = bots is None or (fill and len(names) == 1)
    return names, game_class(game).default_players if fills_the_table else len(names)


def check_seats(names: Sequence[str], game: Game) -> None:
    if len(names) not in (1, game.players):
        raise TabiError(
            f"There are {game.players} seats, but you named {len(names)} bots. Name one bot for all "
            "seats, or one for each."
        )


def prepare_report(path: Path | None) -> None:
    if path and not find_spec("matplotlib"):
        raise TabiError('A report needs matplotlib. Install it with: pip install ".[lab]"')
    if path:
        check_writable(path)


class Lab:
    def __init__(self, workers: int | None, scheduler: str | None) -> None:
        self.workers, self.scheduler, self.stop = workers or cores(), scheduler, Event()
        self.failed = False
        if scheduler:
            logging.disable(logging.ERROR)  # Dask logs tracebacks for what the runner puts in a sentence.

    def _waiting(self) -> None:
        print("The cluster has no workers. Waiting for one to join. Press Ctrl-C to stop.", file=sys.stderr)

    def run(self, job: Job, finished: Callable[[Batch], None] = lambda batch: None) -> Batch:
        def on_interrupt(*_: object) -> None:
            self.stop.set()
            signal.signal(signal.SIGINT, signal.default_int_handler)

        console, usual = Console(stderr=True), signal.signal(signal.SIGINT, on_interrupt)
        columns = "Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
        try:
            with Progress(
                *columns, console=console, transient=True, disable=not console.is_terminal
            ) as progress:
                task = progress.add_task("", total=job.games)

                def advance(batch: Batch) -> None:
                    finished(batch)
                    progress.advance(task, batch.games)

                total = runner.run(job, self.workers, self.scheduler, self.stop, advance, self._waiting)
        except runner.Unfinished as error:
            if not error.batch.games:
                raise
            print(error, file=sys.stderr)
            total, self.failed = error.batch, True
            self.stop.set()
        finally:
            signal.signal(signal.SIGINT, usual)
        if total.failure:
            self._keep_the_failure(job, *total.failure.args)
            if not total.games and not job.first:
                self.leave()
        if total.games < job.games:
            done, wanted = job.first + total.games, job.first + job.games
            print(f"Stopped after {done:,} of {wanted:,} games.", file=sys.stderr)
        return total

    def _keep_the_failure(self, job: Job, said: str, version: int, play: Play) -> None:
        self.failed, game = True, job.versions[version]
        print(said, file=sys.stderr)
        files = (Path(f"{game.name}-failed-{number}.json") for number in count(1))
        file = next(each for each in files if not each.exists())
        try:
            Record(game, play.seed, play.moves, play.names).save(file)
            print(f"The game up to that move is saved in {file}.", file=sys.stderr)
        except (OSError, TabiError) as error:
            print(f"That game could not be saved: {error}", file=sys.stderr)

    def leave(self) -> None:
        if self.stop.is_set():
            raise typer.Exit(2 if self.failed else INTERRUPTED)


def describe(job: Job, games: int, options: dict[str, str]) -> str:
    given = "".join(f", {key}={value}" for key, value in options.items())
    return f"{games:,} games; bots {', '.join(job.bots)}; seed {job.seed}{given}."


def interval(estimate: Estimate) -> list[float] | None:
    return [estimate.low, estimate.high] if isfinite(estimate.low) else None


def summary(job: Job, game: Game, tally: Tally) -> Json:
    names, bots = job.seated(game), []
    for at, name in enumerate(names):
        wins, score = (tally.estimate(m, measures.bot_label(names, at)) for m in measures.BY_BOT)
        bots.append(
            {
                "name": name,
                "win_rate": wins.mean,
                "mean_score": score.mean,
                "win_rate_interval": interval(wins),
                "mean_score_interval": interval(score),
            }
        )
    endings = {
        name: tally.total(measures.ENDING, name) for name in game.endings or tally.subjects(measures.ENDING)
    }
    figures = {
        measure.name: {"mean": estimate.mean, "interval": interval(estimate)}
        for measure, estimate in measures.headlines(tally)
    }
    return {"games": tally.games, "endings": endings, "bots": bots, "figures": figures}


def verdict_to_json(verdict: Verdict) -> Json:
    figures = {
        each.measure.name: {
            "mean": each.estimate.mean,
            "interval": interval(each.estimate),
            "usual": each.usual,
        }
        for each in verdict.readings
    }
    return {"name": verdict.card, "verdict": verdict.word, "reason": verdict.sentence(), "figures": figures}


def print_table(head: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    table = Table(box=None, pad_edge=False)
    for name in head:
        table.add_column(Text(name), overflow="fold")
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    console = Console()
    (console if console.is_terminal else Console(width=1000)).print(table)
