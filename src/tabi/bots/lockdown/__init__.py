"""Bots for Tokyo Lockdown."""

from tabi.bots.lockdown.expert import Expert
from tabi.bots.lockdown.greedy import Easy, Greedy

__all__ = ["Easy", "Expert", "Greedy"]
