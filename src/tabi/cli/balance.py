"""`tabi balance`."""

import json
import sys
import warnings
from pathlib import Path
from typing import Annotated

import typer

from tabi.cli import _lab
from tabi.cli._options import AsJson, GameName, Options, check_writable, set_up, write
from tabi.content import Upload, read_sheet
from tabi.content.joining import parts_of
from tabi.content.reader import zip_beside
from tabi.engine import Content, Game, game_class
from tabi.engine.option_pairs import option_pairs
from tabi.errors import TabiError, quote
from tabi.lab.balancing import RUNS, Balancing, Entry, card_option
from tabi.lab.job import Job
from tabi.lab.judging import Verdict
from tabi.lab.rewriting import NewCell, is_bundle, rewritten
from tabi.lab.tally import Tally


def command(
    game: GameName,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The .csv, .xlsx or .zip file to write.")],
    option: Options = None,
    bots: _lab.Bots = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1, help="The number of games in each round of testing. [default: until it is clear]"
        ),
    ] = None,
    seed: _lab.Seed = 0,
    workers: _lab.Workers = None,
    budget: _lab.Budget = 1.0,
    scheduler: _lab.Scheduler = None,
    lock: Annotated[
        list[str] | None, typer.Option(metavar="CARD", help="Leave this card as it is. You can repeat it.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    as_json: AsJson = False,
) -> None:
    """Change the numbers on cards that are too strong or too weak.

    Bots then play the new deck to check it. If you join several files, as in tabi+extra.csv, only the last
    file is changed and written.
    """
    content = card_option(game_class(game))
    names, players = _lab.entrants(game, bots, budget, fill=True)
    rules = set_up(game, options := option_pairs(option), players)
    _lab.check_seats(names, rules)
    last = str(parts_of(options.get(content.name, content.default), content.presets)[-1])
    source = Upload.open(content.presets.get(last, last))
    rows = read_sheet(source, content.layout).rows
    _check_out(out, source, content, force)

    first = len(rules.rows[content.name]) - len(rows)
    balancing, lab = Balancing(rules, len(rows), games, lock or ()), _lab.Lab(workers, scheduler)

    def play(version: Game, run: int, tally: Tally, wanted: int) -> None:
        more = wanted - tally.games
        job = Job((version,), names, more, seed * RUNS + run, budget, study=True, first=tally.games)
        tally.merge(lab.run(job).tallies[0])
        if lab.stop.is_set():
            print("Nothing was written.", file=sys.stderr)
            lab.leave()

    for number, moved in enumerate(balancing.rounds(play), 1):
        print(
            f"Round {number}: {balancing.last.games:,} games played. Cards changed: {moved}.", file=sys.stderr
        )
    changed = [entry for entry in balancing.entries if entry.cells]
    cells: list[NewCell] = [
        (rows[at - first], column, new)
        for entry in changed
        for at in entry.rows
        for column, (_, new) in entry.cells.items()
    ]
    write(out, rewritten(source, content.layout, cells, out.suffix.lower()))
    if last not in content.presets and not is_bundle(source):
        _bring_pictures(Path(last), out)
    if as_json:
        print(json.dumps(_to_json(balancing, changed, out)))
    else:
        _print(balancing, changed, out)


def _check_out(out: Path, source: Upload, content: Content, force: bool) -> None:
    """Before the games, so that their result is not lost."""
    formats = (".zip",) if is_bundle(source) else (".csv", ".xlsx")
    if out.suffix.lower() not in formats:
        raise TabiError(f"The name {quote(out.name)} must end in {' or '.join(formats)}.")
    if out.exists() and not force:
        raise TabiError(
            f"{quote(str(out), 200)} already exists, and may contain your edits. Use --force to replace it."
        )
    check_writable(out)
    copy = Upload(out.name, rewritten(source, content.layout, [], out.suffix.lower()))
    with warnings.catch_warnings(action="ignore"):
        if read_sheet(copy, content.layout).plain() != read_sheet(source, content.layout).plain():
            raise TabiError(
                f"Some of {quote(source.name)} would be lost if it were saved as {quote(out.name)}. "
                "Give --out the same file type as the original."
            )


def _bring_pictures(sheet: Path, out: Path) -> None:
    old, new = zip_beside(sheet), zip_beside(out)
    if old and not (new and new.read_bytes() == old.read_bytes()):
        if (copy := out.with_suffix(".zip")).exists():
            print(
                f"{copy} already exists, so the cards' pictures were not copied to it. They are still "
                f"in {old}.",
                file=sys.stderr,
            )
        else:
            write(copy, old.read_bytes())


def _print(balancing: Balancing, changed: list[Entry], out: Path) -> None:
    print(f"{balancing.game.title}: changed {len(changed)} of {len(balancing.entries)} cards.\n")
    for entry in changed:
        cells = ", ".join(f"{column} from {old} to {new}" for column, (old, new) in entry.cells.items())
        print(f"{balancing.name(entry)}: {cells}.")
        for when, verdict in (("Before", entry.first), ("Now", entry.verdict)):
            assert verdict is not None
            print(f"  {when}: {verdict.word}.", *(reading.says() for reading in verdict.readings))
    print("\n" * bool(changed) + f"Checked in {balancing.last.games:,} games.", end=" ")
    if problems := balancing.problems():
        print("These problems were not fixed:", *problems, sep="\n  ")
    else:
        print("No card was found to be too strong or too weak.")
    unjudged: dict[str, list[str]] = {}
    for verdict in _with(balancing, "not judged"):
        unjudged.setdefault(verdict.sentence(), []).append(verdict.card)
    for why, cards in unjudged.items():
        print(f"Not judged: {'; '.join(cards)}. {why}")
    print(f"Wrote {out}.")


def _with(balancing: Balancing, *words: str) -> list[Verdict]:
    return [entry.verdict for entry in balancing.entries if entry.verdict and entry.verdict.word in words]


def _to_json(balancing: Balancing, changed: list[Entry], out: Path) -> dict[str, object]:
    changes = [
        {
            "name": balancing.name(entry),
            "cells": entry.cells,
            "before": entry.first and _lab.verdict_to_json(entry.first),
            "after": entry.verdict and _lab.verdict_to_json(entry.verdict),
        }
        for entry in changed
    ]
    return {
        "file": str(out),
        "games": balancing.last.games,
        "changes": changes,
        "out_of_line": [*map(_lab.verdict_to_json, _with(balancing, "too strong", "too weak"))],
        "not_judged": [*map(_lab.verdict_to_json, _with(balancing, "not judged"))],
        "problems": balancing.problems(),
    }
