"""What people type or tap: names, chat lines, reactions and the names of bots."""

import re

from tabi import bots
from tabi.content import fold
from tabi.engine.record import MAX_NAME
from tabi.errors import TabiError, unknown
from tabi.words import msg

BOT_NAMES = ("Momo", "Yuzu", "Kopi", "Sora", "Teh", "Mochi", "Nasi", "Ume")
MAX_LINE = 500
REACTIONS = {
    "cheer": "Well played!",
    "laugh": "Ha ha!",
    "gasp": "Oh no!",
    "think": "Let me think…",
    "thanks": "Thank you!",
}
"""Each with its text for a program. A page has a face and words of its own for each name."""
# Control characters, those that would turn the words around a name back to front, and halves of a pair.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]+")
_INVISIBLE = re.compile("[\\s\u200b-\u200f\u2060\u3164\ufeff]*")


def _read(text: str, limit: int, empty: str, too_long: str) -> str:
    text = _UNSHOWABLE.sub(" ", text).strip()
    if _INVISIBLE.fullmatch(text):
        raise TabiError(empty)
    if len(text) > limit:
        raise TabiError(too_long)
    return text


def read_name(text: str) -> str:
    too_long = msg("The limit for a name is {most} characters.", most=MAX_NAME)
    return _read(text, MAX_NAME, msg("A name cannot be empty."), too_long)


def read_line(text: str) -> str:
    too_long = msg("The limit for a message is {most} characters.", most=MAX_LINE)
    return _read(text, MAX_LINE, msg("A message cannot be empty."), too_long)


def read_reaction(name: str) -> str:
    if name not in REACTIONS:
        raise TabiError(unknown(name, msg("a reaction"), REACTIONS))
    return name


def read_bot(name: str) -> str:
    bots.built_in(name)
    return fold(name)
