"""Designers' files. One stays for as long as a table uses it."""

from tabi.server.storage.database import Database
from tabi.tables.refusals import Refusal
from tabi.words import msg

MAX_STORED_MB = 300
"""Of all files' rows together. Pictures have a limit of their own."""
KEPT_UNUSED_SECONDS = 24 * 60 * 60
KEPT_WHEN_FULL_SECONDS = 60 * 60


def delete_unused(database: Database, older_than: int = KEPT_UNUSED_SECONDS) -> None:
    """Inside a transaction: the files and pictures that no table uses."""
    sql = "DELETE FROM tabi_contents WHERE created <= ? AND hash NOT IN (SELECT DISTINCT hash FROM tabi_pins)"
    database.run(sql, [database.now() - older_than])


def keep_upload(database: Database, digest: str, data: str) -> None:
    """Inside a transaction. Sending a file again keeps it for longer."""
    size = len(data.encode())

    def has_room() -> bool:
        [(others,)] = database.run(
            "SELECT coalesce(sum(size), 0) FROM tabi_contents WHERE hash <> ?", [digest]
        )
        return bool(others + size <= MAX_STORED_MB * 1_000_000)

    if not has_room():
        delete_unused(database, KEPT_WHEN_FULL_SECONDS)
        if not has_room():
            refusal = msg(
                "This server has reached its limit of {most} MB of uploaded files.", most=MAX_STORED_MB
            )
            raise Refusal("uploads_full", refusal)
    database.run(
        """INSERT INTO tabi_contents (hash, data, created, size) VALUES (?, ?, ?, ?)
           ON CONFLICT (hash) DO UPDATE SET created = excluded.created""",
        [digest, data, database.now(), size],
    )
