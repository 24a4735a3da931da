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
    raise TabiError(unknown(name, msg("a game"), games()))
