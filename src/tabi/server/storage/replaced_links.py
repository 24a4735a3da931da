"""A list of the sign-in links that have been replaced, beside a SQLite file, so that no backup revives one.

Each line has the digests of an old token and its new one.
"""

import os
from pathlib import Path

from tabi.api.errors import StorageError
from tabi.server.storage.database import Database
from tabi.server.storage.sqlite import SQLite


def list_of(database: Path) -> Path:
    return Path(f"{database}-links")


def list_beside(database: Database) -> Path | None:
    return list_of(database.path) if isinstance(database, SQLite) else None


def note_replaced(database: Database, old: str, new: str) -> None:
    if path := list_beside(database):
        try:
            path.touch(mode=0o600)
            with path.open("a", encoding="ascii") as file:
                file.write(f"\n{old} {new}")  # So that a line that was cut short does not spoil the next.
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise StorageError(f"Cannot write {path}: {error.strerror}.") from None


def replaced_links(database: Database) -> list[tuple[str, str]]:
    path = list_beside(database)
    lines = path.read_text(encoding="ascii", errors="replace").splitlines() if path and path.exists() else []
    return [
        (old, new) for old, _, new in (line.partition(" ") for line in lines) if old and len(old) == len(new)
    ]
