"""The strongest bot: it spreads the expert's work over more imagined games near the end."""

from tabi.games.jalan.bots.expert import Expert


class Master(Expert):
    most_worlds = 240
