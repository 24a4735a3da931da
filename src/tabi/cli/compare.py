"""`tabi compare`."""

import json
import os
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_cache_path

from tabi.cli import _lab
from tabi.cli._options import AsJson, GameName, Options, set_up, write
from tabi.engine.option_pairs import option_pairs
from tabi.errors import TabiError
from tabi.lab import kept, stopping
from tabi.lab.findings import Change, changes, headline_rows
from tabi.lab.job import Batch, Job
from tabi.lab.judging import Verdict, judge_deck
from tabi.lab.versions import Edit, conclusions, differences, judge_edits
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
    lab, edits, cards = _lab.Lab(workers, scheduler), differences(old, new), new.study.cards
    cache = Path(os.environ.get("TABI_CACHE") or user_cache_path("tabi"))
    folder = None if scheduler else kept.folder_for(cache / "lab", old, names, seed, budget)
    new_deck = cards is not None and edits.touch(cards.option)
    most = min(MOST_GAMES, ceil(1.5 * cards.hands / new.players)) if cards and new_deck else MOST_GAMES
    job = Job((old, new), names, games or most, seed, budget, study=True, kept=folder)
    batch = Batch.empty(job)
    looks = stopping.looks(job.games, games is None and new_deck)

    def judged_so_far() -> tuple[list[Verdict], list[Verdict], list[str], bool]:
        problems, clear = (
            judge_deck(new, batch.tallies[1], batch.tallies[0], len(looks)) if new_deck else ([], False)
        )
        added, changed = judge_edits(new, edits, batch.tallies[1], len(looks))
        return added, changed, problems, clear and all(each.clear for each in added + changed)

    def play_to(wanted: int) -> None:
        batch.merge(lab.run(replace(job, first=batch.games, games=wanted - batch.games)))

    stopping.until_clear(looks, lambda: batch.games, play_to, lambda: judged_so_far()[-1])
    added, changed, problems, _ = judged_so_far()
    found = changes(job, batch, len(looks))
    versions = f"Before: {', '.join(before or ['unchanged'])}. After: {', '.join(after)}."
    run = f"{_lab.describe(job, batch.games, option_pairs(option))} {versions}"
    said = problems + conclusions(found, added + changed)
    if as_json:
        listed = {word: [_edit_to_json(edit) for edit in each] for word, each in edits._asdict().items()}
        judged = {
            word: [_lab.verdict_to_json(verdict) for verdict in verdicts]
            for word, verdicts in (("new_cards", added), ("changed_cards", changed))
        }
        figures = {"problems": problems, "changes": [*map(_to_json, found)]}
        print(json.dumps({"games": batch.games, **listed, **judged, **figures}))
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
