"""The words with which a file renames its game: lines above the header, or a tab called Theme."""

from collections.abc import Sequence

from tabi.content.cells import cell_fault
from tabi.content.grids import Grid, find_header
from tabi.content.sheet import Fault, Layout, Row, key, make_row
from tabi.content.workbook import THEME_TAB
from tabi.content.writer import unguard
from tabi.errors import nearest, unknown
from tabi.words import msg


def read_theme(
    grids: Sequence[Grid], chosen: Sequence[Grid], layout: Layout
) -> tuple[list[Row], list[Fault]]:
    """A row of one cell for each word, and notes on the lines that look like one but are not."""
    known, rows, notes = [word.key for word in layout.theme], [], []
    places = [(grid, grid.cells[: find_header(grid.cells, layout)[1]], False) for grid in chosen]
    tabs = [grid for grid in grids if key(grid.tab) == key(THEME_TAB) and not grid.hidden]
    places += [(grid, grid.cells, True) for grid in tabs if not any(grid is other for other in chosen)]
    for grid, lines, own_tab in places:
        tab = grid.tab if own_tab else None
        for number, line in enumerate(lines, 1):
            first = next((at for at, cell in enumerate(line) if cell.strip()), 0)
            label, text, *rest = [cell.strip() for cell in (*line[first:], "", "")]
            name = key(label[:80]).rstrip(":")
            if name in known and text:
                rows.append(row := make_row(number, {name: unguard(text)}, tab))
                if fault := cell_fault(line[first + 1], number - 1, first + 1, holds_words=True):
                    row.mark_unreadable(name, fault)
                if any(rest) and not grid.tab:
                    row.fault(
                        name,
                        msg(
                            "This line has more than two cells. Put quotation marks around any text that "
                            "contains a comma."
                        ),
                    )
            elif text and name not in known and (own_tab or nearest(name, known)):
                notes.append(
                    Fault(unknown(label, msg("something that a theme can change"), known), number, tab=tab)
                )
    return rows, notes
