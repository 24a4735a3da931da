"""Each person's tables: those where they sit, or are invited."""

from collections.abc import Iterator, Sequence

from tabi.api.community import Listed
from tabi.server.storage.effects import Statement, has_just_ended
from tabi.server.storage.store import Store
from tabi.tables.clubs.club import Club
from tabi.tables.events import Adopted, Moved, SatDown, SeatGiven, TableEvent
from tabi.tables.ids import is_personal
from tabi.tables.table import Table

LISTED = "SELECT t.id, t.version, t.updated, t.finished"
OF_PERSON = "FROM tabi_seats s JOIN tabi_tables t ON t.id = s.table_id WHERE s.person = ?"
ADD = "INSERT INTO tabi_seats (person, table_id) VALUES (?, ?) ON CONFLICT (person, table_id) DO "
DROP = "DELETE FROM tabi_seats WHERE person = ? AND table_id = ?"


def _people(table: Table | None) -> set[str]:
    if table is None:
        return set()
    seated = (key for seat in table.seats if seat for key in seat.keys)
    invited = (key for person in table.invited for key in person["keys"])
    return set(filter(is_personal, (*seated, *invited)))


def keep_lists(
    before: Table | None, after: Table, events: Sequence[TableEvent], now: float
) -> Iterator[Statement]:
    if has_just_ended(before, after):
        yield Statement("UPDATE tabi_tables SET finished = ? WHERE id = ?", [int(now), after.id])
    if all(isinstance(event, Moved) for event in events):
        return
    was, are = _people(before), _people(after)
    seated = {event.key for event in events if isinstance(event, SatDown | SeatGiven | Adopted)}
    for key in sorted(was - are):
        yield Statement(DROP, [key, after.id])
    for key in sorted(are):
        if key in seated:  # Sitting down brings back an invitation that was taken off the list.
            yield Statement(ADD + "UPDATE SET hidden = 0", [key, after.id])
        elif key not in was:
            yield Statement(ADD + "NOTHING", [key, after.id])


class TableLists:
    def __init__(self, store: Store) -> None:
        self._store, self._run = store, store.database.run

    async def page(self, key: str, skip: int, count: int) -> list[Listed]:
        """Those in play come first."""
        sql = f"""{LISTED} {OF_PERSON} AND s.hidden = 0
                  ORDER BY t.status = 'over', t.updated DESC, t.id LIMIT ? OFFSET ?"""
        return [Listed(*row) for row in await self._store.query(sql, [key, count, skip])]

    async def of_club(self, club: Club, count: int) -> list[Listed]:
        """Those that are not over."""
        sql = f"""{LISTED} FROM tabi_club_tables c JOIN tabi_tables t ON t.id = c.table_id
                  WHERE c.club = ? ORDER BY t.updated DESC, t.id LIMIT ?"""
        return [Listed(*row) for row in await self._store.query(sql, [club.id, count])]

    async def hide(self, key: str, table_id: str) -> None:
        sql = "UPDATE tabi_seats SET hidden = 1 WHERE person = ? AND table_id = ?"
        await self._store.execute(sql, [key, table_id])

    async def _ids(self, condition: str, *values: str) -> list[str]:
        sql = f"SELECT t.id {OF_PERSON} AND ({condition})"
        return [row[0] for row in await self._store.query(sql, values)]

    async def unfinished(self, key: str) -> list[str]:
        return await self._ids("t.status <> 'over'", key)

    async def perhaps_shared(self, key: str) -> list[str]:
        """Those where someone else may hold the person's seat or invitation."""
        given = "SELECT 1 FROM tabi_events e WHERE e.table_id = t.id AND (e.data LIKE ? OR e.data LIKE ?)"
        patterns = (f'{{"type":"{kind.type}"%' for kind in (SeatGiven, Adopted))
        return await self._ids(f"t.status = 'waiting' OR EXISTS ({given})", key, *patterns)

    def copy(self, old: str, new: str) -> None:
        """Inside a transaction. The old key's rows stay, as the tables that have yet to hear of the merge."""
        self._run(
            """INSERT INTO tabi_seats (person, table_id, hidden)
               SELECT ?, table_id, hidden FROM tabi_seats WHERE person = ? ON CONFLICT DO NOTHING""",
            [new, old],
        )

    async def not_yet_merged(self, key: str) -> list[tuple[str, str]]:
        """Each key that was combined into this one, with a table that still has it."""
        sql = """SELECT s.person, s.table_id FROM tabi_people p JOIN tabi_seats s ON s.person = p.person
                 WHERE p.merged_into = ?"""
        return await self._store.query(sql, [key])

    async def drop(self, key: str, table_id: str) -> None:
        await self._store.execute(DROP, [key, table_id])
