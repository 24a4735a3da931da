"""Tokyo Lockdown: keep your spirits up until the city opens again. See docs/lockdown.md."""

from tabi.games.lockdown.game import Lockdown

__all__ = ["Lockdown"]
