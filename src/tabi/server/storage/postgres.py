"""PostgreSQL, for any number of servers."""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.errors import ReadOnlySqlTransaction
from psycopg.pq import TransactionStatus

from tabi.api.errors import Conflict, StorageError
from tabi.server.storage.database import Database, Row, Upgrade

log = logging.getLogger(__name__)
CHANNEL = "tabi"
MIGRATION_LOCK = 0x7AB1
# A database that has vanished from the network must fail a request, not hang it.
PATIENCE = {"connect_timeout": 5, "tcp_user_timeout": 15_000, "keepalives_idle": 10, "keepalives_interval": 3}
SESSION = """
    SELECT set_config('lock_timeout', '10s', false),
           set_config('idle_in_transaction_session_timeout', '60s', false),
           CASE WHEN current_setting('synchronous_commit') = 'off'
                THEN set_config('synchronous_commit', 'on', false) END
"""
# A promoted standby starts a new timeline, and may lack the last changes of the old one.
TIMELINE = "SELECT substr(pg_walfile_name(pg_current_wal_lsn()), 1, 8)"
FIRST_TIMELINE = (
    "INSERT INTO tabi_meta (name, value) VALUES ('timeline', %(now)s) ON CONFLICT (name) DO NOTHING"
)
NEXT_TIMELINE = """
    WITH moved AS (
        UPDATE tabi_meta SET value = %(now)s WHERE name = 'timeline' AND value <> %(now)s RETURNING 1
    )
    INSERT INTO tabi_meta (name, value) SELECT 'era', '1' FROM moved
    ON CONFLICT (name) DO UPDATE SET value = (tabi_meta.value::integer + 1)::text
"""
READ_ONLY = (
    "This PostgreSQL server is a standby, or is read-only. Tabi needs the primary server: put its "
    "address in the URL, or start it if it is down."
)
ENCODINGS = ("UTF8", "SQL_ASCII")
"""Those that hold any text. The second keeps bytes as they come."""


def _failure(error: psycopg.Error) -> StorageError:
    if isinstance(error, ReadOnlySqlTransaction) or "session is read-only" in str(error):
        return StorageError(READ_ONLY)
    kind = Conflict if isinstance(error, psycopg.IntegrityError) else StorageError
    return kind(f"PostgreSQL: {str(error).partition(chr(10))[0]}")


def _note_timeline(connection: psycopg.Connection[Row]) -> None:
    """Begin a new era after a failover, even one that no running server saw."""
    timelines = []
    with suppress(psycopg.Error):  # Some hosted kinds of PostgreSQL do not tell.
        timelines = connection.execute(TIMELINE).fetchall()
    for (now,) in timelines:
        connection.execute(FIRST_TIMELINE, {"now": now})
        connection.execute(NEXT_TIMELINE, {"now": now})


class Postgres(Database):
    shared = True
    _driver_error = psycopg.Error
    _begin_writing, _begin_reading = "BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"

    def __init__(self, url: str, writes: bool) -> None:
        super().__init__()
        self._writes, self._migrated = writes, False
        usual = PATIENCE | ({"target_session_attrs": "read-write"} if writes else {})
        try:
            self._address: dict[str, Any] = usual | conninfo_to_dict(url) | {"client_encoding": "utf8"}
        except psycopg.Error:  # Its message would repeat the URL, password and all.
            raise StorageError("Write the database as postgresql://USER:PASSWORD@HOST:PORT/NAME.") from None
        self.name = f"The PostgreSQL database {self._address.get('dbname', '')}".rstrip()

    def _connect(self) -> psycopg.Connection[Row]:
        connection = psycopg.connect(autocommit=True, **self._address)
        try:
            connection.execute(SESSION)
            if self._migrated:
                _note_timeline(connection)
        except psycopg.Error:
            connection.close()
            raise
        return connection

    def _require_writable(self) -> None:
        if self.run("SHOW transaction_read_only") == [("on",)]:
            self._hang_up()  # The next connection looks for the primary again.
            raise StorageError(READ_ONLY)

    def migrate(self, create: bool, upgrade: Upgrade | None) -> None:
        if self._writes:
            self._require_writable()
        if create and (encoding := self.run("SHOW server_encoding")[0][0]) not in ENCODINGS:
            raise StorageError(
                f"{self.name} has the encoding {encoding}, which cannot store every name and card. "
                "Create a UTF-8 database with: createdb --encoding UTF8 --template template0 NAME. To "
                "copy your games to it, use tabi backup and tabi restore."
            )
        super().migrate(create, upgrade)
        self._migrated = self._writes
        self._hang_up()  # So that no connection is in use that has not noted its timeline.

    def run(self, sql: str, values: Sequence[object] = ()) -> list[Row]:
        try:
            # After a restart of PostgreSQL, an idle connection is dead without knowing it. Statements
            # outside a transaction are reads, news or a BEGIN, so they are safe to run again.
            idle = self.connection.pgconn.transaction_status == TransactionStatus.IDLE
            try:
                return self._execute(sql, values)
            except psycopg.OperationalError:
                if not idle:
                    raise
                self._hang_up()
                return self._execute(sql, values)
        except psycopg.Error as error:
            if isinstance(error, psycopg.OperationalError | ReadOnlySqlTransaction):
                self._hang_up()
            raise _failure(error) from error

    def _execute(self, sql: str, values: Sequence[object]) -> list[Row]:
        cursor = self.connection.execute(sql.replace("?", "%s"), values or None)
        return list(cursor) if cursor.description else []

    def _lock_schema(self) -> None:
        self.run("SELECT pg_advisory_xact_lock(?)", [MIGRATION_LOCK])

    def scan(self, table: str, columns: Sequence[str]) -> Iterator[Row]:
        try:
            with self.connection.cursor(name="scan") as cursor:
                cursor.itersize = 2000
                yield from cursor.execute(f"SELECT {', '.join(columns)} FROM {table}")
        except psycopg.Error as error:
            raise _failure(error) from error

    def fill(self, table: str, columns: Sequence[str], rows: Iterable[Row]) -> None:
        try:
            with self.connection.cursor().copy(f"COPY {table} ({', '.join(columns)}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        except psycopg.Error as error:
            raise _failure(error) from error

    def _has_schema(self) -> bool:
        here = "schemaname = ANY (current_schemas(false))"
        return bool(self.run(f"SELECT 1 FROM pg_tables WHERE tablename = 'tabi_meta' AND {here}"))

    def tell(self, news: str) -> None:
        self.run("SELECT pg_notify(?, ?)", [CHANNEL, news])

    def listen(self, heard: Callable[[str | None], None], stop: threading.Event) -> None:
        while not stop.is_set():
            try:
                with self._connect() as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    heard(None)
                    while not stop.is_set():
                        for notice in connection.notifies(timeout=0.5):
                            heard(notice.payload)
            except psycopg.Error as error:
                log.warning("not hearing from other servers", extra={"reason": str(_failure(error))})
                stop.wait(1)
