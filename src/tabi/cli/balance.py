"""`tabi balance`."""

import json
import sys
import warnings
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import Annotated

import typer

from tabi.cli import _lab
from tabi.cli._options import AsJson, GameName, Options, check_writable, set_up, write
from tabi.content import Row, Upload, read_sheet
from tabi.content.joining import parts_of
from tabi.content.reader import zip_beside
from tabi.engine import Content, Game, game_class
from tabi.engine.option_pairs import option_pairs
from tabi.errors import TabiError, quote
from tabi.lab.balancing import MOST_MENDS, Balancing, Entry
from tabi.lab.job import Job
from tabi.lab.rewriting import is_bundle, rewritten
from tabi.lab.tally import Tally


def command(
    game: GameName,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The .csv, .xlsx or .zip file to write.")],
    option: Options = None,
    bots: _lab.Bots = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1, help="The number of games in each round of testing. [default: enough for Tabi's own deck]"
        ),
    ] = None,
    seed: _lab.Seed = 0,
    workers: _lab.Workers = None,
    budget: _lab.Budget = 1.0,
    scheduler: _lab.Scheduler = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    as_json: AsJson = False,
) -> None:
    """Change the points of cards that are too strong or too weak.

    Bots then play the new deck to check it. If you join several files, as in tabi+extra.csv, only the last
    file is changed and written.
    """
    kind = game_class(game)
    if (cards := kind.study.cards) is None or cards.shift is None:
        raise TabiError(f"{kind.title} has no cards whose points tabi balance can change.")
    names, players = _lab.entrants(game, bots, budget, fill=True)
    rules = set_up(game, options := option_pairs(option), players)
    _lab.check_seats(names, rules)
    content = next(each for each in kind.accepts if each.name == cards.option)
    assert isinstance(content, Content)
    last = str(parts_of(options.get(content.name, content.default), content.presets)[-1])
    source = Upload.open(content.presets.get(last, last))
    rows = read_sheet(source, content.layout).rows
    _check_out(out, source, content, force)

    first = len(rules.rows[content.name]) - len(rows)
    runs = groupby(enumerate(rows, first), key=lambda each: (each[1].tab, each[1].number))
    balancing = Balancing(rules, content, [Entry([at for at, _ in run]) for _, run in runs])
    lab, each_round = _lab.Lab(workers, scheduler), games or ceil(cards.hands / rules.players)

    def play(version: Game, number: int) -> Tally:
        job = Job((version,), names, each_round, seed * (MOST_MENDS + 1) + number, budget, study=True)
        (tally,) = lab.run(job).tallies
        if lab.stop.is_set():
            print("Nothing was written.", file=sys.stderr)
            lab.leave()
        return tally

    for number, moved in enumerate(balancing.rounds(play), 1):
        print(f"Round {number}: {each_round:,} games played. Cards changed: {moved}.", file=sys.stderr)
    changed = [entry for entry in balancing.entries if entry.cells]
    cells: list[tuple[Row, str, int]] = [
        (rows[entry.rows[0] - first], column, new)
        for entry in changed
        for column, (_, new) in entry.cells.items()
    ]
    write(out, rewritten(source, content.layout, cells, out.suffix.lower()))
    if last not in content.presets and not is_bundle(source):
        _bring_pictures(Path(last), out)
    if as_json:
        print(json.dumps(_to_json(balancing, changed, out, each_round)))
    else:
        _print(balancing, changed, out, each_round)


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


def _print(balancing: Balancing, changed: list[Entry], out: Path, games: int) -> None:
    print(f"{balancing.game.title}: changed {len(changed)} of {len(balancing.entries)} cards.\n")
    for entry in changed:
        assert entry.reason is not None
        cells = ", ".join(f"{column} from {old} to {new}" for column, (old, new) in entry.cells.items())
        print(f"{balancing.name(entry)}: {cells}.")
        for when, verdict in (("Before", entry.reason), ("Now", balancing.check[balancing.name(entry)])):
            print(f"  {when}: {verdict.word}.", *(reading.says() for reading in verdict.readings))
    print("\n" * bool(changed) + f"Checked in {games:,} new games.", end=" ")
    print(
        f"Cards that are still too strong or too weak: {len(balancing.left)}."
        if balancing.left
        else "No card was found to be too strong or too weak."
    )
    for verdict in balancing.left:
        print(f"  {verdict.says()}")
    if balancing.left:
        print(
            "Run tabi balance on the new file, or edit those cards yourself. Changing their points may "
            "not be enough."
        )
    if unjudged := sum(verdict.word == "not judged" for verdict in balancing.check.values()):
        print(
            f"Cards that appeared in too few games to be judged: {unjudged}. Try a higher number for --games."
        )
    print(f"Wrote {out}.")


def _to_json(balancing: Balancing, changed: list[Entry], out: Path, games: int) -> dict[str, object]:
    changes = [
        {
            "name": balancing.name(entry),
            "cells": entry.cells,
            "before": entry.reason and _lab.verdict_to_json(entry.reason),
            "after": _lab.verdict_to_json(balancing.check[balancing.name(entry)]),
        }
        for entry in changed
    ]
    left = [_lab.verdict_to_json(verdict) for verdict in balancing.left]
    return {"file": str(out), "games": games, "changes": changes, "out_of_line": left}
