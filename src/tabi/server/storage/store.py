"""Tables in and out of a database, with the writes of many tables committed together."""

import asyncio
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

import orjson

from tabi.api.errors import Conflict, StorageError
from tabi.engine import Json
from tabi.server import metrics
from tabi.server.storage.database import Database, Row
from tabi.server.storage.effects import Statement
from tabi.server.storage.pictures import pin_pictures

T = TypeVar("T")
BATCH = 200
"""News of this many tables fits in one PostgreSQL notification."""
ERA = "coalesce((SELECT CAST(value AS INTEGER) FROM tabi_meta WHERE name = 'era'), 0)"
HEALTHY_SECONDS = 1
"""For how long a write that succeeded shows that the database is in good health."""


class Head(NamedTuple):
    """Where a table's history has got to."""

    era: int
    """It rises when the database has, or may have, lost changes."""
    version: int
    mark: str | None
    """That of the last event. It tells apart two histories of the same length."""


class Change(NamedTuple):
    """New events of a table, and its summary after the last of them."""

    table: str
    version: int
    status: str
    due: bool
    events: Sequence[Json]
    era: int = 0
    mark: str | None = None
    """That of the event before these."""
    deadline: int = 0
    effects: Sequence[Statement] = ()

    @property
    def follows(self) -> Head:
        return Head(self.era, self.version - len(self.events), self.mark)


def marks(rows: int, columns: int) -> str:
    return ", ".join([f"({', '.join('?' * columns)})"] * rows)


def read_history(database: Database, table: str, first: int = 1) -> tuple[int, list[Json]] | None:
    """The era, and a table's events from a version on; or `None` if there is no such table."""
    rows = database.run(
        f"""SELECT t.version, e.version, e.data, {ERA} FROM tabi_tables t
            LEFT JOIN tabi_events e ON e.table_id = t.id AND e.version >= ?
            WHERE t.id = ? ORDER BY e.version""",
        [first, table],
    )
    if not rows:
        return None
    found = [row for row in rows if row[1] is not None]
    if [row[1] for row in found] != list(range(first, rows[0][0] + 1)):
        raise ValueError("Some of its events are missing.")
    return rows[0][3], [orjson.loads(row[2]) for row in found]


def _mark(event: str | None) -> str | None:
    try:
        mark: str | None = orjson.loads(event or "{}").get("mark")
    except (ValueError, AttributeError):  # One damaged table must not fail the others of its batch.
        return None
    return mark


def read_heads(database: Database, tables: Sequence[str]) -> dict[str, Head]:
    heads = {}
    for start in range(0, len(tables), BATCH):
        some = tables[start : start + BATCH]
        sql = f"""SELECT t.id, {ERA}, t.version,
                         (SELECT data FROM tabi_events e WHERE e.table_id = t.id AND e.version = t.version)
                  FROM tabi_tables t WHERE t.id IN {marks(1, len(some))}"""
        for table, era, version, event in database.run(sql, some):
            heads[table] = Head(era, version, _mark(event))
    return heads


def end_era(database: Database, era: int) -> None:
    """See that the database is in a later era than this."""
    with database.transaction():
        database.run(
            """INSERT INTO tabi_meta (name, value) VALUES ('era', ?)
               ON CONFLICT (name) DO UPDATE SET value = excluded.value
               WHERE CAST(tabi_meta.value AS INTEGER) <= ?""",
            [str(era + 1), era],
        )


def read_content(database: Database, digest: str) -> str | None:
    rows = database.run("SELECT data FROM tabi_contents WHERE hash = ?", [digest])
    return rows[0][0] if rows else None


def write_table(database: Database, game: str, change: Change, contents: Mapping[str, str]) -> None:
    """Add a new table, inside a transaction."""
    now = database.now()
    summary = [change.table, game, now, now, change.version, change.status, int(change.due), change.deadline]
    columns = "id, game, created, updated, version, status, due, deadline"
    database.run(f"INSERT INTO tabi_tables ({columns}) VALUES {marks(1, 8)}", summary)
    for digest, data in sorted(contents.items()):
        database.run(
            """INSERT INTO tabi_contents (hash, data, created, size) VALUES (?, ?, ?, ?)
               ON CONFLICT DO NOTHING""",
            [digest, data, now, len(data.encode())],
        )
        database.run("INSERT INTO tabi_pins (table_id, hash) VALUES (?, ?)", [change.table, digest])
    _write_events(database, [change])
    for effect in change.effects:
        database.run(*effect)


def _write_events(database: Database, changes: Sequence[Change]) -> None:
    values = [
        value
        for change in changes
        for version, event in enumerate(change.events, change.version - len(change.events) + 1)
        for value in (change.table, version, orjson.dumps(event).decode())
    ]
    database.run(
        f"INSERT INTO tabi_events (table_id, version, data) VALUES {marks(len(values) // 3, 3)}", values
    )


