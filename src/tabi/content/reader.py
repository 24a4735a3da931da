"""Find the table in a CSV or xlsx file, as people really save them."""

import os
from dataclasses import replace
from pathlib import Path

from tabi.content.bundles import Bundle, unused
from tabi.content.cells import cell_fault
from tabi.content.files import MAX_BYTES, Upload
from tabi.content.grids import MAX_COLUMNS, Grid, find_header, has_header, read_grids
from tabi.content.sheet import (
    MAX_ROWS,
    PICTURE,
    TOO_MANY_ROWS,
    ContentError,
    Fault,
    Layout,
    Row,
    Sheet,
    fold,
    key,
    make_row,
)
from tabi.content.theme import read_theme
from tabi.content.totals import is_totals
from tabi.content.writer import unguard
from tabi.errors import nearest, quote
from tabi.words import commas, msg, sentences
from tabi.words.cards import COLUMNS as WORD_COLUMNS

COPIES = ("copies", "count", "qty", "quantity")
MAX_COPIES = 500


def read_sheet(source: str | os.PathLike[str] | Upload, layout: Layout) -> Sheet:
    """The rows of a CSV or xlsx file, or of the one in a zip, with their theme and pictures."""
    file = Upload.open(source)
    if bundle := Bundle.open(file):
        chosen, left_out = _sheet_in(bundle, layout)
        sheet = _read_table(chosen, layout)
        sheet.notes += left_out
        if spare := bundle.illustrate(sheet, layout) if PICTURE in layout.columns else None:
            sheet.notes.append(unused(spare))
        return sheet
    sheet = _read_table(file, layout)
    if any(row[PICTURE] for row in sheet.rows):
        if not isinstance(source, Upload) and (bundle := _bundle_beside(Path(source))):
            bundle.illustrate(sheet, layout)
        else:
            note = msg(
                "This spreadsheet names pictures that were not included. Put it in one zip file "
                "together with them."
            )
            sheet.notes.append(Fault(note, column=PICTURE))
    return sheet


def zip_beside(sheet: Path) -> Path | None:
    """Where a sheet finds its pictures: in a zip of its own name, or else in pictures.zip."""
    return next(filter(Path.is_file, (sheet.with_suffix(".zip"), sheet.with_name("pictures.zip"))), None)


def _bundle_beside(sheet: Path) -> Bundle | None:
    return Bundle.open(Upload.open(found)) if (found := zip_beside(sheet)) else None


def _sheet_in(bundle: Bundle, layout: Layout) -> tuple[Upload, list[Fault]]:
    """The one to read, and a note on each other one. A txt file is more likely a message than a sheet."""

    def is_txt(file: Upload) -> bool:
        return file.name.lower().endswith(".txt")

    files = sorted(bundle.sheets(), key=is_txt)
    fitting = files if len(files) == 1 else [file for file in files if has_header(file, layout)]
    if len(fitting) > 1:
        raise bundle.file.error(
            msg("This zip contains more than one spreadsheet. Keep only the one that you want to play with.")
        )
    chosen = (fitting or files)[0]
    note = msg("This file was left out, since it cannot be read or does not have the required columns.")
    return chosen, [Fault(note, file=file.name) for file in files if file is not chosen and not is_txt(file)]


def _read_table(file: Upload, layout: Layout) -> Sheet:
    """The rows under the header that best fits `layout`, with any separator and on any tabs."""
    grids, notes = read_grids(file, layout)
    fitting = _fitting(grids, layout, notes)
    if not fitting:
        needed = commas(layout.required)
        raise file.error(msg("No header row found. It needs the columns {columns}.", columns=needed))
    tabs = [(grid, _read_grid(file, grid, layout, len(fitting) > 1)) for grid in fitting]
    chosen = _choose_tabs([tab for tab in tabs if tab[1].rows] or tabs[:1], layout, notes)
    rows = [row for sheet in chosen for row in sheet.rows]
    _check_size(file, rows)
    read = [grid for grid, sheet in tabs if any(sheet is each for each in chosen)]
    lines, strays = read_theme(grids, read, layout)
    whole = Sheet(file.name, rows, notes + strays + [note for sheet in chosen for note in sheet.notes])
    whole.take_theme(lines, layout)
    return whole


