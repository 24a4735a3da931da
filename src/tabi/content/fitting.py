"""How much room text takes on a printed card, without a browser to ask."""

import re
from math import ceil
from unicodedata import combining, east_asian_width

from tabi.content.sheet import Row
from tabi.words import msg

_WORD = re.compile(r"[\u2e80-\u9fff\uff00-\uffef]|[^\s\u2e80-\u9fff\uff00-\uffef]+\s*")
MM_A_POINT = 25.4 / 72


def _ems(letter: str) -> float:
    """Roughly, and a little on the wide side, for Charter, Georgia and Arial alike."""
    if east_asian_width(letter) in "WF":
        return 1.0
    if letter in "mwMW":
        return 0.85
    if letter in " ijlI.,:;'!|-()" or combining(letter):
        return 0.28 * (not combining(letter))
    return 0.36 if letter in "frt" else 0.68 if letter.isupper() else 0.53


def count_lines(text: str, points: float, width_mm: float, bold: bool = False) -> int:
    room = width_mm / (points * MM_A_POINT * (1.12 if bold else 1))
    lines, used = 0, room
    for word in _WORD.findall(text):
        width = sum(map(_ems, word.rstrip()))
        if used + width > room:
            lines, used = lines + max(1, ceil(width / room)), -room * (max(1, ceil(width / room)) - 1)
        used += sum(map(_ems, word))
    return lines


def height(text: str, points: float, width_mm: float, bold: bool = False, leading: float = 1.25) -> float:
    """In millimetres."""
    return count_lines(text, points, width_mm, bold) * points * MM_A_POINT * leading


def note_if_crowded(row: Row, needed_mm: float, room_mm: float) -> None:
    """`room_mm` is what the words may take before they crowd the picture out."""
    if needed_mm > room_mm:
        note = msg(
            "The text will not fit on this card when it is printed. It needs about {n} mm more.",
            n=ceil(needed_mm - room_mm),
        )
        row.note("text" if row["text"] else None, note)
