"""From a CSV or xlsx file to its cells, and where the header is among them."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from tabi.content.cells import cell_text
from tabi.content.files import MAX_BYTES, TOO_LARGE, Upload, decode
from tabi.content.sheet import MAX_ROWS, TOO_MANY_ROWS, ContentError, Fault, Layout, key, tidy
from tabi.words import msg
from tabi.words.message import in_english

MAX_UNZIPPED = 20 * 1024 * 1024
MAX_COLUMNS = 200
MAX_TABS = 20
MAX_MERGED = 200_000
HEADER_WITHIN = 50
_MERGE = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})["']""")
_STRICT = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
Cells = list[list[str]]


@dataclass
class Grid:
    """A CSV file, or one tab of a workbook."""

    cells: Cells
    tab: str = ""
    hidden: bool = False
    active: bool = False
    borrowed: set[tuple[int, int]] = field(default_factory=set)
    """The cells, as (row, column) from 0, that hold the value of a merged cell which starts elsewhere."""


def read_grids(file: Upload, layout: Layout) -> tuple[list[Grid], list[Fault]]:
    """The grids that may hold the table, and notes on how the file was read."""
    if len(file.data) > MAX_BYTES:
        raise file.error(TOO_LARGE)
    if file.data.startswith(b"\xd0\xcf\x11\xe0"):
        raise file.error(msg("This is an old or password-protected Excel file. Save it as xlsx or CSV."))
    if file.data.startswith(b"PK\x03\x04"):
        return _from_workbook(file, layout)
    return [_from_text(file, layout)], []


def find_header(cells: Cells, layout: Layout) -> tuple[set[str], int]:
    """The layout's columns that the best row names, and that row's index."""
    filled = islice((at for at, row in enumerate(cells) if any(row)), HEADER_WITHIN)
    fits = (({key(c[:80]) for c in cells[at][:MAX_COLUMNS] if c} & set(layout.columns), at) for at in filled)
    return max(fits, key=lambda fit: len(fit[0]), default=(set(), 0))


def has_header(file: Upload, layout: Layout) -> bool:
    """Whether the file can be read, and has all of the required columns on some tab."""
    try:
        grids, _ = read_grids(file, layout)
    except ContentError:
        return False
    return any(find_header(grid.cells, layout)[0] >= set(layout.required) for grid in grids)


def _bounded(file: Upload, rows: Iterable[list[str]]) -> Cells:
    """Stop early on an endless file. Empty rows are kept for their numbers, up to a point."""
    cells: Cells = []
    filled = 0
    for row in rows:
        cells.append(row if any(row) else [])
        filled += bool(cells[-1])
        if filled > MAX_ROWS + HEADER_WITHIN or (cells[-1] and len(cells) > 4 * MAX_ROWS):
            raise file.error(TOO_MANY_ROWS)
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _from_text(file: Upload, layout: Layout) -> Grid:
    text = decode(file)

    def rows(separator: str) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)

    def fit(separator: str) -> int:
        try:
            return len(find_header(list(islice(rows(separator), 4 * HEADER_WITHIN)), layout)[0])
        except csv.Error:
            return 0

    try:
        return Grid(_bounded(file, rows(max(",;\t|", key=fit))))
    except csv.Error as error:
        english = f"This CSV file cannot be read ({error}). Is a closing quotation mark missing?"
        fault = msg("This CSV file cannot be read. Is a closing quotation mark missing?")
        raise file.error(in_english(english, fault)) from None


def _from_workbook(file: Upload, layout: Layout) -> tuple[list[Grid], list[Fault]]:
    import openpyxl  # Slow to load, and most files are CSV.

    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            # zipfile never reads past a member's declared size, so the declared sizes are a real bound.
            if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED:
                raise file.error(msg("The limit for a file is 20 MB once unzipped."))
            if "xl/workbook.xml" in archive.namelist() and _STRICT in archive.read("xl/workbook.xml"):
                raise file.error(
                    msg("This is a Strict Open XML file. Save it as an ordinary Excel workbook (xlsx).")
                )
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(file.data), read_only=True, data_only=True)
            # openpyxl gives a cell's saved value or its formula, but never both.
            formulas = openpyxl.load_workbook(io.BytesIO(file.data), read_only=True).worksheets
            tabs, active = book.worksheets, book.active
            first = sorted(tabs, key=lambda tab: (tab is not active, tab.sheet_state != "visible"))[:MAX_TABS]
            grids = [
                _read_tab(file, tab, typed, layout, tab is active)
                for tab, typed in zip(tabs, formulas, strict=True)
                if tab in first
            ]
    except ContentError:
        raise
    except Exception:  # A damaged workbook fails inside zipfile, zlib, the XML parser or openpyxl.
        raise file.error(msg("This is not a readable xlsx file. Save it again as xlsx or CSV.")) from None
    too_many = msg("Only {most} of this workbook's {tabs} tabs were read.", most=MAX_TABS, tabs=len(tabs))
    return grids, [Fault(too_many)] if len(tabs) > MAX_TABS else []


def _read_tab(file: Upload, tab: Any, formulas: Any, layout: Layout, active: bool) -> Grid:
    def rows(last: int) -> Iterator[list[str]]:
        for saved, typed in zip(
            *(each.iter_rows(1, last, 1, MAX_COLUMNS) for each in (tab, formulas)), strict=True
        ):
            yield [cell_text(cell, other.data_type == "f") for cell, other in zip(saved, typed, strict=True)]

    grid = Grid(list(rows(4 * HEADER_WITHIN)), tidy(tab.title)[:40], tab.sheet_state != "visible", active)
    # A long tab of other data that shares a column or two with the layout is not held to its limits.
    if 2 * len(find_header(grid.cells, layout)[0] & set(layout.required)) > len(layout.required):
        grid.cells = _bounded(file, rows(4 * MAX_ROWS + 1))
        # openpyxl lists merged cells only if it builds every one of them, however many a file claims.
        with tab._get_source() as source:
            _spread_merged(file, grid, [found.decode() for found in _MERGE.findall(source.read())])
    return grid


def _spread_merged(file: Upload, grid: Grid, ranges: list[str]) -> None:
    """A merged cell holds for each of its rows. Only a number also holds across: words just take the room."""
    from openpyxl.worksheet.cell_range import CellRange

    cells, spread = grid.cells, 0
    for span in map(CellRange, ranges):
        top, left = span.min_row - 1, span.min_col - 1
        if top >= len(cells) or left >= len(cells[top]) or not (value := cells[top][left]):
            continue
        rows = range(top, min(span.max_row, 4 * MAX_ROWS))
        columns = range(left, min(span.max_col, MAX_COLUMNS) if value.lstrip("-").isdecimal() else left + 1)
        if (spread := spread + len(rows) * len(columns)) > MAX_MERGED:
            raise file.error(msg("The limit is {most:,} merged cells in a tab.", most=MAX_MERGED))
        cells += [[] for _ in range(len(cells), rows.stop)]
        for row in rows:
            cells[row] = cells[row] or [""] * MAX_COLUMNS
            cells[row][left : columns.stop] = [value] * len(columns)
        grid.borrowed |= {(row, column) for row in rows for column in columns} - {(top, left)}
