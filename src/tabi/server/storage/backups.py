"""The backups that Tabi makes by itself, in a folder beside a SQLite database."""

import logging
import shutil
import sys
from datetime import date
from pathlib import Path

from tabi.errors import TabiError, quote
from tabi.server.storage import Database, admin
from tabi.server.storage.sqlite import SQLite

SPARE_BYTES = 100 << 20
"""What a backup leaves free for games, besides room for the database to double."""
_DATED = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]*.db"
_DAMAGED = "-damaged.db"

log = logging.getLogger(__name__)


def folder_of(database: Path) -> Path:
    return Path(f"{database}.backups")


def listed(database: Path) -> list[Path]:
    """The newest first."""
    return sorted(folder_of(database).glob(_DATED), key=lambda each: -each.stat().st_mtime_ns)


def has_damaged_games(backup: Path) -> bool:
    return backup.name.endswith(_DAMAGED)


def size_of(database: Path) -> int:
    return sum(each.stat().st_size for each in (database, Path(f"{database}-wal")) if each.exists())


def write(path: Path, name: str, keep: int = sys.maxsize) -> Path:
    """Only a backup that has passed its checks gets its name, or makes an old one go.

    One with damaged games still saves all the others. Its name says so, and it makes only its like go.
    """
    folder = folder_of(path)
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        for left in folder.glob(f"{admin.DRAFTS}*"):  # By a server that was killed.
            shutil.rmtree(left)
        if shutil.disk_usage(folder).free < 2 * size_of(path) + SPARE_BYTES:
            raise TabiError("The disk is too full. Its remaining space is kept for games.")
        with SQLite(str(path), create=False) as source, admin.draft_backup(source, folder) as draft:
            made = folder / f"{name}{_DAMAGED if draft.damaged else '.db'}"
            draft.path.replace(made)
        if draft.damaged:
            log.error("%s was written, but %s", made, draft.damage)
        alike = {each for each in folder.glob(_DATED) if has_damaged_games(each) == bool(draft.damaged)}
        for old in sorted(alike - {made}, reverse=True)[keep - 1 :]:
            old.unlink()
    except OSError as error:
        raise TabiError(f"Cannot write to {quote(str(folder), 200)}: {error.strerror}.") from None
    return made


def daily(path: Path, keep: int, today: date) -> None:
    if not any((folder_of(path) / f"{today}{ending}").exists() for ending in (".db", _DAMAGED)):
        write(path, str(today), keep)


def before_upgrade(database: Database, keep: int = sys.maxsize) -> None:
    """The earlier release can still open it. An upgrade that fails again and again makes only one a day."""
    if isinstance(database, SQLite) and keep:
        try:
            write(database.path, f"{date.today()}-schema-{database.schema_version()}", keep)
        except TabiError as error:
            raise TabiError(
                f"The database was not upgraded, because it could not be backed up first. {error} "
                "To upgrade it without a backup, run: tabi serve --backups 0"
            ) from None
