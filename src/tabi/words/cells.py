"""Text that lines up in a terminal, where a letter takes one cell or two."""

from functools import lru_cache
from unicodedata import combining, east_asian_width

from tabi.words.direction import END_ISOLATE, ISOLATE, without_isolates


@lru_cache(maxsize=4096)
def _cells(letter: str) -> int:
    return 0 if combining(letter) else 2 if east_asian_width(letter) in "WF" else 1


def width(text: str) -> int:
    """The terminal cells that text takes: two for a kanji or an emoji."""
    return len(text) if text.isascii() else sum(map(_cells, without_isolates(text)))


def fit(text: str, cells: int) -> str:
    """Pad or cut text to exactly so many terminal cells."""
    if width(text) > cells:
        text = text[: 2 * cells]
        while text and width(text) >= cells:
            text = text[:-1]
        text += "…"
    text += END_ISOLATE * (text.count(ISOLATE) - text.count(END_ISOLATE))
    return text + " " * (cells - width(text))


def wrap(text: str, cells: int) -> list[str]:
    """Break text into lines of at most so many cells: at spaces, or anywhere in a word that is too long."""
    lines = [""]
    for word in text.split():
        if lines[-1] and width(lines[-1]) + 1 + width(word) > cells:
            lines.append("")
        for letter in f" {word}" if lines[-1] else word:
            if width(lines[-1] + letter) > cells:
                lines.append("")
            lines[-1] += letter
    for at in range(len(lines) - 1):
        if lines[at].count(ISOLATE) > lines[at].count(END_ISOLATE):
            lines[at : at + 2] = lines[at] + END_ISOLATE, ISOLATE + lines[at + 1]
    return lines
