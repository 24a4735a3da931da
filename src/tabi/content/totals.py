"""Telling a row of totals from a card."""

import re
from collections.abc import Sequence
from itertools import accumulate

from tabi.content.sheet import Row, fold

FEWEST_SUMMED = 5
"""Below this many rows, a card may equal the sum of those above it by chance."""
LOOK_BACK = 200
"""The rows that a subtotal is compared with. All of them would be slow in a file full of subtotals."""
_LABEL = re.compile(
    r"((grand|sub)[ -]?)?totals?( .*)?|.* total|sums?"
    r"|summe|gesamt|totaal|totale|jumlah|итого|всего|[合小総]計"
)
_NUMBER = re.compile(r"-?\d{1,9}([.,]\d{1,20})?")


def is_totals(row: Row, above: Sequence[Row], last: bool) -> bool:
    """A card may be called Total, so the figures count as well as the label."""
    figures = _figures(row)
    words = [fold(text).rstrip(": ") for column, text in row.cells.items() if text and column not in figures]
    labelled = len(words) == 1 and bool(_LABEL.fullmatch(words[0]))
    if not above or len(words) > 1 or not (labelled or last):
        return False
    others = [_figures(other) for other in (above if last else above[-LOOK_BACK:])]
    columns = {column: [other.get(column, 0) for other in others] for column in figures}
    beyond = sum(figure > max(columns[column]) for column, figure in figures.items())
    running = zip(*(accumulate(reversed(column)) for column in columns.values()), strict=True)
    summed = [rows for rows, sums in enumerate(running, 1) if sums == tuple(figures.values())]
    if not labelled:
        return len(above) in summed and len(above) >= FEWEST_SUMMED and beyond > len(words)
    # A total at the foot may be out of date, and a formula may have no saved value.
    return not figures or any(rows > 1 for rows in summed) or (last and 2 * beyond > len(figures))


def _figures(row: Row) -> dict[str, float]:
    cells = row.cells.items()
    return {column: float(text.replace(",", ".")) for column, text in cells if _NUMBER.fullmatch(text)}
