"""The strongest bot: it imagines many more ends of the turn than the expert."""

from tabi.games.lockdown.bots.expert import Expert


class Master(Expert):
    worlds = 200
