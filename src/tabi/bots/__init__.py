"""Players that know only what their seat may know."""

from tabi.bots.advice import coach, hint, review
from tabi.bots.base import Bot, GameBot
from tabi.bots.coaching import Coaching, Judge
from tabi.bots.entrants import bot
from tabi.bots.roster import LEVELS, NAMES, built_in, has_coach

__all__ = [
    "LEVELS",
    "NAMES",
    "Bot",
    "Coaching",
    "GameBot",
    "Judge",
    "bot",
    "built_in",
    "coach",
    "has_coach",
    "hint",
    "review",
]
