"""Games by name, and from their setups."""

from collections.abc import Mapping
from typing import Any

from tabi.engine import plugins
from tabi.engine.game import Game
from tabi.errors import TabiError
from tabi.words import msg


def game_class(name: str) -> type[Game]:
    found: type[Game] = plugins.find(name)
    return found


def load(name: str, /, players: int | None = None, **options: object) -> Game:
    """A game by name, with its options as keywords."""
    return game_class(name)(players, options)


def restore(setup: Mapping[str, Any]) -> Game:
    """The game that `Game.setup` described. It never opens a file, so the setup need not be trusted."""
    name, options, content = (setup.get(key) for key in ("game", "options", "content"))
    if not (isinstance(name, str) and isinstance(options, dict) and isinstance(content, dict)):
        raise TabiError(msg("The file needs a 'game', its 'options' and its 'content'."))
    return game_class(name).from_setup(setup)