def _check_size(file: Upload, rows: list[Row]) -> None:
    if len(rows) > MAX_ROWS:
        raise file.error(TOO_MANY_ROWS)
    if sum(len(text) for row in rows if row.copy for text in row.cells.values()) > MAX_BYTES // 4:
        raise file.error(
            msg("The limit for all copies of rows together is {most:,} characters.", most=MAX_BYTES // 4)
        )


def _fitting(grids: list[Grid], layout: Layout, notes: list[Fault]) -> list[Grid]:
    """The grids that have every required column, or else the one that comes nearest."""
    required = set(layout.required)
    found = [(grid, find_header(grid.cells, layout)[0]) for grid in grids]
    # A slip in a visible header is to be reported, and must not send us to an old, hidden tab.
    near = [(grid, names) for grid, names in found if 2 * len(names & required) > len(required)]
    visible = [(grid, names) for grid, names in near if not grid.hidden]
    whole = [grid for grid, names in visible or near if names >= required]
    if not whole:
        closest = sorted(visible or found, key=lambda each: -len(each[1]))
        return [grid for grid, names in closest[:1] if names]
    for grid, names in near:
        tab = quote(grid.tab)
        if grid.hidden and visible:
            notes.append(Fault(msg("The tab {tab} is hidden, and was left out.", tab=tab)))
        elif missing := [column for column in layout.required if column not in names]:
            note = msg(
                "The tab {tab} was left out, since it has no column '{column}'.", tab=tab, column=missing[0]
            )
            notes.append(Fault(note))
        elif grid.hidden:
            note = msg("No visible tab has the required columns, so the hidden tab {tab} was used.", tab=tab)
            notes.append(Fault(note))
    return whole


def _choose_tabs(tabs: list[tuple[Grid, Sheet]], layout: Layout, notes: list[Fault]) -> list[Sheet]:
    """Tabs that share a card are versions, of which the active one counts. Others add up."""
    columns = layout.identity or layout.required[:1]
    taken: dict[int, set[tuple[str, str, str]]] = {}
    for at, (grid, sheet) in sorted(enumerate(tabs), key=lambda each: not each[1][0].active):
        cards = {
            (key(row[layout.pile]), column, fold(row[column]))
            for row in sheet.rows
            for column in columns
            if row[column]
        }
        other_version = next((tabs[other][0] for other in taken if taken[other] & cards), None)
        if other_version is None:
            taken[at] = cards
        else:
            note = msg(
                "The tabs {read} and {left} name some of the same cards, so {read} was read and {left}"
                " was left out. To use {left}, save the workbook with that tab open.",
                read=quote(other_version.tab),
                left=quote(grid.tab),
            )
            notes.append(Fault(note))
    chosen = [tab for at, tab in enumerate(tabs) if at in taken]
    if len(chosen) > 1:
        names = commas(quote(grid.tab) for grid, _ in chosen)
        notes.append(
            Fault(
                msg("These tabs have no cards in common, so they were read as one list: {tabs}.", tabs=names)
            )
        )
    return [sheet for _, sheet in chosen]


def _read_grid(file: Upload, grid: Grid, layout: Layout, name_tab: bool) -> Sheet:
    tab = grid.tab if name_tab else None
    _, top = find_header(grid.cells, layout)
    header = [key(cell) for cell in grid.cells[top]]
    counts = [name for name in COPIES if name in header and name not in layout.columns]
    if faults := _header_faults(header, counts, layout):
        raise ContentError(file.name, [replace(fault, row=top + 1, tab=tab) for fault in faults])
    places = {column: header.index(column) for column in (*layout.columns, *counts) if column in header}
    read = [at for column, at in places.items() if column in layout.columns]
    translations = {name: header.index(name) for name in layout.translations(header)}
    rows = []
    for index, cells in enumerate(grid.cells[top + 1 :], top + 1):
        mine = {
            column: unguard(cells[at].strip()) if at < len(cells) else "" for column, at in places.items()
        }
        row = make_row(index + 1, mine, tab)
        if not any(row[column] for column in layout.columns) or all(key(mine[c]) == c for c in mine):
            continue
        # A card whose cells are all merged down is one tall card. Only rows of one word repeat that way.
        if len(layout.required) > 1 and all((index, at) in grid.borrowed or not cells[at] for at in read):
            continue
        if any(cell.strip() for cell in cells[len(header) :]):
            row.fault(
                None,
                msg(
                    "This row has more cells than the header. Put quotation marks around any text "
                    "that contains a comma."
                ),
            )
        row.translate(
            {name: unguard(cells[at].strip()) for name, at in translations.items() if at < len(cells)}
        )
        for column, at in (places | translations).items():
            holds_words = column in WORD_COLUMNS or column in translations
            if at < len(cells) and (fault := cell_fault(cells[at], index, at, holds_words)):
                row.mark_unreadable(column, fault)
        rows.append(row)
    sheet = Sheet(file.name, rows)
    _drop_totals(sheet)
    if counts:
        _make_copies(file, sheet, counts[0], Fault(msg(""), top + 1, counts[0], tab))
    return sheet


def _header_faults(header: list[str], counts: list[str], layout: Layout) -> list[Fault]:
    spare = [name for name in header[:MAX_COLUMNS] if name and name not in layout.columns]
    faults = [
        Fault(
            msg("The column '{column}' already gives the number of copies. Keep only one.", column=counts[0]),
            column=name,
        )
        for name in counts[1:]
    ]
    for column in (*layout.columns, *counts):
        if header.count(column) > 1:
            faults.append(Fault(msg("This column appears twice."), column=column))
        elif column not in header and column not in layout.optional:
            near = next((name for name in spare if nearest(name, [column])), None)
            hint = near and msg("Is '{near}' meant to be '{column}'?", near=near, column=column)
            faults.append(Fault(sentences(msg("This column is missing."), hint), column=column))
    return faults


def _drop_totals(sheet: Sheet) -> None:
    kept: list[Row] = []
    for row in sheet.rows:
        if is_totals(row, kept, last=row is sheet.rows[-1]):
            sheet.notes.append(Fault(msg("This row of totals was left out."), row.number, tab=row.tab))
        else:
            kept.append(row)
    sheet.rows = kept


def _make_copies(file: Upload, sheet: Sheet, column: str, heading: Fault) -> None:
    """Write each row out as often as its cell in `column` says, so that no game need know of that column."""
    filled = [row[column] for row in sheet.rows if row[column]]
    in_words = bool(filled) and not any(letter.isdecimal() for text in filled for letter in text)
    if in_words:
        sheet.notes.append(replace(heading, message=msg("This column holds no numbers, and was left out.")))
    rows: list[Row] = []
    for row in sheet.rows:
        copies = 1 if in_words else row.integer(column, 0, MAX_COPIES, default=1)
        del row.cells[column]
        rows += [replace(row, copy=copy) for copy in range(1 if row.faults else copies)]
        if len(rows) > MAX_ROWS:
            _check_size(file, rows)
    if rows != sheet.rows:
        sheet.notes.append(
            replace(heading, message=msg("This column was read as how many copies each row has."))
        )
    sheet.rows = rows
