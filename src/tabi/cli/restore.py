"""`tabi restore`."""

from pathlib import Path
from typing import Annotated

import typer

from tabi.cli._database import DatabaseOption, tables_in_words
from tabi.server.settings import Settings


def command(
    file: Annotated[Path, typer.Argument(help="A backup, or a stopped server's SQLite database.")],
    db: DatabaseOption = Settings.db,
) -> None:
    """Restore a backup, or move SQLite into PostgreSQL.

    The database named by --db must be new, or hold no tables. The file is kept.
    """
    from tabi.server.storage import admin, open_database

    with open_database(str(file), create=False, use="read") as source, open_database(db) as target:
        print(f"Restored {tables_in_words(admin.copy(source, target))}.")
