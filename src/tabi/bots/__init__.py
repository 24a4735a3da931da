"""Players that know only what their seat may know."""

from tabi.bots.base import Bot, GameBot
from tabi.bots.roster import LEVELS, NAMES, bot, coach, has_coach

__all__ = ["LEVELS", "NAMES", "Bot", "GameBot", "bot", "coach", "has_coach"]
