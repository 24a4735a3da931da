"""Games with their options settled, each built once and shared by all the tables that play it."""

import hashlib
import json
import logging
from collections.abc import Mapping
from functools import cache, lru_cache
from weakref import WeakValueDictionary

import orjson

from tabi.content import fold
from tabi.engine import Content, Game, Json, game_class, game_names, restore
from tabi.errors import TabiError, quote, unknown
from tabi.server.errors import Refusal
from tabi.server.frames import to_json
from tabi.server.storage import Database
from tabi.server.storage.store import read_content
from tabi.words import Language

log = logging.getLogger(__name__)
LARGE = 64 * 1024
ROOM_FOR_LARGE = 16 << 20
"""Content takes many times its stored size in memory, so only this much of large files is used at once."""


@cache
def games() -> dict[str, type[Game]]:
    """The installed games that load. A broken one must not take the others with it."""
    found = {}
    for name in game_names():
        try:
            game_class(name)().start(0)
            found[name] = game_class(name)
        except Exception as error:
            log.warning("a game does not load", extra={"game": name, "reason": repr(error)})
    return found


def find_game(name: str) -> type[Game]:
    if found := games().get(name) or games().get(fold(name)):
        return found
    raise TabiError(unknown(name, "a game", games()))


def content_options(game: type[Game] | Game) -> dict[str, Content]:
    return {option.name: option for option in game.accepts if isinstance(option, Content)}


def pin(rows: object) -> tuple[str, str]:
    """The hash under which rows are stored, and their text."""
    data = orjson.dumps(rows)
    return hashlib.sha256(data).hexdigest(), data.decode()


def _key(data: Json) -> bytes:
    return orjson.dumps(data, option=orjson.OPT_SORT_KEYS)


class Setup:
    def __init__(self, game: Game) -> None:
        self.game = game
        whole = game.setup()
        pins = {name: pin(rows) for name, rows in whole["content"].items()}
        self.packed = orjson.dumps(whole)
        """What a worker process builds the game from."""
        self.stored = whole | {"content": {name: digest for name, (digest, _) in pins.items()}}
        """What a table's events hold: the setup, with each file's hash in place of its rows."""
        self.contents = dict(pins.values())
        self.options = dict(game.options)
        """What players are told: a file is the name of a preset, or "custom"."""
        for name, option in content_options(game).items():
            same = (preset for preset in option.presets if option.read(preset)[0] == game.rows[name])
            self.options[name] = next(same, option.former_presets.get(pins[name][0], "custom"))
        self._catalogs: dict[str, bytes] = {}

    def catalog(self, language: Language) -> bytes:
        if language.code not in self._catalogs:
            self._catalogs[language.code] = to_json(language.say_all(self.game.catalog()))
        return self._catalogs[language.code]


class Shelf:
    """Its methods may read the database and parse files, so the event loop calls them in a thread."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._in_use: WeakValueDictionary[bytes, Setup] = WeakValueDictionary()
        self._recent = lru_cache(maxsize=32)(self._from_presets)

    def _share(self, game: Game) -> Setup:
        setup = Setup(game)
        return self._in_use.setdefault(_key(setup.stored), setup)

    def _rows(self, digest: str) -> object:
        data = read_content(self._database, digest)
        if data is None:
            raise TabiError("That upload is not on this server. Upload the file again.")
        if len(data) > LARGE:
            sizes = [len(setup.packed) for ref in self._in_use.valuerefs() if (setup := ref())]
            if sum(size for size in sizes if size > LARGE) > ROOM_FOR_LARGE:
                raise Refusal(429, "The server is at its limit of tables with very large files. Try later.")
        return orjson.loads(data)

    def _from_presets(self, request: str) -> Setup:
        name, players, options = json.loads(request)
        return self._share(find_game(name)(players, options))

    def make(self, name: str, players: int | None, options: Json) -> Setup:
        """From options that `resolve` has passed."""
        if any(isinstance(value, list) for value in options.values()):
            return self._share(find_game(name)(players, options))
        return self._recent(json.dumps([name, players, options]))

    def resolve(self, name: str, options: Mapping[str, object]) -> Json:
        """A request's options with each upload's rows in place. Nothing that could be a path gets through."""
        resolved: Json = dict(options)
        files = content_options(find_game(name))
        for key, value in options.items():
            if key not in files or value is None:
                if isinstance(value, dict):
                    raise TabiError(f"Option {quote(key)} does not take an upload.")
            elif isinstance(value, dict):
                resolved[key] = self._rows(value["upload"])
            elif value not in files[key].presets:
                presets = ", ".join(files[key].presets)
                raise TabiError(f"Option {key} takes an upload or a preset ({presets}), not {quote(value)}.")
        return resolved

    def restore(self, stored: Json) -> Setup:
        if setup := self._in_use.get(_key(stored)):
            return setup
        content = {name: self._rows(digest) for name, digest in stored["content"].items()}
        return self._in_use.setdefault(_key(stored), self._share(restore(stored | {"content": content})))

    def adjust(self, setup: Setup, players: int, options: Json) -> Setup:
        """The same content and rules, for other players or with other plain options."""
        game = setup.game
        if fixed := sorted(options.keys() & game.rows.keys()):
            raise TabiError(f"A table keeps its {fixed[0]}. Make a new table to change it.")
        # A seat that was named by its number may not exist, or be someone else's, at a table of another size.
        seats = {option.name for option in game.accepts if option.describe().get("seat")}
        kept = {k: v for k, v in game.options.items() if players == game.players or k not in seats}
        return self._share(type(game)(players, kept | game.rows | options, game.revision))
