"""What happens in a game, as named events. They make its log, and its page animates them."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from tabi.engine.game import State
from tabi.engine.move import Json
from tabi.words import Voice

RECENT_LINES = 6
"""How much of the log a table shows. `recent_events` reaches back at least this far."""


@dataclass(slots=True)
class Event:
    """A subclass is a `@dataclass(slots=True)` of numbers, words and tuples, and is never changed.

    It holds the values that resulted, so that whoever shows it need not know the rules.
    """

    kind: ClassVar[str]
    """`TookBack` is `took_back`, unless the class says otherwise."""

    def __init_subclass__(cls) -> None:
        if "kind" not in vars(cls):
            cls.kind = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    def to_json(self) -> Json:
        fields: Json = {"kind": self.kind}
        names: tuple[str, ...] = self.__match_args__
        for name in names:
            value = getattr(self, name)
            fields[name] = _as_list(value) if type(value) is tuple else value
        return fields


def _as_list(items: tuple[Any, ...]) -> list[Any]:
    return [_as_list(item) if type(item) is tuple else item for item in items]


class EventState(State):
    """A state whose log is its events, a sentence each."""

    __slots__ = ()

    @abstractmethod
    def events_for(self, seat: int | None) -> Sequence[Event]:
        """All that the seat has seen happen. The list only ever grows."""

    @abstractmethod
    def tell(self, event: Event, voice: Voice) -> str:
        """An event as a message."""

    def count_recent(self, events: Sequence[Event]) -> int:
        """How many of the latest events a page needs, to draw the table and to animate a move or two."""
        return RECENT_LINES

    def log(self, seat: int | None, names: Sequence[str] | None = None, last: int | None = None) -> list[str]:
        self.game.check_seat(seat)
        events, voice = self.events_for(seat), Voice(self.game.seat_names(names), seat)
        start = 0 if last is None else max(0, len(events) - last)
        return [self.tell(event, voice) for event in events[start:]]

    def recent_numbers(self, seat: int | None) -> range:
        """The places in the seat's log of the events that a page is sent, from 1."""
        events = self.events_for(seat)
        return range(max(0, len(events) - max(RECENT_LINES, self.count_recent(events))) + 1, len(events) + 1)

    def told_events(
        self, seat: int | None, names: Sequence[str] | None, numbers: Sequence[int]
    ) -> list[Json]:
        events, voice = self.events_for(seat), Voice(self.game.seat_names(names), seat)
        return [
            {"number": n, **events[n - 1].to_json(), "say": self.tell(events[n - 1], voice)} for n in numbers
        ]

    def recent_events(self, seat: int | None, names: Sequence[str] | None = None) -> list[Json]:
        self.game.check_seat(seat)
        return self.told_events(seat, names, self.recent_numbers(seat))
