"""One server to a SQLite file."""

import sqlite3
import sys
from contextlib import suppress
from pathlib import Path

from tabi.api.errors import StorageError


def identity(path: Path) -> tuple[int, int] | None:
    """Which file a name leads to, if any."""
    try:
        found = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return found.st_dev, found.st_ino


class ServerLock:
    """An open transaction on an empty file beside the database.

    SQLite knows how to lock on every system, and the system lets go when the process dies.
    """

    def __init__(self, database: Path, name: str) -> None:
        self._path = Path(f"{database}-lock")
        try:
            while not self._take():
                self._connection.close()
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise StorageError(f"Cannot lock the database {name}: {error}.") from None
            raise StorageError(
                f"Another Tabi server is using {name}. Use that server, stop it, or choose another file "
                "with --db."
            ) from None

    def _take(self) -> bool:
        """False if the file is new, or was removed meanwhile by a server that was stopping."""
        self._file = identity(self._path)
        self._connection = sqlite3.connect(self._path, 1, isolation_level=None, check_same_thread=False)
        try:
            self._connection.execute("PRAGMA journal_mode = OFF")
            self._connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error:
            self._connection.close()
            raise
        return self.held

    @property
    def held(self) -> bool:
        return self._file is not None and identity(self._path) == self._file

    def release(self) -> None:
        if sys.platform == "win32":  # There an open file cannot be removed, by this server or under the next.
            self._connection.close()
        with suppress(OSError):
            if self.held:
                self._path.unlink()
        self._connection.close()
