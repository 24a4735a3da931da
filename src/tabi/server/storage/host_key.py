"""The secret in the link to the host's page. It is beside the database, so no backup holds or revives it."""

import secrets
from pathlib import Path


def _file(database: Path) -> Path:
    return Path(f"{database}-host")


def _read(database: Path) -> bytes:
    return _file(database).read_bytes() if _file(database).exists() else b""


def get(database: Path, replace: bool = False) -> str:
    if replace or not _read(database):
        _file(database).touch(mode=0o600)
        _file(database).write_text(secrets.token_urlsafe(24), encoding="ascii")
    return _read(database).decode()


def fits(database: Path, given: str) -> bool:
    """Nothing does, until the command line has asked for the link."""
    return bool(key := _read(database)) and secrets.compare_digest(key, given.encode())
