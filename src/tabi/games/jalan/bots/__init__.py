"""Bots for Jalan-Jalan."""

from tabi.games.jalan.bots.expert import Expert
from tabi.games.jalan.bots.greedy import Easy, Greedy

__all__ = ["Easy", "Expert", "Greedy"]
