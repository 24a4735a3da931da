"""Bots for Jalan-Jalan."""

from tabi.bots.jalan.expert import Expert
from tabi.bots.jalan.greedy import Easy, Greedy

__all__ = ["Easy", "Expert", "Greedy"]
