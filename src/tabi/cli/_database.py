"""What the hosting commands share."""

from typing import Annotated

import typer

DatabaseOption = Annotated[
    str,
    typer.Option(
        "--db",
        envvar="TABI_DB",
        metavar="FILE_OR_URL",
        help="The server's database: a SQLite file or a postgresql:// URL.",
    ),
]


def tables_in_words(count: int) -> str:
    return f"{count:,} table{'s' * (count != 1)}"
