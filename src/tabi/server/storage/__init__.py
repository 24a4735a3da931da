"""Where tables are kept: an append-only list of events each, in SQLite or PostgreSQL."""

from collections.abc import Callable
from typing import Literal

from tabi.errors import TabiError, quote
from tabi.server.storage.database import Database
from tabi.server.storage.schema import MIGRATIONS
from tabi.server.storage.served import ServedSQLite
from tabi.server.storage.sqlite import SQLite
from tabi.server.storage.upgrades import upgrade_data

__all__ = ["Database", "open_database"]
Use = Literal["read", "write", "serve"]


def open_database(
    address: str,
    create: bool = True,
    use: Use = "write",
    before_upgrade: Callable[[Database], None] | None = None,
) -> Database:
    """A file's path or a `postgresql://` URL, brought up to the current schema unless it is only to "read".

    Only to "read" will a standby do, and only one process can "serve" a SQLite file.
    """
    database = _driver(address, create, use)
    try:
        if before_upgrade and 0 < database.schema_version() < len(MIGRATIONS):
            before_upgrade(database)
        database.migrate(create, None if use == "read" else upgrade_data)
    except BaseException:
        database.close()
        raise
    return database


def _driver(address: str, create: bool, use: Use) -> Database:
    scheme, is_url, _ = address.partition("://")
    if not is_url:
        return ServedSQLite(address) if use == "serve" else SQLite(address, create)
    if scheme not in ("postgresql", "postgres"):
        raise TabiError(
            f"The database must be a file's path or a postgresql:// URL, not a {quote(scheme)} URL."
        )
    try:
        from tabi.server.storage.postgres import Postgres
    except ImportError:
        raise TabiError(
            "PostgreSQL needs an extra package. To install it, run this in Tabi's folder: pip install "
            "'.[postgres]'"
        ) from None
    return Postgres(address, writes=use != "read")
