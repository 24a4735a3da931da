"""The backups that Tabi makes by itself, in a folder beside a SQLite database."""

import shutil
from datetime import date
from pathlib import Path

from tabi.errors import TabiError, quote
from tabi.server.storage import Database, admin
from tabi.server.storage.sqlite import SQLite

SPARE_BYTES = 100 << 20
"""What a backup leaves free for games, besides room for the database to double."""
_DATED = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]*.db"


def folder_of(database: Path) -> Path:
    return Path(f"{database}.backups")


def _write(path: Path, name: str, keep: int) -> None:
    """Only a backup that has passed its checks gets its name, or makes an old one go."""
    folder = folder_of(path)
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        for draft in folder.glob(".tabi-backup-*"):  # Left by a server that was killed.
            shutil.rmtree(draft)
        size = sum(each.stat().st_size for each in (path, Path(f"{path}-wal")) if each.exists())
        if shutil.disk_usage(folder).free < 2 * size + SPARE_BYTES:
            raise TabiError("The disk is too full. Its remaining space is kept for games.")
        (draft := folder / ".tabi-backup-new").mkdir()
        try:
            with SQLite(str(path), create=False) as source:
                admin.back_up(source, draft / name)
            (draft / name).replace(folder / name)
        finally:
            shutil.rmtree(draft)
        others = sorted(set(folder.glob(_DATED)) - {folder / name}, reverse=True)
        for old in others[keep - 1 :]:
            old.unlink()
    except OSError as error:
        raise TabiError(f"Cannot write to {quote(str(folder), 200)}: {error.strerror}.") from None


def daily(path: Path, keep: int, today: date) -> None:
    if not (folder_of(path) / f"{today}.db").exists():
        _write(path, f"{today}.db", keep)


def before_upgrade(database: Database, keep: int) -> None:
    """The earlier release can still open it. An upgrade that fails again and again makes only one a day."""
    if isinstance(database, SQLite) and keep:
        try:
            _write(database.path, f"{date.today()}-schema-{database.schema_version()}.db", keep)
        except TabiError as error:
            raise TabiError(
                f"The database was not upgraded, because it could not be backed up first. {error} "
                "To upgrade it without a backup, run: tabi serve --backups 0"
            ) from None
