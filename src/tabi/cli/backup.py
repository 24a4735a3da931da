"""`tabi backup`."""

from pathlib import Path
from typing import Annotated

import typer

from tabi.cli._database import DatabaseOption, tables_in_words
from tabi.server.settings import Settings


def command(
    file: Annotated[Path, typer.Argument(help="The SQLite file to write. It must not exist yet.")],
    db: DatabaseOption = Settings.db,
) -> None:
    """Back up the server's database to a file.

    This is safe to do while the server is running.
    """
    from tabi.server.storage import admin, open_database

    with open_database(db, create=False, use="read") as database:
        print(f"Backed up {tables_in_words(admin.back_up(database, file))} to {file}.")
