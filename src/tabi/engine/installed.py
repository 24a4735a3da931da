"""The games that tables are offered for."""

import logging
from functools import cache

from tabi.content import fold
from tabi.engine.game import Game
from tabi.engine.plugins import game_names
from tabi.engine.registry import game_class
from tabi.errors import TabiError, unknown
from tabi.words import msg

log = logging.getLogger(__name__)


@cache
def _working(name: str) -> type[Game] | None:
    """A broken game must not take the others with it."""
    try:
        game_class(name)().start(0)
    except Exception as error:
        log.warning("a game does not load", extra={"game": name, "reason": repr(error)})
        return None
    return game_class(name)


@cache
def games() -> dict[str, type[Game]]:
    """The installed games that load."""
    return {name: game for name in game_names() if (game := _working(name))}


def _named(name: str) -> type[Game] | None:
    """A visitor's made-up name never reaches the cache."""
    return _working(name) if name in game_names() else None


def find_game(name: str) -> type[Game]:
    """It loads no other game."""
    if found := _named(name) or _named(fold(name)):
        return found
    raise TabiError(unknown(name, msg("a game"), games()))
