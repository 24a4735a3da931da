"""Finding games. All of them, ours too, register in the entry point group `tabi.games`."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from tabi.content import fold
from tabi.errors import TabiError, unknown
from tabi.words import msg


@cache
def _entries() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="tabi.games")}


def game_names() -> list[str]:
    return list(_entries())


def find(name: str) -> Any:
    """The class that is registered under a name."""
    entry = _entries().get(name) or _entries().get(fold(str(name)))
    if entry is None:
        raise TabiError(unknown(name, msg("a game"), _entries()))
    return entry.load()
