"""Where tables are kept: an append-only list of events each, in SQLite or PostgreSQL."""

from tabi.errors import TabiError, quote
from tabi.server.storage.database import Database
from tabi.server.storage.sqlite import SQLite

__all__ = ["Database", "open_database"]


def open_database(address: str, create: bool = True) -> Database:
    """A file's path or a `postgresql://` URL, brought up to the current schema."""
    database = _driver(address, create)
    try:
        database.migrate(create)
    except BaseException:
        database.close()
        raise
    return database


def _driver(address: str, create: bool) -> Database:
    scheme, is_url, _ = address.partition("://")
    if not is_url:
        return SQLite(address, create)
    if scheme not in ("postgresql", "postgres"):
        raise TabiError(f"The database is a file's path or a postgresql:// URL, not a {quote(scheme)} URL.")
    try:
        from tabi.server.storage.postgres import Postgres
    except ImportError:
        raise TabiError("PostgreSQL needs an extra. In Tabi's folder: pip install '.[postgres]'") from None
    return Postgres(address)
