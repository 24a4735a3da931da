"""Bots for Jalan-Jalan."""

from tabi.games.jalan.bots.coaching import coach
from tabi.games.jalan.bots.expert import Expert
from tabi.games.jalan.bots.greedy import Easy, Greedy
from tabi.games.jalan.bots.master import Master

__all__ = ["Easy", "Expert", "Greedy", "Master", "coach"]
