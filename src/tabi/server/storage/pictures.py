"""Designers' pictures. They lie among the contents, so that pins, pruning and backups treat them alike."""

from base64 import b64decode, b64encode
from collections.abc import Collection, Mapping

from tabi.server.storage.database import Database
from tabi.server.storage.uploads import KEPT_WHEN_FULL_SECONDS, delete_unused

MAX_STORED = 3000
_PREFIX = "picture:"
_IS_PICTURE = f"substr(hash, 1, {len(_PREFIX)}) = '{_PREFIX}'"


def read_picture(database: Database, picture: str) -> bytes | None:
    rows = database.run("SELECT data FROM tabi_contents WHERE hash = ?", [_PREFIX + picture])
    return b64decode(rows[0][0]) if rows else None


def keep_pictures(database: Database, pictures: Mapping[str, bytes]) -> bool:
    """Inside a transaction: all of them, or no new one if there is no room."""

    def has_room() -> bool:
        stored = {row[0] for row in database.run(f"SELECT hash FROM tabi_contents WHERE {_IS_PICTURE}")}
        return len(stored.union(_PREFIX + picture for picture in pictures)) <= MAX_STORED

    now = database.now()
    if not has_room():
        delete_unused(database, KEPT_WHEN_FULL_SECONDS)
        if not has_room():
            return False
    for picture, data in sorted(pictures.items()):
        database.run(
            "INSERT INTO tabi_contents (hash, data, created) VALUES (?, ?, ?) "
            "ON CONFLICT (hash) DO UPDATE SET created = excluded.created",
            [_PREFIX + picture, b64encode(data).decode(), now],
        )
    return True


def pin_pictures(database: Database, table: str, pictures: Collection[str]) -> None:
    """Those that are still here. A table plays without the others."""
    for picture in sorted(pictures):
        database.run(
            """INSERT INTO tabi_pins (table_id, hash)
               SELECT CAST(? AS TEXT), hash FROM tabi_contents WHERE hash = ?""",
            [table, _PREFIX + picture],
        )
