"""Setups in memory, each built once and shared by all the tables that play it."""

import gc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from weakref import WeakValueDictionary

import orjson

from tabi.engine import Json
from tabi.server.storage.database import Database
from tabi.server.storage.store import read_content
from tabi.tables.setup import Setup, rows_in

_builder = ThreadPoolExecutor(1, "tabi-build")
"""A game takes twice its memory while it is built, and each thread keeps the memory that it has used."""


def _key(stored: Json) -> bytes:
    return orjson.dumps(stored, option=orjson.OPT_SORT_KEYS)


class SetupCache:
    """Its methods may read the database and parse files, so the event loop calls them in a thread."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._in_use: WeakValueDictionary[bytes, Setup] = WeakValueDictionary()

    def share(self, make: Callable[[], Setup]) -> Setup:
        def build() -> Setup:
            if (setup := make()).is_large:
                gc.collect()  # Those that have been let go are in cycles, and full collections are rare.
            return self._in_use.setdefault(_key(setup.stored), setup)

        return _builder.submit(build).result()

    def restore(self, stored: Json) -> Setup:
        key = _key(stored)
        setup = self._in_use.get(key) or self.share(lambda: self._in_use.get(key) or self._build(stored))
        return self._in_use.setdefault(key, setup)

    def _build(self, stored: Json) -> Setup:
        """Content that another setup has already parsed is shared with it."""
        for other in list(self._in_use.values()):
            if all(other.stored[part] == stored.get(part) for part in ("game", "revision", "content")):
                game = other.game
                return Setup(type(game)(stored["players"], stored["options"] | game.loaded, game.revision))
        return Setup.restore(stored, lambda digest: rows_in(read_content(self._database, digest)))
