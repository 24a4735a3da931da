"""`tabi sweep`."""

import json
import re
from itertools import product
from math import prod
from typing import Annotated

import typer

from tabi.cli import _lab
from tabi.cli._options import AsJson, GameName, Options, set_up, write
from tabi.engine.option_pairs import option_pairs
from tabi.errors import TabiError
from tabi.lab import measures
from tabi.lab.job import Job
from tabi.lab.tally import show, show_interval

MOST_SETTINGS = 64
COLUMNS = {
    "Shared": measures.SHARED,
    "Choices": measures.CHOICES,
    "Lead changes": measures.LEADS,
    "Margin": measures.MARGIN,
}


def command(
    game: GameName,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="KEY=A,B,C",
            help="An option (or players) and the values to try. 2..6 means every number from 2 to 6.",
        ),
    ],
    option: Options = None,
    bots: _lab.Bots = None,
    games: _lab.Games = 1000,
    seed: _lab.Seed = 0,
    workers: _lab.Workers = None,
    budget: _lab.Budget = 1.0,
    report: _lab.Report = None,
    scheduler: _lab.Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Try every combination of some game options.

    Bots play each combination with the same seeds. Add --report to get charts of the results.
    """
    names, players = _lab.entrants(game, bots, budget, fill=True)
    varied = {key: _values(text) for key, text in option_pairs(vary).items()}
    if not 0 < prod(map(len, varied.values())) <= MOST_SETTINGS:
        raise TabiError(f"A sweep must have from 1 to {MOST_SETTINGS} combinations of values.")
    settings = [dict(zip(varied, values, strict=True)) for values in product(*varied.values())]
    versions = tuple(set_up(game, option_pairs(option) | setting, players) for setting in settings)
    _lab.prepare_report(report)
    job, lab = Job(versions, names, games, seed, budget, study=bool(report)), _lab.Lab(workers, scheduler)
    batch = lab.run(job)
    labels = [" ".join(f"{key}={value}" for key, value in setting.items()) for setting in settings]
    run = f"At each setting, {_lab.describe(job, batch.games, option_pairs(option))}"
    if as_json:
        rows = zip(settings, versions, batch.tallies, strict=True)
        print(json.dumps({"settings": [{"options": s, **_lab.summary(job, g, t)} for s, g, t in rows]}))
    else:
        print(f"{versions[0].title}. {run}\n")
        ending, endings = measures.ENDING, versions[0].endings
        table = (
            [
                label,
                show_interval(measures.WON, tally.estimate(measures.WON)),
                *(show(m, tally.estimate(m).mean) for m in (measures.SCORE, measures.LENGTH)),
                *(show(ending, tally.estimate(ending, name).mean) for name in endings),
                *(show(m, tally.estimate(m).mean) if tally.subjects(m) else "" for m in COLUMNS.values()),
            ]
            for label, tally in zip(labels, batch.tallies, strict=True)
        )
        _lab.print_table(("Setting", "Somebody wins", "Score", "Moves", *endings, *COLUMNS), table)
    if report:
        from tabi.lab.report import sweep

        write(report, sweep(versions[0], run, labels, batch.tallies).encode())
    lab.leave()


def _values(text: str) -> list[str]:
    values: list[str] = []
    for part in map(str.strip, text.split(",")):
        span = re.fullmatch(r"(\d{1,4})\.\.(\d{1,4})", part)
        values += map(str, range(int(span[1]), int(span[2]) + 1)) if span else [part]
    return values
