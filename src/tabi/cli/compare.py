"""`tabi compare`."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_cache_path

from tabi.cli import _lab
from tabi.cli._options import AsJson, GameName, Options, set_up, write
from tabi.engine.option_pairs import option_pairs
from tabi.errors import TabiError
from tabi.lab import kept
from tabi.lab.comparing import compare
from tabi.lab.findings import Change, headline_rows
from tabi.lab.job import Job
from tabi.lab.versions import Edit, conclusions
from tabi.printing.sheets import card_pictures

MOST_GAMES = 1000


def command(
    game: GameName,
    after: Annotated[
        list[str], typer.Option(metavar="KEY=VALUE", help="Set an option for the new version only.")
    ],
    before: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="Set an option for the old version only.")
    ] = None,
    option: Options = None,
    bots: _lab.Bots = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1, help="The number of games. [default: 1000, or fewer once new cards' verdicts are clear]"
        ),
    ] = None,
    seed: _lab.Seed = 0,
    workers: _lab.Workers = None,
    budget: _lab.Budget = 1.0,
    report: _lab.Report = None,
    scheduler: _lab.Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Compare two versions of a game.

    Bots play both versions with the same seeds, and Tabi reports what changed.
    """
    names, players = _lab.entrants(game, bots, budget, fill=True)
    old, new = (set_up(game, option_pairs(option) | option_pairs(own), players) for own in (before, after))
    if old.players != new.players:
        raise TabiError(
            "Both versions need the same number of players. To compare player counts, use tabi sweep."
        )
    _lab.check_seats(names, old)
    _lab.prepare_report(report)
    lab = _lab.Lab(workers, scheduler)
    cache = Path(os.environ.get("TABI_CACHE") or user_cache_path("tabi"))
    folder = None if scheduler else kept.folder_for(cache / "lab", old, names, seed, budget)
    job = Job((old, new), names, games or MOST_GAMES, seed, budget, study=True, kept=folder)
    played, edits, added, changed, problems, found = compare(job, games is None, lab.run)
    versions = f"Before: {', '.join(before or ['unchanged'])}. After: {', '.join(after)}."
    run = f"{_lab.describe(job, played, option_pairs(option))} {versions}"
    said = problems + conclusions(found, added + changed)
    if as_json:
        listed = {word: [_edit_to_json(edit) for edit in each] for word, each in edits._asdict().items()}
        judged = {
            word: [_lab.verdict_to_json(verdict) for verdict in verdicts]
            for word, verdicts in (("new_cards", added), ("changed_cards", changed))
        }
        figures = {"problems": problems, "changes": [*map(_to_json, found)]}
        print(json.dumps({"games": played, **listed, **judged, **figures}))
    else:
        print(f"{old.title}: {run}\n", *edits.says(), "", sep="\n")
        for title, verdicts in (("New", added), ("Changed", changed)):
            if verdicts:
                print(
                    f"{title} cards, compared with the rest of the deck:",
                    *(each.says() for each in verdicts),
                    "",
                    sep="\n",
                )
        print("\n".join(said) or "No change is statistically significant.", "\n")
        _lab.print_table(("", "Before", "After", "Change (95 % interval)"), headline_rows(found))
    if report:
        from tabi.lab.report import comparison

        write(report, comparison(new, run, said, found, edits, added + changed, card_pictures(new)).encode())
    lab.leave()


def _edit_to_json(edit: Edit) -> dict[str, object]:
    cells = {column or "value": values for column, values in edit.cells.items()}
    return {"option": edit.option, "name": edit.name} | ({"cells": cells} if cells else {})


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
