"""Sentences about players, in which the reader is "you", and columns that line up in a terminal."""

from collections.abc import Iterable, Sequence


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
