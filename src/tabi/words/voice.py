"""Sentences about players, in which the reader is "you"."""

from collections.abc import Sequence

from tabi.words.message import Message, listing, msg, msg_as


class Voice:
    """Speaks to the seat `reader`, or to a spectator."""

    __slots__ = ("names", "reader")

    def __init__(self, names: Sequence[str], reader: int | None) -> None:
        self.names, self.reader = names, reader

    def of(self, seat: int, you: str, other: str, /, **values: object) -> Message:
        """`voice.of(seat, "You roll {die}.", "{name} rolls {die}.", die=die)`."""
        if seat == self.reader:
            return Message(you, you, values)
        values["name"] = self.names[seat]
        return Message(other, other, values)

    def all(self, seats: Sequence[int]) -> str:
        """As the subject of a sentence, with the reader first: "You, Aki and Chie"."""
        others = [self.names[seat] for seat in seats if seat != self.reader]
        return listing([msg_as("subject", "You"), *others] if self.reader in seats else others)

    def whom(self, seat: int) -> str:
        return msg_as("object", "you") if seat == self.reader else self.names[seat]

    def whose(self, seat: int) -> str:
        return msg("your") if seat == self.reader else msg("{name}'s", name=self.names[seat])
