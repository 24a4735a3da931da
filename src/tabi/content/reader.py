"""Find the table in a CSV or xlsx file, as people really save them."""

import csv
import io
import os
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice

from tabi.content.files import Upload, decode
from tabi.content.sheet import MAX_ROWS, ContentError, Fault, Layout, Sheet, key, make_row
from tabi.content.writer import unguard
from tabi.errors import suggest

MAX_UNZIPPED = 20 * 1024 * 1024
MAX_COLUMNS = 200
MAX_SHEETS = 20
HEADER_WITHIN = 50
Grid = list[list[str]]


def read_sheet(source: str | os.PathLike[str] | Upload, layout: Layout) -> Sheet:
    """The rows under the header that best fits `layout`, on any sheet and with any separator."""
    file = Upload.open(source)
    if file.data.startswith(b"\xd0\xcf\x11\xe0"):
        raise file.error("This is an old or password-protected Excel file. Save it as xlsx or CSV.")
    grid = _from_workbook(file, layout) if file.data.startswith(b"PK\x03\x04") else _from_text(file, layout)
    fit, top = _header(grid, layout)
    if not fit:
        raise file.error(f"No header row found. It needs the columns {', '.join(layout.required)}.")
    header = [key(cell) for cell in grid[top]]
    _check_header(file, header, top + 1, layout)
    places = {column: header.index(column) for column in layout.columns if column in header}
    rows = []
    for number, cells in enumerate(grid[top + 1 :], top + 2):
        mine = {
            column: unguard(cells[at].strip()) if at < len(cells) else "" for column, at in places.items()
        }
        row = make_row(number, mine)
        if not any(row.cells.values()) or all(key(text) == column for column, text in mine.items()):
            continue
        if any(cell.strip() for cell in cells[len(header) :]):
            row.fault(None, "This row has more cells than the header. Put quotes round text with a comma.")
        rows.append(row)
    if len(rows) > MAX_ROWS:
        raise file.error(f"The limit is {MAX_ROWS:,} rows.")
    return Sheet(file.name, rows)


def _header(grid: Grid, layout: Layout) -> tuple[int, int]:
    """How many of the layout's columns the best row names, and that row's index."""
    filled = islice((at for at, cells in enumerate(grid) if any(cells)), HEADER_WITHIN)
    fits = ((len({key(c[:80]) for c in grid[at][:MAX_COLUMNS]} & set(layout.columns)), at) for at in filled)
    return max(fits, key=lambda fit: fit[0], default=(0, 0))


def _check_header(file: Upload, header: list[str], number: int, layout: Layout) -> None:
    spare = [name for name in header[:MAX_COLUMNS] if name and name not in layout.columns]
    faults = []
    for column in layout.columns:
        if header.count(column) > 1:
            faults.append(Fault("This column appears twice.", number, column))
        elif column not in header and column not in layout.optional:
            near = next((name for name in spare if suggest(name, [column]).startswith("Did")), None)
            hint = f" Is '{near}' meant to be '{column}'?" if near else ""
            faults.append(Fault(f"This column is missing.{hint}", number, column))
    if faults:
        raise ContentError(file.name, faults)


def _bounded(file: Upload, rows: Iterator[list[str]]) -> Grid:
    """Stop early on an endless file. Empty rows are kept for their numbers, up to a point."""
    grid: Grid = []
    filled = 0
    for cells in rows:
        grid.append(cells if any(cells) else [])
        filled += bool(grid[-1])
        if filled > MAX_ROWS + HEADER_WITHIN or (grid[-1] and len(grid) > 4 * MAX_ROWS):
            raise file.error(f"The limit is {MAX_ROWS:,} rows.")
    while grid and not grid[-1]:
        grid.pop()
    return grid


def _from_text(file: Upload, layout: Layout) -> Grid:
    text = decode(file)

    def rows(separator: str) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)

    def fit(separator: str) -> int:
        try:
            return _header(list(islice(rows(separator), 4 * HEADER_WITHIN)), layout)[0]
        except csv.Error:
            return 0

    try:
        return _bounded(file, rows(max(",;\t|", key=fit)))
    except csv.Error as error:
        raise file.error(f"This is not a readable CSV file ({error}). Is a quote left open?") from None


def _from_workbook(file: Upload, layout: Layout) -> Grid:
    import openpyxl  # Slow to load, and most files are CSV.

    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            # zipfile never reads past a member's declared size, so the declared sizes are a real bound.
            if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED:
                raise file.error("The limit for a file is 20 MB once unzipped.")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(file.data), read_only=True, data_only=True)

            def rows(at: int, last: int) -> Iterator[list[str]]:
                sheet = book.worksheets[at]
                for values in sheet.iter_rows(1, last, 1, MAX_COLUMNS, values_only=True):
                    yield ["" if value is None else str(value) for value in values]

            sheets = range(min(len(book.worksheets), MAX_SHEETS))
            best = max(sheets, key=lambda at: _header(list(rows(at, 4 * HEADER_WITHIN)), layout)[0])
            return _bounded(file, rows(best, 4 * MAX_ROWS + 1))
    except ContentError:
        raise
    except Exception:  # A damaged workbook fails inside zipfile, zlib, the XML parser or openpyxl.
        raise file.error("This is not a readable xlsx file. Save it again as xlsx or CSV.") from None
