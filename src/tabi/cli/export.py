"""`tabi export`."""

import io
import zipfile
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path, PurePosixPath
from typing import Annotated

import typer

from tabi.cli._options import GameName, Kind, write
from tabi.content import Layout, fold, to_csv, to_xlsx
from tabi.content.sheet import PICTURE, PICTURE_ID
from tabi.content.writer import Rows
from tabi.engine.checking import kind_of_file, kinds_of
from tabi.engine.options import Loaded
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
    layout = kinds[0].layout
    write(file, _bundle(loaded, layout) if suffix == ".zip" else _sheet(loaded, layout, suffix))
    print(f"Wrote {len(loaded.rows)} rows. To play with them, use: --option {kinds[0].name}={file}")
    if loaded.pictures and suffix != ".zip":
        print("The pictures are not in that file. To keep them, export to a .zip file.")


def _sheet(loaded: Loaded, layout: Layout, suffix: str) -> bytes:
    kept = (*layout.columns, *layout.translations(name for row in loaded.rows for name in row))
    cards = [{column: row[column] for column in kept if column in row} for row in loaded.rows]
    columns, rows = _with_copies(kept, cards)
    return (
        to_csv(columns, rows, loaded.theme)
        if suffix == ".csv"
        else to_xlsx(columns, rows, loaded.theme, layout)
    )


def _bundle(loaded: Loaded, layout: Layout) -> bytes:
    """A workbook and its pictures, which are JPEGs by now whatever they were."""
    names: dict[str, str] = {}
    for row in loaded.rows:
        if (picture := row.get(PICTURE_ID, "")) in loaded.pictures and picture not in names:
            stem = PurePosixPath(row[PICTURE].replace("\\", "/")).stem.lstrip(".") or picture
            taken = fold(f"{stem}.jpg") in map(fold, names.values())
            names[picture] = f"{stem}-{picture[:6]}.jpg" if taken else f"{stem}.jpg"
    rows = [
        row | {PICTURE: names[row[PICTURE_ID]]} if row.get(PICTURE_ID) in names else row
        for row in loaded.rows
    ]
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("rows.xlsx", _sheet(loaded._replace(rows=rows), layout, ".xlsx"))
        for picture, name in names.items():
            archive.writestr(name, loaded.pictures[picture])
    return out.getvalue()


def _with_copies(columns: Sequence[str], rows: Rows) -> tuple[Sequence[str], Rows]:
    """Equal rows become one with a number of copies, since a file may not give a name or an id twice."""
    runs = [{**row, "copies": len(list(run))} for row, run in groupby(rows)]
    if "copies" in columns or all(run["copies"] == 1 for run in runs):
        return columns, rows
    return (*columns, "copies"), runs
