"""JSON as it is sent."""

from functools import partial

import orjson

from tabi.api.written import as_json
from tabi.words import ENGLISH, Language


def _said(language: Language, value: object) -> object:
    """orjson hands over whatever is a subclass of its own types, and so each message."""
    if isinstance(value, str):
        return str.__str__(language.say(value))
    raise TypeError


def to_json(data: object, language: Language = ENGLISH) -> bytes:
    """With each message in it said in the language."""
    try:
        if language is ENGLISH:
            return orjson.dumps(data)
        return orjson.dumps(data, partial(_said, language), orjson.OPT_PASSTHROUGH_SUBCLASS)
    except TypeError:  # Numbers as keys, or beyond 64 bits, which the slower standard library allows.
        return as_json(data, language)
