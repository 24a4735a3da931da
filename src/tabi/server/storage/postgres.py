"""PostgreSQL, for any number of servers."""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus

from tabi.server.errors import Conflict, StorageError
from tabi.server.storage.database import Database, Row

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


def _failure(error: psycopg.Error) -> StorageError:
    kind = Conflict if isinstance(error, psycopg.IntegrityError) else StorageError
    return kind(f"PostgreSQL: {str(error).partition(chr(10))[0]}")


class Postgres(Database):
    shared = True
    _driver_error = psycopg.Error
    _begin_writing, _begin_reading = "BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"

    def __init__(self, url: str) -> None:
        super().__init__()
        try:
            self._address: dict[str, Any] = PATIENCE | conninfo_to_dict(url) | {"client_encoding": "utf8"}
        except psycopg.Error:  # Its message would repeat the URL, password and all.
            raise StorageError("Write the database as postgresql://USER:PASSWORD@HOST:PORT/NAME.") from None
        self.name = f"The PostgreSQL database {self._address.get('dbname', '')}".rstrip()

    def _connect(self) -> psycopg.Connection[Row]:
        connection = psycopg.connect(autocommit=True, **self._address)
        connection.execute(SESSION)
        return connection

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
            if isinstance(error, psycopg.OperationalError):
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
