"""`tabi simulate`."""

import json
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from tabi.cli import _lab
from tabi.cli._options import AsJson, GameName, Options, check_writable, set_up, write
from tabi.engine import Record
from tabi.engine.option_pairs import option_pairs
from tabi.errors import TabiError, quote
from tabi.lab import measures
from tabi.lab.job import Batch, Job
from tabi.lab.tally import Tally, show_interval

SKILL_GAMES = 500


def command(
    game: GameName,
    bots: _lab.Bots = None,
    games: _lab.Games = 1000,
    seed: _lab.Seed = 0,
    option: Options = None,
    workers: _lab.Workers = None,
    budget: _lab.Budget = 1.0,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="Write a CSV file with one row for each game.")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save each game's record in this folder.")
    ] = None,
    report: _lab.Report = None,
    scheduler: _lab.Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play many games, and print statistics.

    The bots change seats from one game to the next.
    """
    names, players = _lab.entrants(game, bots, budget)
    rules = set_up(game, options := option_pairs(option), players)
    _lab.check_seats(names, rules)
    _lab.prepare_report(report)
    job, lab = (
        Job((rules,), names, games, seed, budget, bool(report), bool(out), bool(records)),
        _lab.Lab(workers, scheduler),
    )
    header = [",".join(job.columns()) + "\n"]

    def keep(batch: Batch) -> None:
        # The header goes with the first rows, so a run that fails at once leaves an earlier file alone.
        if out:
            write(out, ("".join(header) + batch.rows).encode(), append=not header)
            header.clear()
        if records:
            for number, deal, moves, seated in batch.plays:
                Record(rules, deal, moves, seated).save(
                    records / f"{rules.name}-{number:0{len(str(games - 1))}}.json"
                )

    if out:
        check_writable(out)
    if records:
        _prepare_folder(records, rules.name)
    (tally,) = lab.run(job, keep).tallies
    run = _lab.describe(job, tally.games, options)
    if as_json:
        print(json.dumps(_lab.summary(job, rules, tally)))
    else:
        _print(job, tally, run)
    if report:
        from tabi.lab.report import simulation

        write(report, simulation(rules, run, tally, _skill(lab, job, tally)).encode())
    lab.leave()


def _prepare_folder(folder: Path, game: str) -> None:
    """Records of two runs must not mix, and none is ever replaced."""
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob(f"{game}-[0-9]*.json")):
        raise TabiError(
            f"{quote(str(folder), 200)} already contains records of {game}. Choose another folder."
        )
    check_writable(folder / f"{game}-0.json")


def _skill(lab: _lab.Lab, job: Job, tally: Tally) -> tuple[str, Tally] | None:
    """The bot that won most, unless that is `random`, among random players."""
    others = job.versions[0].players - 1
    if lab.stop.is_set() or not others:
        return None
    names = job.seated(job.versions[0])
    wins = {
        name: fmean(
            tally.estimate(measures.BOT_WINS, measures.bot_label(names, at)).mean
            for at in range(len(names))
            if names[at] == name
        )
        for name in names
        if name.lower() != "random"
    }
    best = max(wins, key=wins.__getitem__, default="greedy")
    duel = replace(
        job,
        bots=(best, *["random"] * others),
        games=min(job.games, SKILL_GAMES),
        study=False,
        rows=False,
        records=False,
    )
    return best, lab.run(duel).tallies[0]


def _print(job: Job, tally: Tally, run: str) -> None:
    names = job.seated(job.versions[0])
    print(f"{job.versions[0].title}: {run}\n")
    labels = (measures.bot_label(names, at) for at in range(len(names)))
    rows = (
        [label, *(show_interval(m, tally.estimate(m, label)) for m in measures.BY_BOT)] for label in labels
    )
    _lab.print_table(("Bot", "Wins (95 % interval)", "Mean score"), rows)
    print()
    ending = measures.ENDING
    _lab.print_table(
        ("Ending", "Games", "Share"),
        (
            [name, f"{tally.total(ending, name):,}", show_interval(ending, tally.estimate(ending, name))]
            for name in tally.subjects(ending)
        ),
    )
    print()
    figures = ([measure.title, show_interval(measure, mean)] for measure, mean in measures.headlines(tally))
    _lab.print_table(("Figure", "Mean"), figures)
