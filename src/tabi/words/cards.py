"""The words on a card, as messages. The rows that a record pins stay as they were typed."""

import re
from collections.abc import Mapping

from tabi.words.message import CONTEXT, Message

COLUMNS = ("name", "title", "text", "region")
TRANSLATED = re.compile(rf"({'|'.join(COLUMNS)})_([a-z]{{2}})")
"""A column such as `name_ja`, in which a file brings its own translation."""
OWN = "own translations"


def context(cells: Mapping[str, str], column: str) -> str:
    return f"the {column} of {cells.get('id') or cells.get('card') or cells.get('name')}"


def card_words(cells: Mapping[str, str], column: str) -> str:
    """A catalog knows it by its card and its wording, so a card that a designer rewrote shows as typed."""
    if not (text := cells.get(column, "")):
        return text
    own = {name[-2:]: cell for name, cell in cells.items() if name[:-3] == column and TRANSLATED.match(name)}
    values = {"text": text, OWN: own} if any(own.values()) else {"text": text}
    return Message(f"{context(cells, column)}{CONTEXT}{text}", "{text}", values)


def own_translation(text: str, code: str) -> str | None:
    own: Mapping[str, str] = text.values.get(OWN, {}) if isinstance(text, Message) else {}
    return own.get(code)
