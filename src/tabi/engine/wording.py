"""Sentences about players, in which the reader is "you", and columns that line up in a terminal."""

from collections.abc import Iterable, Sequence
from unicodedata import combining, east_asian_width


def listing(parts: Iterable[str]) -> str:
    """Like "A", "A and B" or "A, B and C"."""
    items = list(parts)
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


class Voice:
    """Speaks to the seat `reader`, or to a spectator."""

    __slots__ = ("names", "reader")

    def __init__(self, names: Sequence[str], reader: int | None) -> None:
        self.names, self.reader = names, reader

    def verb(self, seat: int, plain: str, third: str = "") -> str:
        return plain if seat == self.reader else third or f"{plain}s"

    def does(self, seat: int, plain: str, third: str = "") -> str:
        """The start of a sentence: "You vote", or "Aki votes"."""
        return f"You {plain}" if seat == self.reader else f"{self.names[seat]} {third or plain + 's'}"

    def all_do(self, seats: Sequence[int], plain: str, third: str = "") -> str:
        if not seats:
            return f"Nobody {third or plain + 's'}"
        if len(seats) == 1:
            return self.does(seats[0], plain, third)
        others = [self.names[seat] for seat in seats if seat != self.reader]
        return f"{listing(['You', *others] if self.reader in seats else others)} {plain}"

    def whom(self, seat: int) -> str:
        return "you" if seat == self.reader else self.names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.reader else f"{self.names[seat]}'s"

    def own(self, seat: int) -> str:
        return "your own" if seat == self.reader else "their own"


def width(text: str) -> int:
    """The terminal cells that text takes: two for a kanji or an emoji."""
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)


def fit(text: str, cells: int) -> str:
    """Pad or cut text to exactly so many terminal cells."""
    if width(text) > cells:
        text = text[: 2 * cells]
        while text and width(text) >= cells:
            text = text[:-1]
        text += "…"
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
    return lines
