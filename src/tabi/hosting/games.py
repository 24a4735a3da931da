"""Replacing the service's database while the service is stopped."""

import shutil
import tempfile
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from tabi.api.errors import StorageError
from tabi.errors import TabiError
from tabi.hosting.installation import Installation, database, folder
from tabi.hosting.steps import run
from tabi.server.storage.lock import ServerLock
from tabi.server.storage.replaced_links import list_of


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


def _replace_with(write: Callable[[Path], object]) -> Path | None:
    """The file that `write` makes becomes the database. Gives the new name of any earlier one."""
    with tempfile.TemporaryDirectory(dir=folder()) as inside:
        write(draft := Path(inside, "tabi.db"))
        aside = folder() / f"replaced-{datetime.now():%Y-%m-%d-%H%M%S-%f}.db"
        for ending in ("", "-wal", "-shm"):
            if (part := Path(f"{database()}{ending}")).exists():
                part.rename(f"{aside}{ending}")
        draft.rename(database())
    return aside if aside.exists() else None


def bring(file: Path, new: Installation) -> Path | None:
    """From a database or a backup of any release, which is left as it is."""
    check_can_bring(file)
    restore = new.tabi("restore", file.resolve(), "--db")
    aside = _replace_with(lambda draft: run([*restore, draft], f"Cannot bring {file}.", cwd=folder()))
    if (replaced := list_of(file)).exists() and file.resolve() != database():
        (own := list_of(database())).touch(mode=0o600)
        with own.open("ab") as links:
            links.write(replaced.read_bytes())
    return aside


def go_back_to(backup: Path) -> None:
    _replace_with(lambda draft: shutil.copy(backup, draft))
