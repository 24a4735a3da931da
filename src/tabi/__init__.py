"""Three travel board games. The names below are the public interface; see docs/python.md."""

from tabi.bots import Bot, bot
from tabi.content import ContentError
from tabi.engine import Game, Move, Record, Result, State, load
from tabi.errors import IllegalMove, TabiError

__all__ = [
    "Bot",
    "ContentError",
    "Game",
    "IllegalMove",
    "Move",
    "Record",
    "Result",
    "State",
    "TabiError",
    "bot",
    "load",
]
