"""A game's content as a file that a designer can edit."""

import io
import zipfile
from collections.abc import Sequence
from itertools import groupby
from pathlib import PurePosixPath

from tabi.content import Layout, fold, to_csv, to_xlsx
from tabi.content.sheet import PICTURE, PICTURE_ID
from tabi.content.writer import Rows
from tabi.engine.options import Loaded


def as_file(loaded: Loaded, layout: Layout, suffix: str) -> bytes:
    """A `.csv`, an `.xlsx`, or a `.zip` that has the pictures too."""
    return _bundle(loaded, layout) if suffix == ".zip" else _sheet(loaded, layout, suffix)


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
