"""A designer's own file with a few cells changed, and all else in it as it was."""

import csv
import io
import warnings
import zipfile
from collections.abc import Sequence
from pathlib import PurePosixPath

from tabi.content import Layout, Row, Upload
from tabi.content.bundles import SHEETS
from tabi.content.grids import Grid, find_header, has_header, read_grids
from tabi.content.sheet import key, tidy

NewCell = tuple[Row, str, int | str]
"""The row as it was read, a column, and its new value."""


def is_bundle(file: Upload) -> bool:
    """Whether it is a zip of a sheet and its pictures. A workbook is a zip too."""
    if not zipfile.is_zipfile(io.BytesIO(file.data)):
        return False
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        return "[Content_Types].xml" not in archive.namelist()


def rewritten(file: Upload, layout: Layout, cells: Sequence[NewCell], suffix: str) -> bytes:
    """`file` has been read once, so it is within the limits. `suffix` is the format to write."""
    if is_bundle(file):
        return _bundle(file, layout, cells)
    grids, _ = read_grids(file, layout)
    places = []
    for row, column, value in cells:
        grid = _grid_of(grids, layout, row.tab)
        places.append((grid, row.number - 1, _column(grid, layout, column), value))
    if suffix == ".xlsx" and zipfile.is_zipfile(io.BytesIO(file.data)):
        return _workbook(file, places)
    for grid, line, at, value in places:
        grid.cells[line] += [""] * (at + 1 - len(grid.cells[line]))
        grid.cells[line][at] = str(value)
    table = _grid_of(grids, layout, None).cells
    width = max(at + 1 for line in table for at, text in enumerate(line) if text)
    return (_new_workbook if suffix == ".xlsx" else _csv)([line[:width] for line in table])


def _grid_of(grids: list[Grid], layout: Layout, tab: str | None) -> Grid:
    def fit(grid: Grid) -> tuple[bool, ...]:
        whole = find_header(grid.cells, layout)[0] >= set(layout.required)
        return grid.tab == tab, whole, not grid.hidden, grid.active

    return max(grids, key=fit)


def _column(grid: Grid, layout: Layout, column: str) -> int:
    return [key(cell) for cell in grid.cells[find_header(grid.cells, layout)[1]]].index(column)


def _csv(table: list[list[str]]) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerows(table)
    return out.getvalue().encode("utf-8-sig")


def _new_workbook(table: list[list[str]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    book, out = Workbook(), io.BytesIO()
    for number, line in enumerate(table, 1):
        for at, text in enumerate(line, 1):
            if len(text) < 10 and text.removeprefix("-").isdecimal() and text == str(int(text)):
                book.worksheets[0].cell(number, at, int(text))
            elif text:
                book.worksheets[0].cell(number, at, ILLEGAL_CHARACTERS_RE.sub("", text)).data_type = "s"
    book.save(out)
    return out.getvalue()


def _workbook(file: Upload, places: list[tuple[Grid, int, int, int | str]]) -> bytes:
    """Formulas become their values: nothing here could work them out again, and Tabi reads only values."""
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(io.BytesIO(file.data), data_only=True)
    tabs = {tidy(tab.title)[:40]: tab for tab in book.worksheets}
    for grid, line, at, value in places:
        tab = tabs[grid.tab]
        for span in list(tab.merged_cells.ranges):
            if (line + 1, at + 1) in span.cells:
                shared = tab.cell(span.min_row, span.min_col).value
                tab.unmerge_cells(span.coord)
                for row, column in span.cells:
                    tab.cell(row, column, shared)
        tab.cell(line + 1, at + 1, value)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _bundle(file: Upload, layout: Layout, cells: Sequence[NewCell]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(file.data)) as old, zipfile.ZipFile(out, "w") as new:
        for member in old.infolist():
            path, data = PurePosixPath(member.filename), old.read(member)
            if path.suffix.lower() in SHEETS and has_header(sheet := Upload(path.name, data), layout):
                data = rewritten(sheet, layout, cells, path.suffix.lower())
            new.writestr(member, data)
    return out.getvalue()
