"""Setups in memory, each built once and shared by all the tables that play it."""

import json
import threading
from collections.abc import Mapping
from functools import lru_cache
from weakref import WeakValueDictionary, finalize

import orjson

from tabi.engine import Game, Json
from tabi.errors import TabiError
from tabi.server.storage.database import Database
from tabi.server.storage.store import read_content
from tabi.server.storage.weights import weigh_setup
from tabi.tables.setup import Setup, resolve
from tabi.words import msg

WHILE_BUILT = 16
"""Content takes so many times its stored size while a game is made of it."""


def _key(stored: Json) -> bytes:
    return orjson.dumps(stored, option=orjson.OPT_SORT_KEYS)


class SetupCache:
    """Its methods may read the database and parse files, so the event loop calls them in a thread."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._in_use: WeakValueDictionary[bytes, Setup] = WeakValueDictionary()
        self._recent = lru_cache(maxsize=16)(self._from_presets)
        self._weights: dict[int, int] = {}
        self._building = threading.RLock()
        """One at a time, since a game that is being built takes twice its weight."""

    @property
    def weight(self) -> int:
        return sum(self._weights.copy().values())

    def weight_of(self, setup: Setup) -> int:
        return self._weights.get(id(setup), 0)

    def add_weight(self, setup: Setup, size: int) -> None:
        """For something that is kept for as long as the setup is."""
        if id(setup) in self._weights:
            self._weights[id(setup)] += size

    def forget_unused(self) -> None:
        self._recent.cache_clear()

    def share(self, setup: Setup) -> Setup:
        shared = self._in_use.setdefault(_key(setup.stored), setup)
        if shared is setup and id(setup) not in self._weights:
            self._weights[id(setup)] = weigh_setup(setup)
            finalize(setup, self._weights.pop, id(setup))
        return shared

    def _rows(self, digest: str) -> object:
        data = read_content(self._database, digest)
        if data is None:
            raise TabiError(msg("That upload is not on this server. Upload the file again."))
        return orjson.loads(data)

    def _from_presets(self, game: type[Game], request: str) -> Setup:
        return self.share(Setup(game(*json.loads(request))))

    def room_to_build(self, options: Mapping[str, object]) -> int:
        """For the uploads that a request's options name."""
        uploads = (value["upload"] for value in options.values() if isinstance(value, dict))
        return WHILE_BUILT * sum(len((read_content(self._database, each) or "").encode()) for each in uploads)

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
        with self._building:
            setup = self._in_use.get(_key(stored)) or self.share(self._build(stored))
            return self._in_use.setdefault(_key(stored), setup)

    def _build(self, stored: Json) -> Setup:
        """Content that another setup has already parsed is shared with it."""
        for ref in self._in_use.valuerefs():
            other = ref()
            if other and all(
                other.stored[part] == stored.get(part) for part in ("game", "revision", "content")
            ):
                game = other.game
                return Setup(type(game)(stored["players"], stored["options"] | game.loaded, game.revision))
        return Setup.restore(stored, self._rows)
