"""Bots for Let's Go! To Japan. They differ in what they believe, and in how far they look."""

from tabi.games.japan.bots.coaching import coach
from tabi.games.japan.bots.expert import Expert
from tabi.games.japan.bots.greedy import Easy, Greedy
from tabi.games.japan.bots.master import Master

__all__ = ["Easy", "Expert", "Greedy", "Master", "coach"]
