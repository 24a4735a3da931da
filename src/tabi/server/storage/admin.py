"""What a host does to a database from the command line. All of it is safe while servers are running."""

import os
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import orjson

from tabi.api.errors import StorageError
from tabi.errors import TabiError, quote
from tabi.server.storage import Database, open_database
from tabi.server.storage.history import note_games
from tabi.server.storage.schema import COLUMNS
from tabi.server.storage.sqlite import SQLite
from tabi.server.storage.store import marks
from tabi.server.storage.upgrades import upgrade_data
from tabi.server.storage.uploads import delete_unused

DAY = 24 * 60 * 60
PRUNE_AT_ONCE = 100
"""Small transactions, so that a running server never waits long for its turn to write."""
DRAFTS = ".tabi-backup-"


class Listing(NamedTuple):
    table: str
    game: str
    status: str
    version: int
    created: int
    updated: int


def count_tables(database: Database) -> int:
    return int(database.run("SELECT count(*) FROM tabi_tables")[0][0])


def list_tables(database: Database, game: str | None, status: str | None, limit: int) -> list[Listing]:
    """The most recently changed first."""
    wanted = {column: value for column, value in {"game": game, "status": status}.items() if value}
    where = "".join(f" AND {column} = ?" for column in wanted)
    rows = database.run(
        f"""SELECT id, game, status, version, created, updated FROM tabi_tables
            WHERE 1 = 1{where} ORDER BY updated DESC, id LIMIT ?""",
        [*wanted.values(), limit],
    )
    return [Listing(*row) for row in rows]


def prune(database: Database, days: float, unfinished: bool, dry_run: bool) -> int:
    """Delete the tables that have not changed for so long, and the content that nothing uses any more."""
    old = "updated <= ?" + ("" if unfinished else " AND status = 'over'")
    cutoff = int(max(0, time.time() - days * DAY))
    tables = [row[0] for row in database.run(f"SELECT id FROM tabi_tables WHERE {old}", [cutoff])]
    if dry_run:
        return len(tables)
    for start in range(0, len(tables), PRUNE_AT_ONCE):
        note_games(database, some := tables[start : start + PRUNE_AT_ONCE])
        began = time.monotonic()
        with database.transaction():
            database.run(
                f"DELETE FROM tabi_tables WHERE {old} AND id IN {marks(1, len(some))}", [cutoff, *some]
            )
        time.sleep(time.monotonic() - began)
    with database.transaction():
        delete_unused(database)
    return len(tables)


def copy(source: Database, target: Database) -> int:
    """All of one database, as it was at one instant, into another that has no tables yet."""
    source.check_integrity()
    with source.snapshot(), target.transaction():
        if count_tables(target):
            raise TabiError(
                f"{target.name} already holds tables, so it was not changed. Use an empty database."
            )
        if target.run("SELECT 1 FROM tabi_clubs LIMIT 1"):
            raise TabiError(
                f"{target.name} already holds clubs, so it was not changed. Use an empty database."
            )
        if target.run("SELECT 1 FROM tabi_cards UNION SELECT 1 FROM tabi_history LIMIT 1"):
            raise TabiError(
                f"{target.name} already holds players' cards or records, so it was not changed. Use an empty "
                "database."
            )
        for table in reversed(COLUMNS[target.schema_version()]):
            target.run(f"DELETE FROM {table}")
        for table, columns in COLUMNS[source.schema_version()].items():
            target.fill(table, columns, source.scan(table, columns))
        target.complete_meta()
        upgrade_data(target, source.schema_version())
        return count_tables(target)


def damaged_tables(database: Database) -> list[str]:
    """Those with an event that is missing or garbled."""
    sound: Counter[str] = Counter()
    for table, data in database.scan("tabi_events", ("table_id", "data")):
        with suppress(orjson.JSONDecodeError):
            orjson.loads(data)
            sound[table] += 1
    return [
        table for table, count in database.scan("tabi_tables", ("id", "version")) if sound[table] != count
    ]


class Draft(NamedTuple):
    """A backup that is whole and on disk, under a passing name."""

    path: Path
    tables: int
    damaged: list[str]

    @property
    def damage(self) -> str:
        return (
            f"the database is damaged: {len(self.damaged):,} of its {self.tables:,} tables cannot be read, "
            f"such as {self.damaged[0]}"
        )


@contextmanager
def draft_backup(database: Database, folder: Path) -> Iterator[Draft]:
    """One SQLite file, whichever kind the database is. It is deleted unless the caller renames it."""
    with tempfile.TemporaryDirectory(dir=folder, prefix=DRAFTS) as inside:
        path = Path(inside) / "draft.db"
        if isinstance(database, SQLite):
            try:
                database.check_integrity()
            except StorageError as error:
                raise StorageError(f"No backup was made, because the database is damaged. {error}") from None
            path.touch(mode=0o600)
            database.copy_pages(path)  # With its schema, so that the release which wrote it can open it.
        else:
            with open_database(str(path)) as target:
                copy(database, target)
        with SQLite(str(path), create=False) as backup:
            backup.run("PRAGMA journal_mode = DELETE")
            draft = Draft(path, count_tables(backup), damaged_tables(backup))
        with path.open("rb+") as file:
            os.fsync(file.fileno())
        yield draft


def back_up(database: Database, path: Path) -> int:
    name = quote(str(path), 200)
    try:
        if path.exists():
            raise TabiError(f"{name} already exists. Give the backup a new name.")
        with draft_backup(database, path.parent) as draft:
            draft.path.replace(path)
    except OSError as error:
        raise TabiError(f"Cannot write {name}: {error.strerror}.") from None
    if draft.damaged:
        raise TabiError(f"{name} was written, but {draft.damage}. Keep your older backups.")
    return draft.tables
