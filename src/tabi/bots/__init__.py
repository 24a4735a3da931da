"""Players that know only what their seat may know."""

from tabi.bots.advice import coach, hint, review
from tabi.bots.base import Bot, GameBot
from tabi.bots.coaching import Coaching, Judge
from tabi.bots.roster import LEVELS, NAMES, bot, has_coach

__all__ = [
    "LEVELS",
    "NAMES",
    "Bot",
    "Coaching",
    "GameBot",
    "Judge",
    "bot",
    "coach",
    "has_coach",
    "hint",
    "review",
]
