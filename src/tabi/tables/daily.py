"""Daily challenges: whose first try a table is, and who may see it."""

from typing import NamedTuple

from tabi.tables.ids import is_personal
from tabi.tables.refusals import Refusal
from tabi.tables.table import Table
from tabi.words import msg


class FirstTry(NamedTuple):
    """The first table at which a person saw a day's deal."""

    table: str
    ended: bool


def day_of(table: Table) -> str | None:
    """The date of the daily challenge whose cards the table shows."""
    return table.daily or table.practises


def players_of(table: Table | None) -> set[str]:
    """The people who have seen the deal here. It is the first try of each that had none."""
    if table is None or not table.daily or table.state is None:
        return set()
    return set(filter(is_personal, table.occupant(0).keys))


def check_may_see(table: Table, key: str | None, first_try: FirstTry | None) -> None:
    """Before anything is done or shown at a table that has a `day_of`. `first_try` is the asker's."""
    seated = table.viewer(key) is not None
    if not (first_try.ended or first_try.table == table.id if first_try else seated):
        refusal = msg(
            "This game is a daily challenge. You can see it once you have finished your own first try."
        )
        raise Refusal("daily_not_played", refusal)
