"""`tabi export`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from tabi.cli._options import GameName, Kind, write
from tabi.content import fold
from tabi.engine import game_class
from tabi.engine.checking import alone_or_added, kind_of_file, kinds_of
from tabi.engine.exporting import as_file
from tabi.errors import TabiError, quote

FORMATS = (".csv", ".xlsx", ".zip")


def command(
    game: GameName,
    file: Annotated[
        Path, typer.Argument(help="The .csv or .xlsx file to write, or a .zip file to include the pictures.")
    ],
    kind: Kind = None,
    source: Annotated[
        str | None,
        typer.Option(
            "--from", help="What to export: a preset, a file, or several joined by +. [default: Tabi's own]"
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Export a game's cards or board as a spreadsheet."""
    if file.suffix.lower() not in FORMATS:
        raise TabiError(
            f"The name {quote(file.name)} must end in .csv or .xlsx, or in .zip to keep pictures."
        )
    if file.exists() and not force:
        raise TabiError(
            f"{quote(str(file), 200)} already exists, and may contain your edits. Use --force to replace it."
        )
    kinds = kinds_of(game, kind)
    if source:
        kinds = [each for each in kinds if source in each.presets] or [kind_of_file(kinds, source)]
    if len(kinds := [each for each in kinds if each.name in fold(file.stem)] or kinds) > 1:
        raise TabiError(
            "This game has several kinds of file. Choose one with --kind: "
            f"{' or '.join(each.name for each in kinds)}."
        )
    loaded, suffix = kinds[0].load(source or kinds[0].default), file.suffix.lower()
    write(file, as_file(loaded, kinds[0].layout, suffix))
    option = kinds[0]
    added_to = alone_or_added(game_class(game), option, option.sheet(loaded.rows), option.default).added_to
    value = shlex.quote(f"{option.name}={f'{added_to}+' if added_to else ''}{file}")
    print(f"Wrote {len(loaded.rows)} rows. To play with them, use: --option {value}")
    if loaded.pictures and suffix != ".zip":
        print("The pictures are not in that file. To keep them, export to a .zip file.")
