"""Bots for Tokyo Lockdown."""

from tabi.games.lockdown.bots.expert import Expert
from tabi.games.lockdown.bots.greedy import Easy, Greedy

__all__ = ["Easy", "Expert", "Greedy"]
