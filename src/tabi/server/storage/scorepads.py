"""Scorepads that several people fill in, a column each."""

import json

from tabi.api.community import Scorepad
from tabi.server.storage.store import Store
from tabi.tables.refusals import Refusal
from tabi.words import msg

KEPT_DAYS, MAX_SCOREPADS = 7, 5000


class Scorepads:
    def __init__(self, store: Store) -> None:
        self._store, self._database, self._run = store, store.database, store.database.run

    def _oldest_kept(self) -> int:
        return self._database.now() - KEPT_DAYS * 24 * 60 * 60

    async def create(self, scorepad: str, game: str, key: str) -> None:
        def write() -> None:
            self._run("DELETE FROM tabi_scorepads WHERE updated < ?", [self._oldest_kept()])
            self._run(
                """INSERT INTO tabi_scorepads (id, game, owner, updated, added) VALUES (?, ?, ?, ?, 0)
                   ON CONFLICT DO NOTHING""",
                [scorepad, game, key, self._database.now()],
            )
            if self._run("SELECT count(*) FROM tabi_scorepads")[0][0] > MAX_SCOREPADS:
                raise Refusal("scorepad_full", msg("This server has no room for another shared scorepad."))

        await self._store.write(write)

    def _origin(self, scorepad: str) -> tuple[str, str]:
        sql = "SELECT game, owner FROM tabi_scorepads WHERE id = ? AND updated >= ?"
        for game, owner in self._run(sql, [scorepad, self._oldest_kept()]):
            return game, owner
        refusal = msg("This scorepad is gone. One is kept for {n} days after its last change.", n=KEPT_DAYS)
        raise Refusal("no_such_scorepad", refusal)

    async def origin(self, scorepad: str) -> tuple[str, str]:
        return await self._store.read(lambda: self._origin(scorepad))

    async def read(self, scorepad: str, key: str) -> Scorepad:
        game, owner = await self.origin(scorepad)
        sql = "SELECT id, author, entry FROM tabi_columns WHERE scorepad = ? ORDER BY place"
        return {
            "game": game,
            "yours": owner == key,
            "columns": [
                {"column": column, "yours": author == key, "entry": json.loads(entry)}
                for column, author, entry in await self._store.query(sql, [scorepad])
            ],
        }

    def _authors(self, scorepad: str) -> dict[str, str]:
        """Inside a transaction, which other servers then wait for."""
        sql = "UPDATE tabi_scorepads SET updated = ?, added = added + 1 WHERE id = ? AND updated >= ?"
        self._run(sql, [self._database.now(), scorepad, self._oldest_kept()])
        return dict(self._run("SELECT id, author FROM tabi_columns WHERE scorepad = ?", [scorepad]))

    async def write(self, scorepad: str, column: str, key: str, entry: str, most: int) -> None:
        def write() -> None:
            authors = self._authors(scorepad)
            if authors.get(column, key) != key:
                raise _not_yours()
            if column not in authors and len(authors) >= most:
                raise Refusal("scorepad_full", msg("This scorepad already has {n} players.", n=most))
            # As JSON it is ASCII, so it holds nothing that a database refuses.
            self._run(
                """INSERT INTO tabi_columns (scorepad, id, author, place, entry)
                   SELECT id, ?, ?, added, ? FROM tabi_scorepads WHERE id = ?
                   ON CONFLICT (scorepad, id) DO UPDATE SET entry = excluded.entry""",
                [column, key, json.dumps(entry), scorepad],
            )

        await self._store.write(write)

    async def delete(self, scorepad: str, column: str, key: str) -> None:
        def write() -> None:
            if key not in (self._authors(scorepad).get(column, key), self._origin(scorepad)[1]):
                raise _not_yours()
            self._run("DELETE FROM tabi_columns WHERE scorepad = ? AND id = ?", [scorepad, column])

        await self._store.write(write)

    def combine(self, old: str, new: str) -> None:
        """Inside a transaction."""
        self._run("UPDATE tabi_scorepads SET owner = ? WHERE owner = ?", [new, old])
        self._run("UPDATE tabi_columns SET author = ? WHERE author = ?", [new, old])


def _not_yours() -> Refusal:
    return Refusal("owner_only", msg("That column of the scorepad is somebody else's."))
