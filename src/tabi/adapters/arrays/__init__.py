"""A seat's view as an array of numbers. docs/adapters.md describes the parts."""

from tabi.adapters._common import needs
from tabi.engine import Game
from tabi.errors import TabiError

with needs("pettingzoo", "NumPy"):
    from tabi.adapters.arrays.base import Array, Encoder
from tabi.adapters.arrays.jalan import JalanEncoder
from tabi.adapters.arrays.japan import JapanEncoder
from tabi.adapters.arrays.lockdown import LockdownEncoder

__all__ = ["Array", "Encoder", "encoder"]

_ENCODERS: dict[str, type[Encoder]] = {
    "japan": JapanEncoder,
    "jalan": JalanEncoder,
    "lockdown": LockdownEncoder,
}


def encoder(game: Game) -> Encoder:
    """The encoder of this game's views. Build it once: it depends on the options and content alone."""
    if game.name not in _ENCODERS:
        raise TabiError(f"{game.title} has no observation arrays. These games do: {', '.join(_ENCODERS)}.")
    return _ENCODERS[game.name](game)
