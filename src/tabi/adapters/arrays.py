"""A seat's view as an array of numbers. docs/adapters.md describes the parts."""

from typing import Any

from tabi.adapters._common import needs
from tabi.engine import Game
from tabi.errors import TabiError

with needs("pettingzoo", "NumPy"):
    from tabi.engine.compact import CompactEncoder
    from tabi.engine.encoder import Array, Encoder

__all__ = ["Array", "CompactEncoder", "Encoder", "compact_encoder", "encoder"]


def encoder(game: Game) -> Encoder[Any]:
    """The encoder of this game's views. Build it once: it depends on the options and content alone."""
    if (made := game.make_encoder()) is None:
        raise TabiError(
            f"{game.title} has no observation arrays. To add them, implement `make_encoder` in the game."
        )
    return made


def compact_encoder(game: Game) -> CompactEncoder[Any, Any]:
    """The encoder of `encoding="compact"`. It keeps what it read last, so give each thread its own."""
    if (made := game.make_compact_encoder()) is None:
        raise TabiError(
            f"{game.title} has no compact arrays. Use encoding='full', or implement "
            "`make_compact_encoder` in the game."
        )
    return made
