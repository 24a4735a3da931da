"""A SQLite file under a running server, which notices when it is deleted, moved or written over.

SQLite itself would go on acknowledging moves into a file that has no name, and would later apply its
write-ahead log to whichever file had taken the name.
"""

import logging
import os
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tabi.server.storage.database import Upgrade
from tabi.server.storage.errors import StorageError
from tabi.server.storage.lock import ServerLock, identity
from tabi.server.storage.sqlite import SQLite

log = logging.getLogger(__name__)
STAMP_AT = 60
"""Where a SQLite file's header holds `user_version`."""


def new_stamp() -> int:
    return secrets.randbits(31)


class ServedSQLite(SQLite):
    """A copy over the file keeps its identity, so its header holds a stamp, renewed at each checkpoint."""

    def __init__(self, path: str) -> None:
        super().__init__(path, create=True)
        self._real = self.path.resolve()
        self._wal = Path(f"{self._real}-wal")
        self._lock = ServerLock(self._real, self.name)
        self._writing, self._looking = threading.RLock(), threading.Lock()
        self._files: dict[Path, tuple[int, int] | None] = {}
        self._lost = ""

    def migrate(self, create: bool, upgrade: Upgrade | None) -> None:
        super().migrate(create, upgrade)
        self._first = self.connection
        # It stays open, because closing any handle of a file drops all of this process's locks on it.
        self._header = self._real.open("rb", buffering=0)
        self._next_stamp, self._stamp_owed = new_stamp(), True
        self._stamps = {self._read_stamp(), self.run("PRAGMA user_version")[0][0]}
        self._files = {path: identity(path) for path in (self.path, self._wal)}
        with suppress(StorageError):  # On a full disk the games can still be looked at.
            with self.transaction():
                pass
            self.run("PRAGMA wal_checkpoint(PASSIVE)")
        self.verify()

    def _read_stamp(self) -> int:
        self._header.seek(STAMP_AT)
        data = self._header.read(4)
        return int.from_bytes(data, signed=True) if data else -1

    def _has_our_stamp(self) -> bool:
        with self._looking:
            stamp = self._read_stamp()
            if stamp == self._next_stamp:
                self._stamps, self._next_stamp, self._stamp_owed = {stamp}, new_stamp(), True
            return stamp in self._stamps

    def _in_place(self, path: Path) -> bool:
        return identity(path) == self._files[path]

    def verify(self) -> None:
        if not self._files:
            return
        try:
            sound = all(map(self._in_place, self._files)) and self._lock.held and self._has_our_stamp()
        except OSError as error:
            raise StorageError(f"Cannot read the database {self.name}: {error.strerror}.") from None
        if not sound:
            with self._writing:
                self._give_up()
        if self._lost:
            raise StorageError(self._lost)

    def _give_up(self) -> None:
        if self._lost:
            return
        self._lost = (
            f"The database {self.name}, or a file beside it, was deleted or replaced while the server ran. "
            "Put the file that you want there, and start the server again."
        )
        details = {"reason": self._lost}
        try:
            if self._has_our_stamp():
                details["rescued"] = self._rescue()
        except (OSError, sqlite3.Error) as error:
            details["rescue_failed"] = str(error)
        with suppress(OSError, sqlite3.Error):
            self._withdraw_wal()
        log.error("the database is gone", extra=details)

    def _rescue(self) -> str:
        """An open file can still be read, so every acknowledged move can be saved."""
        path = Path(f"{self._real}.rescued-{time.strftime('%Y%m%d-%H%M%S')}")
        path.touch(mode=0o600, exist_ok=False)
        with closing(sqlite3.connect(path)) as copy:
            self._first.backup(copy)
        return str(path)

    def _withdraw_wal(self) -> None:
        """Keep the old file's latest pages out of the new one."""
        if not self._in_place(self._wal):
            return
        if self._has_our_stamp():
            if self._in_place(self.path):
                return
            self._first.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # A file that was moved is then whole.
        elif self._lock.held:
            os.truncate(self._wal, 0)  # Closing would copy them in.
        else:
            return  # The stamp may be that of a server that has taken over, and the pages too.
        self._wal.unlink()
        Path(f"{self._real}-shm").unlink()

    def _connect(self) -> sqlite3.Connection:
        if self._lost:
            raise StorageError(self._lost)
        return super()._connect()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._writing:
            self.verify()
            stamp = self._next_stamp if self._files and self._stamp_owed else None
            with super().transaction():
                if stamp is not None:
                    self.run(f"PRAGMA user_version = {stamp}")
                yield
            with self._looking:
                if stamp is not None and stamp == self._next_stamp:
                    self._stamp_owed = False

    def close(self) -> None:
        with suppress(StorageError):
            self.verify()
        super().close()
        if self._files:
            self._files = {}
            self._header.close()
        self._lock.release()
