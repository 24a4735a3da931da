"""Each person's finished games. One is noted when its player next looks, or else before it is pruned."""

import logging
from collections.abc import Sequence

import orjson

from tabi.api.errors import StorageError
from tabi.api.needs import GAMES_AT_ONCE
from tabi.server.storage.database import Database, Row
from tabi.server.storage.export import read_table
from tabi.server.storage.store import Store, marks
from tabi.tables.history import Played, played

log = logging.getLogger(__name__)
NOT_NOTED = """SELECT s.person, t.id, t.finished FROM tabi_seats s JOIN tabi_tables t ON t.id = s.table_id
    WHERE t.status = 'over'
    AND NOT EXISTS (SELECT 1 FROM tabi_history h WHERE h.person = s.person AND h.table_id = t.id)"""


def _notes(database: Database, seats: Sequence[Row]) -> list[Row]:
    """A game belongs to the seat's owner, and not to whoever was let into the seat."""
    notes = []
    for person, table_id, finished in seats:
        try:
            table = read_table(database, table_id, play=True)
            at = table.find(person)
            own = None if at is None or table.occupant(at).rank(person) else played(table, at, finished or 0)
            notes.append((person, table_id, orjson.dumps(own).decode()))
        except StorageError:
            raise
        except Exception as error:  # A game is a plug-in, and may fail in any way.
            log.warning(
                "Table %s cannot be replayed, so it is not in its players' records: %s", table_id, error
            )
    return notes


def _keep(database: Database, notes: Sequence[Row]) -> None:
    sql = "INSERT INTO tabi_history (person, table_id, data) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    for note in notes:
        database.run(sql, note)


def note_games(database: Database, tables: Sequence[str]) -> None:
    """For all of their players."""
    notes = _notes(database, database.run(f"{NOT_NOTED} AND t.id IN {marks(1, len(tables))}", tables))
    with database.transaction():
        _keep(database, notes)


class History:
    def __init__(self, store: Store) -> None:
        self._store, self._database = store, store.database

    async def catch_up(self, key: str) -> bool:
        sql = f"{NOT_NOTED} AND s.person = ? ORDER BY t.finished DESC LIMIT ?"
        seats = await self._store.query(sql, [key, GAMES_AT_ONCE])
        if notes := await self._store.read(lambda: _notes(self._database, seats)):
            await self._store.write(lambda: _keep(self._database, notes))
        return len(seats) < GAMES_AT_ONCE or not notes

    async def games(self, key: str) -> list[Played]:
        """With those of everyone who was combined into the person."""

        def read() -> list[Played]:
            sql = """SELECT table_id, data FROM tabi_history WHERE data <> 'null' AND person IN
                     (SELECT ? UNION SELECT person FROM tabi_people WHERE merged_into = ?)"""
            return [*map(orjson.loads, dict(self._database.run(sql, [key, key])).values())]

        return await self._store.read(read)

    async def par(self, game: str, day: str) -> int | None:
        rows = await self._store.query("SELECT score FROM tabi_pars WHERE game = ? AND day = ?", [game, day])
        return int(rows[0][0]) if rows else None

    async def keep_par(self, game: str, day: str, score: int) -> None:
        sql = "INSERT INTO tabi_pars (game, day, score) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        await self._store.execute(sql, [game, day, score])
