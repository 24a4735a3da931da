"""Finding games. All of them, ours too, register in the entry point group `tabi.games`."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from tabi.content import fold
from tabi.engine.game import Game
from tabi.engine.options import Content
from tabi.errors import TabiError, quote, unknown


@cache
def _entries() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="tabi.games")}


def game_names() -> list[str]:
    return list(_entries())


def game_class(name: str) -> type[Game]:
    entry = _entries().get(name) or _entries().get(fold(str(name)))
    if entry is None:
        raise TabiError(unknown(name, "a game", _entries()))
    found: type[Game] = entry.load()
    return found


def load(name: str, /, players: int | None = None, **options: object) -> Game:
    """A game by name, with its options as keywords."""
    return game_class(name)(players, options)


def restore(setup: Mapping[str, Any]) -> Game:
    """The game that `Game.setup` described. It never opens a file, so the setup need not be trusted."""
    keys = ("game", "revision", "players", "options", "content")
    return _restore(json.dumps([setup.get(key) for key in keys]))


@lru_cache(maxsize=32)
def _restore(text: str) -> Game:
    name, revision, players, options, content = json.loads(text)
    if not (isinstance(name, str) and isinstance(options, dict) and isinstance(content, dict)):
        raise TabiError("It needs a 'game', its 'options' and its 'content'.")
    cls = game_class(name)
    if type(revision) is not int or not 1 <= revision <= cls.latest_revision:
        raise TabiError(
            f"Rules revision {quote(revision)} of {cls.title} is unknown. A newer Tabi may have it."
        )
    for option in cls.accepts:
        if isinstance(option, Content) and not isinstance(content.get(option.name), list):
            raise TabiError(f"Its {option.name} is missing.")
    return cls(players, options | content, revision)
