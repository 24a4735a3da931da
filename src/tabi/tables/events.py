"""All that can happen at a table, and the JSON in which it is stored, which every later release must read."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from tabi.engine import Json
from tabi.tables.setup import Setup


@dataclass(frozen=True, slots=True)
class Opened:
    type: ClassVar[str] = "open"
    setup: Setup
    seed: int
    hints: bool
    sums: bool
    daily: str | None
    """The date, for a deal of the day."""


@dataclass(frozen=True, slots=True)
class Adjusted:
    type: ClassVar[str] = "adjust"
    setup: Setup
    hints: bool
    sums: bool


@dataclass(frozen=True, slots=True)
class SatDown:
    """A person or a bot takes a seat, or one stand-in gives way to another."""

    type: ClassVar[str] = "seat"
    seat: int
    name: str
    key: str | None
    bot: str | None
    request: str | None = None


@dataclass(frozen=True, slots=True)
class HandedOver:
    """A person's seat goes to a bot, or back to them."""

    type: ClassVar[str] = "seat"
    seat: int
    name: str
    key: str
    bot: str | None
    by: int
    told: list[int]
    """How long the game's log was then, for each seat and lastly for a spectator."""


@dataclass(frozen=True, slots=True)
class Left:
    type: ClassVar[str] = "leave"
    seat: int


@dataclass(frozen=True, slots=True)
class Started:
    type: ClassVar[str] = "start"


@dataclass(frozen=True, slots=True)
class Moved:
    type: ClassVar[str] = "move"
    seat: int
    move: str


@dataclass(frozen=True, slots=True)
class Chatted:
    type: ClassVar[str] = "chat"
    seat: int
    name: str
    text: str
    request: str | None = None
    reaction: str | None = None


@dataclass(frozen=True, slots=True)
class Rematched:
    type: ClassVar[str] = "rematch"
    table: str


Event = Opened | Adjusted | SatDown | HandedOver | Left | Started | Moved | Chatted | Rematched
_BY_TYPE: dict[str, type[Event]] = {
    kind.type: kind for kind in (Opened, Adjusted, SatDown, Left, Started, Moved, Chatted, Rematched)
}


def to_stored(event: Event) -> Json:
    stored = {name: getattr(event, name) for name in ("type", *event.__match_args__)}
    if "setup" in stored:
        stored["setup"] = stored["setup"].stored
    for optional in ("request", "reaction"):
        if stored.get(optional) is None:
            stored.pop(optional, None)
    return stored


def from_stored(stored: Json, restore: Callable[[Json], Setup]) -> Event:
    """Keys that are no field of the event belong to whoever stored it."""
    kind = HandedOver if "by" in stored else _BY_TYPE.get(stored["type"])
    if kind is None:
        raise ValueError(f"Unknown event {stored['type']!r}.")
    fields = {name: stored[name] for name in kind.__match_args__ if name in stored}
    if "setup" in fields:
        fields["setup"] = restore(fields["setup"])
    return kind(**fields)
