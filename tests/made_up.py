"""A made-up language: English in Greek letters. Any Latin letter left has bypassed the catalogs."""

import re
from functools import cache
from pathlib import Path
from string import ascii_letters

from babel.messages import Catalog
from babel.messages.pofile import write_po

import tabi
from tabi.engine import game_class, game_names
from tabi.tables.user_text import BOT_NAMES
from tabi.words.extract import extract

CODE = "qaa"
"""ISO 639 keeps it for private use."""
NAMES = ["あき", "べん", "ちえ", "だい", "えみ", "ふみ"]
"""Players whose names hold no Latin letter."""
PACKAGES = [
    Path(tabi.__file__).parent,
    *(locales.parent for name in game_names() if (locales := game_class(name).locales)),
]
_GREEK = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωϝχυζ" + "ΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠϘΡΣΤΘΩϜΧΥΖ")
_KEPT = re.compile(r"(\{[^{}]*\}|<[^<>]*>|&\w+;)")


def greek(wording):
    """Placeholders and markup stay as they are."""
    return "".join(part if at % 2 else part.translate(_GREEK) for at, part in enumerate(_KEPT.split(wording)))


@cache
def _catalog():
    catalog = Catalog(locale="el", fuzzy=False)
    for line in (line for package in PACKAGES for line in extract(package) if line.id):
        said = tuple(map(greek, line.id)) if line.pluralizable else greek(line.id)
        catalog.add(line.id, said, context=line.context)
    return catalog


def install(folder):
    """Write its catalog, and give the environment in which Tabi finds it."""
    with (folder / f"{CODE}.po").open("wb") as file:
        write_po(file, _catalog())
    return {"TABI_LOCALES": str(folder)}


def content_of(game):
    """The ids of a game's cards, which are the same in every language."""
    return {
        row[column]
        for rows in game.rows.values()
        for row in rows
        for column in ("id", "card")
        if column in row
    }


def english_in(text, allowed=()):
    """The Latin words of a text, once the bots' names and the `allowed` pieces are taken out."""
    for piece in sorted((piece for piece in (*allowed, *BOT_NAMES) if piece in text), key=len, reverse=True):
        text = text.replace(piece, " ")
    return re.findall("[A-Za-z]+", text)
