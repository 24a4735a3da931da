"""The checks that every game must pass. Run them with `check_game`, or `python -m tabi.testing GAME`."""

from tabi.testing.probe import GameFault
from tabi.testing.suite import check_game

__all__ = ["GameFault", "check_game"]