class Store:
    """The event loop's way to the database: one thread writes, and a few read."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.origin = secrets.token_hex(4)
        """Marks this server's news, so that it can skip its own."""
        self._writer = ThreadPoolExecutor(1, "tabi-write")
        self._readers = ThreadPoolExecutor(4, "tabi-read")
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._healthy_until = 0.0

    async def read(self, work: Callable[[], T]) -> T:
        """Run something that reads the database, or is too slow for the event loop."""

        def verified() -> T:
            self.database.verify()
            return work()

        return await asyncio.get_running_loop().run_in_executor(self._readers, verified)

    async def write(self, work: Callable[[], T]) -> T:
        """Run something in one transaction, and return once that is on disk."""

        def durably() -> T:
            with self.database.transaction():
                return work()

        try:
            return await asyncio.get_running_loop().run_in_executor(self._writer, durably)
        except StorageError:
            self._healthy_until = 0
            raise

    async def query(self, sql: str, values: Sequence[object]) -> list[Row]:
        return await self.read(lambda: self.database.run(sql, values))

    async def execute(self, sql: str, values: Sequence[object]) -> None:
        await self.write(lambda: self.database.run(sql, values))

    async def check_health(self) -> None:
        """Fail if a move could not be stored. Only writing shows that."""
        if time.monotonic() < self._healthy_until:
            return await self.read(self.database.verify)
        sql = """INSERT INTO tabi_meta (name, value) VALUES ('checked', ?)
                 ON CONFLICT (name) DO UPDATE SET value = excluded.value"""
        await self.execute(sql, [secrets.token_hex(8)])
        self._healthy_until = time.monotonic() + HEALTHY_SECONDS
        return None

    async def create(
        self, game: str, change: Change, contents: Mapping[str, str], pictures: Sequence[str] = ()
    ) -> int:
        """Store a new table, and give the era."""

        def write() -> int:
            write_table(self.database, game, change, contents)
            pin_pictures(self.database, change.table, pictures)
            return int(self.database.run(f"SELECT {ERA}")[0][0])

        return await self.write(write)

    async def append(self, change: Change) -> None:
        """Return once the change is on disk. All that arrive during one commit share the next."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        await done

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:BATCH], self._waiting[BATCH:]
            # In one order everywhere, so that two servers' batches cannot deadlock.
            await self._commit(sorted(batch, key=lambda entry: entry[0].table))
        self._committing = None

    async def _commit(self, batch: list[tuple[Change, asyncio.Future[None]]]) -> None:
        failure = None
        started = time.perf_counter()
        try:
            await self.write(lambda: self._append([change for change, _ in batch]))
            metrics.COMMITS.observe(time.perf_counter() - started)
        except Exception as error:
            if len(batch) > 1 and _may_be_one_table(error):
                await self._commit(batch[: len(batch) // 2])
                await self._commit(batch[len(batch) // 2 :])
                return
            failure = error
        for _, done in batch:
            if done.cancelled():
                continue
            if failure:
                done.set_exception(failure)
            else:
                done.set_result(None)

    def _append(self, changes: Sequence[Change]) -> None:
        _write_events(self.database, changes)
        # Those rows keep other writers out, so the heads cannot move between this and the commit.
        heads = read_heads(self.database, [change.table for change in changes])
        if any(heads.get(change.table) != change.follows for change in changes):
            raise Conflict("A change does not follow what is stored.")
        summaries = [
            value for c in changes for value in (c.table, c.version, c.status, int(c.due), c.deadline)
        ]
        self.database.run(
            f"""WITH new (id, version, status, due, deadline) AS (VALUES {marks(len(changes), 5)})
                UPDATE tabi_tables
                SET updated = ?, version = new.version, status = new.status, due = new.due,
                    deadline = new.deadline
                FROM new WHERE tabi_tables.id = new.id""",
            [*summaries, self.database.now()],
        )
        for change in changes:
            for effect in change.effects:
                self.database.run(*effect)
        if self.database.shared:
            self.tell("versions", [[change.table, change.version] for change in changes])

    def tell(self, subject: str, items: Sequence[object]) -> None:
        self.database.tell(orjson.dumps([self.origin, subject, items]).decode())

    async def due(self, idle: int, until: float) -> list[str]:
        """Where the server has had a move to make for `idle` seconds, or a clock runs out by `until`."""
        sql = """SELECT id FROM tabi_tables WHERE due = 1 AND updated NOT BETWEEN ? AND ?
                 UNION SELECT id FROM tabi_tables WHERE deadline > 0 AND deadline <= ?"""
        now = self.database.now()  # A change may be dated in the future, if the time has been set back.
        values = [now - idle + 1, now + idle, int(until)]
        return [row[0] for row in await self.query(sql, values)]

    async def heads(self, tables: Sequence[str]) -> dict[str, Head]:
        return await self.read(lambda: read_heads(self.database, tables))

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._writer.shutdown()
        self._readers.shutdown(cancel_futures=True)


def _may_be_one_table(error: Exception) -> bool:
    """Whether the rest of a failed batch deserves another try: a lost race, or a damaged page on disk."""
    damaged = getattr(error.__cause__, "sqlite_errorname", "").startswith("SQLITE_CORRUPT")
    return isinstance(error, Conflict) or (isinstance(error, StorageError) and damaged)
