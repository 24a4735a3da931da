"""What a game is: the protocol, its options, the seeded generator, and records."""

from tabi.engine.events import Event, EventState
from tabi.engine.game import BotMaker, Coach, Game, State
from tabi.engine.guide import Ask, Guide, Play, Tell
from tabi.engine.move import TAKE_BACK, Json, Move, Orders, Result
from tabi.engine.options import Choice, Content, Flag, Number, Option
from tabi.engine.plugins import game_names
from tabi.engine.progress import Achieved, Place, Progress, Source
from tabi.engine.record import Record
from tabi.engine.registry import game_class, load, restore
from tabi.engine.rng import Rng
from tabi.engine.study import Alarm, Cards, Check, Gauge, Measure, Note, Study

__all__ = [
    "TAKE_BACK",
    "Achieved",
    "Alarm",
    "Ask",
    "BotMaker",
    "Cards",
    "Check",
    "Choice",
    "Coach",
    "Content",
    "Event",
    "EventState",
    "Flag",
    "Game",
    "Gauge",
    "Guide",
    "Json",
    "Measure",
    "Move",
    "Note",
    "Number",
    "Option",
    "Orders",
    "Place",
    "Play",
    "Progress",
    "Record",
    "Result",
    "Rng",
    "Source",
    "State",
    "Study",
    "Tell",
    "game_class",
    "game_names",
    "load",
    "restore",
]
