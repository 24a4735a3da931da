"""One file, for one server."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from tabi.api.errors import Conflict, StorageError
from tabi.errors import quote
from tabi.server.storage.database import Database, Row, Upgrade


class SQLite(Database):
    clustered = "WITHOUT ROWID"
    _driver_error = sqlite3.Error
    _begin_writing, _begin_reading = "BEGIN IMMEDIATE", "BEGIN"

    def __init__(self, path: str, create: bool) -> None:
        super().__init__()
        self.name = quote(path, 200)
        self.path = Path(path).absolute()
        if sqlite3.sqlite_version_info < (3, 33):
            raise StorageError(f"Tabi needs SQLite 3.33 or later. This Python has {sqlite3.sqlite_version}.")
        if path == ":memory:":
            raise StorageError("Tabi saves every move to disk, so --db must name a file.")
        try:
            if create and not self.path.exists():
                self.path.touch(mode=0o600)  # It holds the seeds of games in progress.
            self.path.stat()
        except OSError as error:
            raise StorageError(f"Cannot open the database {self.name}: {error.strerror}.") from None

    def _connect(self) -> sqlite3.Connection:
        uri = f"{self.path.as_uri()}?mode=rw"
        connection = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")
        return connection

    def _failure(self, error: sqlite3.Error) -> StorageError:
        kind = Conflict if isinstance(error, sqlite3.IntegrityError) else StorageError
        return kind(f"Database {self.name}: {error}.")

    def run(self, sql: str, values: Sequence[object] = ()) -> list[Row]:
        try:
            rows: list[Row] = self.connection.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise self._failure(error) from error
        return rows

    def scan(self, table: str, columns: Sequence[str]) -> Iterator[Row]:
        try:
            yield from self.connection.execute(f"SELECT {', '.join(columns)} FROM {table}")
        except sqlite3.Error as error:
            raise self._failure(error) from error

    def fill(self, table: str, columns: Sequence[str], rows: Iterable[Row]) -> None:
        marks = ", ".join("?" * len(columns))
        try:
            self.connection.executemany(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})", rows)
        except sqlite3.Error as error:
            raise self._failure(error) from error

    def copy_pages(self, path: Path) -> None:
        """SQLite's own backup, which is much faster than copying rows."""
        try:
            with closing(sqlite3.connect(path)) as target:
                self.connection.backup(target)
        except sqlite3.Error as error:
            raise self._failure(error) from error

    def check_integrity(self) -> None:
        finding = self.run("PRAGMA integrity_check(1)")[0][0]
        if finding != "ok":
            raise StorageError(f"Database {self.name}: {finding.splitlines()[-1]}.")

    def _has_schema(self) -> bool:
        names = {name for (name,) in self.run("SELECT name FROM sqlite_master")}
        if names and "tabi_meta" not in names:
            raise StorageError(f"{self.name} is not a Tabi database. It has not been changed.")
        return bool(names)

    def migrate(self, create: bool, upgrade: Upgrade | None) -> None:
        super().migrate(create, upgrade)
        if create:  # Only now, because it writes to the file, and a file that is refused stays as it was.
            self.run("PRAGMA journal_mode = WAL")
