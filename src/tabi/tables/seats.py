"""Who sits at a table, and what they are called there."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from tabi.content import fold
from tabi.engine.record import MAX_NAME


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    key: str | None = None
    """By which a person is known: the digest of a token."""
    bot: str | None = None
    """The bot that plays it. With a key too, the bot is standing in."""
    id: int = field(default=0, compare=False)
    """It stays with the occupant when seats close up, and is lower for whoever came earlier."""
    aliases: tuple[str, ...] = ()
    """Earlier keys of the same person, which still hold the seat."""
    newcomers: tuple[str, ...] = ()
    """The keys to which the table has given the seat as well. Each can be thrown out by any before it."""
    trusted: frozenset[str] = frozenset()
    """The newcomers that the seat's own person let in."""
    shared_at: int = 0
    """The number of the notice that told of the last newcomer."""
    came_late: bool = False
    """The person took the seat over from a bot."""
    resigned: bool = False

    @property
    def keys(self) -> tuple[str, ...]:
        return (self.key, *self.aliases, *self.newcomers) if self.key else ()

    def rank(self, key: str | None) -> int:
        """0 for the seat's own person, 1 for the first newcomer, and so on."""
        return self.newcomers.index(key) + 1 if key in self.newcomers else 0

    def is_limited(self, rank: int) -> bool:
        """Whether someone else let that holder in, who may then do only what the owner can undo."""
        return rank > 0 and self.newcomers[rank - 1] not in self.trusted

    def with_key(self, old: str, new: str) -> "Seat":
        """If the seat has both keys, the one that is left has the earlier place of the two."""
        if self.key is None or old not in self.keys:
            return self
        *aliases, key = swapped((*self.aliases, self.key), old, new)
        newcomers = [each for each in swapped(self.newcomers, old, new) if each not in (key, *aliases)]
        trusted = frozenset(swapped(self.trusted, old, new))
        return replace(self, key=key, aliases=tuple(aliases), newcomers=tuple(newcomers), trusted=trusted)


def swapped(keys: Iterable[str], old: str, new: str) -> list[str]:
    """With no key twice."""
    return list(dict.fromkeys(new if key == old else key for key in keys))


@dataclass(frozen=True, slots=True)
class Claim:
    """Someone asks for a seat."""

    id: int
    seat: int
    name: str
    key: str


def told_apart(names: Sequence[str]) -> list[str]:
    """In order of arrival. The second Ana is "Ana 2", or the next number that is nobody's own name."""
    own, given, shown = {fold(name) for name in names}, set(), []
    for name in names:
        choice, number = name, 1
        while fold(choice) in given or (number > 1 and fold(choice) in own):
            number += 1
            choice = f"{name[: MAX_NAME - 1 - len(str(number))]} {number}"
        given.add(fold(choice))
        shown.append(choice)
    return shown


def names_at(seats: Sequence[Seat | None]) -> list[str]:
    """A free seat has an empty one."""
    arrived = sorted((seat for seat in seats if seat), key=lambda seat: seat.id)
    names = dict(zip((seat.id for seat in arrived), told_apart([seat.name for seat in arrived]), strict=True))
    return [names[seat.id] if seat else "" for seat in seats]
