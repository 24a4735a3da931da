"""`tabi compare`."""

import json
from typing import Annotated

import typer

from tabi.cli import _lab
from tabi.cli._options import AsJson, GameName, Options, set_up, write
from tabi.engine.option_pairs import option_pairs
from tabi.errors import TabiError
from tabi.lab import measures
from tabi.lab.findings import Change, changes
from tabi.lab.job import Job
from tabi.lab.tally import name_of, show, show_interval

ALWAYS_SHOWN = (measures.SCORE, measures.LENGTH, measures.ENDING, measures.WON)


def command(
    game: GameName,
    after: Annotated[list[str], typer.Option(metavar="KEY=VALUE", help="An option of the new version.")],
    before: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="An option of the old one.")
    ] = None,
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
    """Play two versions of a game on the same seeds, and say what changed."""
    names, players = _lab.entrants(game, bots, budget, fill=True)
    old, new = (set_up(game, option_pairs(option) | option_pairs(own), players) for own in (before, after))
    if old.players != new.players:
        raise TabiError("Both versions need the same number of players. To vary that, use tabi sweep.")
    _lab.check_seats(names, old)
    _lab.prepare_report(report)
    job, lab = Job((old, new), names, games, seed, budget, study=True), _lab.Lab(workers, scheduler)
    batch = lab.run(job)
    found = changes(job, batch)
    versions = f"Before: {', '.join(before or ['as it is'])}. After: {', '.join(after)}."
    run = f"{_lab.describe(job, batch.games, option_pairs(option))} {versions}"
    if as_json:
        print(json.dumps({"games": batch.games, "changes": [_to_json(change) for change in found]}))
    else:
        print(f"{old.title}: {run}\n")
        print(
            "\n".join(change.says() for change in found if change.sure) or "No change is beyond chance.", "\n"
        )
        rows = (
            [
                name_of(c.measure, c.subject),
                show(c.measure, c.before.mean),
                show(c.measure, c.after.mean),
                show_interval(c.measure, c.change, signed=True),
            ]
            for c in found
            if c.measure in ALWAYS_SHOWN
        )
        _lab.print_table(("", "Before", "After", "Change (95 % interval)"), rows)
    if report:
        from tabi.lab.report import comparison

        write(report, comparison(old, run, found).encode())
    lab.leave()


def _to_json(change: Change) -> dict[str, object]:
    return {
        "measure": change.measure.name,
        "subject": change.subject,
        "before": change.before.mean,
        "after": change.after.mean,
        "change": change.change.mean,
        "interval": _lab.interval(change.change),
        "sure": change.sure,
    }
