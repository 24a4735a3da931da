"""A SQLite file under a running server, which notices when it is deleted or another takes its name.

SQLite itself would go on acknowledging moves into a file that has no name.
"""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tabi.api.errors import StorageError
from tabi.server.storage.database import Upgrade
from tabi.server.storage.lock import ServerLock, identity
from tabi.server.storage.sqlite import SQLite

log = logging.getLogger(__name__)


class ServedSQLite(SQLite):
    def __init__(self, path: str) -> None:
        super().__init__(path, create=True)
        self._lock = ServerLock(self.path.resolve(), self.name)
        self._writing = threading.RLock()
        self._files: dict[Path, tuple[int, int] | None] = {}
        self._lost = ""

    def migrate(self, create: bool, upgrade: Upgrade | None) -> None:
        super().migrate(create, upgrade)
        self._first = self.connection
        self.meta("schema")  # Reading makes the write-ahead log.
        self._files = {path: identity(path) for path in (self.path, Path(f"{self.path.resolve()}-wal"))}

    def verify(self) -> None:
        try:
            sound = self._lock.held and all(identity(path) == was for path, was in self._files.items())
        except OSError as error:
            raise StorageError(f"Cannot read the database {self.name}: {error.strerror}.") from None
        if not sound:
            with self._writing:
                self._give_up()
        if self._lost:
            raise StorageError(self._lost)

    def _give_up(self) -> None:
        if not self._lost:
            self._lost = (
                f"The database {self.name}, or one of the files that SQLite keeps beside it, was "
                "deleted or replaced while the server was running. Put the database that you want to "
                "use at that path, and start the server again."
            )
            # A file that was moved is then whole, and its last pages cannot get into one that takes its name.
            with suppress(sqlite3.Error):
                self._first.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            log.error("the database is gone", extra={"reason": self._lost})

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._writing:
            self.verify()
            with super().transaction():
                yield

    def close(self) -> None:
        if self._files:
            with suppress(StorageError):
                self.verify()
        super().close()
        self._lock.release()
