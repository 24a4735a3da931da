"""Tabi's real languages, and telling English from them."""

import re
from functools import cache

from babel import Locale

from tabi.tables.user_text import BOT_NAMES
from tabi.words import language
from tests.made_up import PACKAGES

LOCALES = {"en": "en-GB", "ja": "ja-JP", "id": "id-ID"}
"""What a browser would ask for."""
OURS = ("ja", "id")
_WORD = re.compile("[a-z]{2,}")
_COMMONEST = re.compile(r"\b(the|and|of|you|your|is|are|with|for|has|that)\b")


def english_words(text):
    """Words that hardly an English sentence lacks."""
    return _COMMONEST.findall(text)


@cache
def _vocabulary(code):
    lines = language(code, *(package / "locales" for package in PACKAGES[1:])).lines
    locale = Locale(code)
    calendar = [
        name
        for names in (locale.days, locale.months)
        for width in names["format"].values()
        for name in width.values()
    ]
    prose = re.sub(r"\{[^{}]*\}|<[^<>]*>", " ", " ".join(form for forms in lines.values() for form in forms))
    return set(_WORD.findall(" ".join([prose, *calendar, *BOT_NAMES, "tabi"]).lower()))


def foreign_words(text, code, names=()):
    """The Latin words of a text that are neither `names` nor anywhere in a language's catalogs."""
    return set(_WORD.findall(text.lower())) - _vocabulary(code) - set(_WORD.findall(" ".join(names).lower()))
