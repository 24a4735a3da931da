"""Replacing the service's database while the service is stopped."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from tabi.api.errors import StorageError
from tabi.errors import TabiError
from tabi.hosting.installation import Installation, database, folder
from tabi.hosting.steps import run
from tabi.server.storage.lock import ServerLock


def is_in_use(path: Path) -> bool:
    try:
        ServerLock(path, "").release()
    except StorageError:
        return Path(f"{path}-lock").exists()  # Otherwise its folder is one that cannot be written.
    return False


def check_can_bring(file: Path) -> None:
    if not file.is_file():
        raise TabiError(f"Cannot bring {file}, because there is no such file.")
    if file.resolve() != database() and is_in_use(file):
        raise TabiError(f"A Tabi server is using {file}. Stop it with Ctrl-C, and run this command again.")


@contextmanager
def _replacement() -> Iterator[Path]:
    """The file that is written inside becomes the database. The last database is kept under another name."""
    (inside := folder() / "incoming").mkdir(exist_ok=True)
    try:
        yield (draft := inside / "tabi.db")
        aside = folder() / f"replaced-{datetime.now():%Y-%m-%d-%H%M%S-%f}.db"
        for ending in ("", "-wal", "-shm"):
            if (part := Path(f"{database()}{ending}")).exists():
                part.rename(f"{aside}{ending}")
        draft.rename(database())
    finally:
        shutil.rmtree(inside)


def bring(file: Path, new: Installation) -> None:
    """From a database or a backup of any release, which is left as it is."""
    check_can_bring(file)
    with _replacement() as draft:
        run(new.tabi("restore", file.resolve(), "--db", draft), f"Cannot bring {file}.", cwd=folder())
    if (replaced := Path(f"{file}-links")).exists() and file.resolve() != database():
        (own := Path(f"{database()}-links")).touch(mode=0o600)
        with own.open("ab") as links:
            links.write(replaced.read_bytes())


def go_back_to(backup: Path) -> None:
    with _replacement() as draft:
        shutil.copy(backup, draft)
