"""Bots for Let's Go! To Japan."""

from tabi.bots.japan.coaching import coach
from tabi.bots.japan.players import Easy, Expert, Greedy

__all__ = ["Easy", "Expert", "Greedy", "coach"]
