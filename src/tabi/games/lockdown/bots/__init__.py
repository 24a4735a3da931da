"""Bots for Tokyo Lockdown."""

from tabi.games.lockdown.bots.coaching import coach
from tabi.games.lockdown.bots.expert import Expert
from tabi.games.lockdown.bots.greedy import Easy, Greedy
from tabi.games.lockdown.bots.master import Master

__all__ = ["Easy", "Expert", "Greedy", "Master", "coach"]
