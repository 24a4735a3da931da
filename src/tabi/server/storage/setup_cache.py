"""Setups in memory, each built once and shared by all the tables that play it."""

import json
from collections.abc import Mapping
from functools import lru_cache
from weakref import WeakValueDictionary

import orjson

from tabi.engine import Game, Json
from tabi.errors import TabiError
from tabi.server.storage.database import Database
from tabi.server.storage.store import read_content
from tabi.tables.refusals import Refusal
from tabi.tables.setup import Setup, resolve
from tabi.words import msg

LARGE = 64 * 1024
MAX_LARGE_IN_USE = 8 << 20
"""Content takes many times its stored size in memory, so only this much of large files is used at once."""


def _key(stored: Json) -> bytes:
    return orjson.dumps(stored, option=orjson.OPT_SORT_KEYS)


class SetupCache:
    """Its methods may read the database and parse files, so the event loop calls them in a thread."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._in_use: WeakValueDictionary[bytes, Setup] = WeakValueDictionary()
        self._recent = lru_cache(maxsize=32)(self._from_presets)

    def share(self, setup: Setup) -> Setup:
        return self._in_use.setdefault(_key(setup.stored), setup)

    def _rows(self, digest: str) -> object:
        data = read_content(self._database, digest)
        if data is None:
            raise TabiError(msg("That upload is not on this server. Upload the file again."))
        if len(data) > LARGE:
            sizes = [len(setup.packed) for ref in self._in_use.valuerefs() if (setup := ref())]
            if sum(size for size in sizes if size > LARGE) > MAX_LARGE_IN_USE:
                refusal = msg("The server is at its limit of tables with very large files. Try later.")
                raise Refusal("busy", refusal)
        return orjson.loads(data)

    def _from_presets(self, game: type[Game], request: str) -> Setup:
        return self.share(Setup(game(*json.loads(request))))

    def resolve(self, game: type[Game], options: Mapping[str, object]) -> Json:
        return resolve(game, options, self._rows)

    def make(self, game: type[Game], players: int | None, options: Json) -> Setup:
        """From options that `resolve` has passed."""
        if any(isinstance(value, list) for value in options.values()):
            return self.share(Setup(game(players, options)))
        return self._recent(game, json.dumps([players, options]))

    def restore(self, stored: Json) -> Setup:
        if setup := self._in_use.get(_key(stored)):
            return setup
        return self._in_use.setdefault(_key(stored), self.share(Setup.restore(stored, self._rows)))
