"""`tabi export`."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from tabi.cli._content import Kind
from tabi.cli._options import GameName, write
from tabi.content import fold, to_csv, to_xlsx
from tabi.content.writer import Rows
from tabi.engine.checking import kind_of_file, kinds_of
from tabi.errors import TabiError, quote

FORMATS = {".csv": to_csv, ".xlsx": to_xlsx}


def command(
    game: GameName,
    file: Annotated[Path, typer.Argument(help="The .csv or .xlsx file to write.")],
    kind: Kind = None,
    source: Annotated[
        str | None,
        typer.Option("--from", help="A preset, a file, or several joined by +. [default: Tabi's own]"),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Write a game's cards or board to a file that a spreadsheet opens."""
    if file.suffix.lower() not in FORMATS:
        raise TabiError(f"The name {quote(file.name)} must end in .csv or .xlsx.")
    if file.exists() and not force:
        raise TabiError(
            f"{quote(str(file), 200)} exists, and may hold your edits. Use --force to replace it."
        )
    kinds = kinds_of(game, kind)
    if source:
        kinds = [each for each in kinds if source in each.presets] or [kind_of_file(kinds, source)]
    if len(kinds := [each for each in kinds if each.name in fold(file.stem)] or kinds) > 1:
        raise TabiError(f"Say which file with --kind: {' or '.join(each.name for each in kinds)}.")
    rows, _ = kinds[0].read(source or kinds[0].default)
    write(file, FORMATS[file.suffix.lower()](*_with_copies(kinds[0].layout.columns, rows)))
    print(f"Wrote {len(rows)} rows. Play them with: --option {kinds[0].name}={file}")


def _with_copies(columns: Sequence[str], rows: Rows) -> tuple[Sequence[str], Rows]:
    """Equal rows become one with a number of copies, since a file may not give a name or an id twice."""
    runs = [{**row, "copies": len(list(run))} for row, run in groupby(rows)]
    if "copies" in columns or all(run["copies"] == 1 for run in runs):
        return columns, rows
    return (*columns, "copies"), runs
