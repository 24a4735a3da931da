"""What else is written in the transaction that stores a change to a table, so that none of it can be lost."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tabi.tables.events import TableEvent
from tabi.tables.table import Table


class Statement(NamedTuple):
    """It must not be able to break a key, or it would take the move down with it."""

    sql: str
    values: Sequence[object]


Effect = Callable[[Table | None, Table, Sequence[TableEvent], float], Iterator[Statement]]
"""Takes the table before, or `None` for a new one; the table after; the events; and the time."""


def has_just_ended(before: Table | None, after: Table) -> bool:
    return after.status == "over" and (before is None or before.status != "over")
