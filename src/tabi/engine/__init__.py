"""What a game is: the protocol, its options, the seeded generator, and records."""

from tabi.engine.game import TAKE_BACK, Game, Json, Move, Result, State
from tabi.engine.options import Choice, Content, Flag, Number, Option
from tabi.engine.record import Record
from tabi.engine.registry import game_class, game_names, load, restore
from tabi.engine.rng import Rng
from tabi.engine.study import Alarm, Measure, Note, Study

__all__ = [
    "TAKE_BACK",
    "Alarm",
    "Choice",
    "Content",
    "Flag",
    "Game",
    "Json",
    "Measure",
    "Move",
    "Note",
    "Number",
    "Option",
    "Record",
    "Result",
    "Rng",
    "State",
    "Study",
    "game_class",
    "game_names",
    "load",
    "restore",
]
