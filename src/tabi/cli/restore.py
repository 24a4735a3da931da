"""`tabi restore`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tabi.cli._database import DatabaseOption, tables_in_words
from tabi.server.settings import Settings

STAY_REPLACED = (
    "Sign-in links that were replaced after the backup was made stay replaced. They are listed in {file}."
)
REVIVED = (
    "If anyone replaced their sign-in link after the backup was made, their old link now works again, "
    "and their new link has none of their games. Ask them to open the old link and replace it again."
)


def command(
    file: Annotated[Path, typer.Argument(help="A backup, or a stopped server's SQLite database.")],
    db: DatabaseOption = Settings.db,
) -> None:
    """Restore a backup, or move from SQLite to PostgreSQL.

    The database named by --db must be new or empty. The file that you restore from is not deleted.
    """
    from tabi.server.storage import admin, open_database
    from tabi.server.storage.replaced_links import list_beside

    with open_database(str(file), create=False, use="read") as source, open_database(db) as target:
        print(f"Restored {tables_in_words(admin.copy(source, target))}.")
        links = list_beside(target)
        print(STAY_REPLACED.format(file=links) if links and links.exists() else REVIVED, file=sys.stderr)
