"""Bots for Let's Go! To Japan."""

from tabi.games.japan.bots.coaching import coach
from tabi.games.japan.bots.players import Easy, Expert, Greedy

__all__ = ["Easy", "Expert", "Greedy", "coach"]
