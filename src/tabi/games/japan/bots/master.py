"""The strongest bot: it tries draws and the faces of walks on many more samples than the expert."""

from tabi.games.japan.bots.expert import Expert


class Master(Expert):
    worlds = 32
