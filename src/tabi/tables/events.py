"""All that can happen at a table, and the JSON in which it is stored, which every later release must read.

A field that has its default is not stored. `at` is the time, which only a table with a clock needs.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, ClassVar, Literal, get_args

from tabi.engine import Json
from tabi.tables.setup import Setup

Pace = Literal["live", "slow"]
Ending = Literal["cancelled", "gave_up", "voted"]


@dataclass(frozen=True, slots=True)
class Opened:
    type: ClassVar[str] = "open"
    setup: Setup
    seed: int
    hints: bool
    sums: bool
    daily: str | None
    """The date, for a deal of the day."""
    pace: Pace = "live"
    clock: int | None = None
    club: str | None = None
    practice: bool = False
    """It goes on from the middle of a finished game, so its result counts for nothing."""
    practises: str | None = None
    """The date, if that finished game was a daily challenge."""


@dataclass(frozen=True, slots=True)
class Adjusted:
    type: ClassVar[str] = "adjust"
    setup: Setup
    hints: bool
    sums: bool
    pace: Pace = "live"
    clock: int | None = None


@dataclass(frozen=True, slots=True)
class Invited:
    """All who are invited from now on. Each is a `name`, and the `keys` by which they may be known.

    One who comes from the last game also has a `seat` that is reserved, and the `newcomers` among those keys.
    """

    type: ClassVar[str] = "invite"
    people: Sequence[Json]


@dataclass(frozen=True, slots=True)
class SatDown:
    """A person or a bot takes a seat, or one stand-in gives way to another."""

    type: ClassVar[str] = "seat"
    seat: int
    name: str
    key: str | None
    bot: str | None
    request: str | None = None
    aliases: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Adopted:
    """A person makes a seat their own, with the token that held it."""

    type: ClassVar[str] = "adopt"
    seat: int
    key: str


@dataclass(frozen=True, slots=True)
class Regained:
    """An earlier key of a seat's person has it again, without those that adopted it later."""

    type: ClassVar[str] = "regain"
    seat: int
    key: str


@dataclass(frozen=True, slots=True)
class Merged:
    """Two people have been combined, and the `new` key takes the place of the `old` one everywhere."""

    type: ClassVar[str] = "merge"
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class Renamed:
    type: ClassVar[str] = "rename"
    seat: int
    name: str


@dataclass(frozen=True, slots=True)
class Left:
    type: ClassVar[str] = "leave"
    seat: int


@dataclass(frozen=True, slots=True)
class TookHost:
    type: ClassVar[str] = "host"
    seat: int


@dataclass(frozen=True, slots=True)
class Started:
    type: ClassVar[str] = "start"
    at: float | None = None


@dataclass(frozen=True, slots=True)
class Moved:
    type: ClassVar[str] = "move"
    seat: int
    move: str
    how: Literal["clock", "routine", "copied"] | None = None
    """Why the server made it for a person. A practice game begins with copied moves."""
    orders: Sequence[str] = ()
    """Private to the seat."""
    at: float | None = None


@dataclass(frozen=True, slots=True)
class Hinted:
    type: ClassVar[str] = "hint"
    seat: int


@dataclass(frozen=True, slots=True)
class HandedOver:
    """A person's seat goes to a bot, or back to them. If the table voted for it, nobody is `by`."""

    type: ClassVar[str] = "hand over"
    seat: int
    bot: str | None
    by: int | None
    at: float | None = None


@dataclass(frozen=True, slots=True)
class Resigned:
    type: ClassVar[str] = "resign"
    seat: int
    bot: str
    at: float | None = None


@dataclass(frozen=True, slots=True)
class Nudged:
    type: ClassVar[str] = "nudge"
    seat: int
    by: int
    sent: float


@dataclass(frozen=True, slots=True)
class Voted:
    """To seat a bot for `against`, or with nobody there, to end the game."""

    type: ClassVar[str] = "vote"
    seat: int
    against: int | None
    agrees: bool


@dataclass(frozen=True, slots=True)
class Ended:
    """The table closes with no result."""

    type: ClassVar[str] = "end"
    how: Ending


@dataclass(frozen=True, slots=True)
class Claimed:
    type: ClassVar[str] = "claim"
    seat: int
    name: str
    key: str


@dataclass(frozen=True, slots=True)
class ClaimDropped:
    type: ClassVar[str] = "drop claim"
    claim: int


@dataclass(frozen=True, slots=True)
class SeatGiven:
    """To a newcomer, who shares a person's seat, or takes a bot's."""

    type: ClassVar[str] = "give"
    seat: int
    name: str
    key: str
    by: int | None
    at: float | None = None
    by_club: bool = False
    """The table's club has merged the newcomer with the seat's person."""


@dataclass(frozen=True, slots=True)
class ThrownOut:
    """All newcomers who came after the first `kept`."""

    type: ClassVar[str] = "throw out"
    seat: int
    kept: int


@dataclass(frozen=True, slots=True)
class Chatted:
    type: ClassVar[str] = "chat"
    seat: int
    name: str
    text: str
    request: str | None = None
    reaction: str | None = None
    newcomer: str | None = None
    """The author's key, if they share the seat. The line goes when they are thrown out."""


@dataclass(frozen=True, slots=True)
class Rematched:
    """Only in tables that were stored with database schema 1 or 2."""

    type: ClassVar[str] = "rematch"
    table: str


@dataclass(frozen=True, slots=True)
class Proposed:
    """A waiting room has opened for the same people."""

    type: ClassVar[str] = "next"
    seat: int
    table: str
    game: str


@dataclass(frozen=True, slots=True)
class Told:
    """The table has got this far in telling the end of its game."""

    type: ClassVar[str] = "tell"
    step: int


TableEvent = (
    Opened | Adjusted | Invited | SatDown | Adopted | Regained | Merged | Renamed | Left | TookHost | Started
    | Moved | Hinted | HandedOver | Resigned | Nudged | Voted | Ended
    | Claimed | ClaimDropped | SeatGiven | ThrownOut
    | Chatted | Rematched | Proposed | Told
)  # fmt: skip
_BY_TYPE: dict[str, type[TableEvent]] = {kind.type: kind for kind in get_args(TableEvent)}


@cache
def _defaults(kind: str) -> dict[str, Any]:
    return {field.name: field.default for field in fields(_BY_TYPE[kind])}


def to_stored(event: TableEvent) -> Json:
    stored: Json = {"type": event.type}
    for name, default in _defaults(event.type).items():
        if (value := getattr(event, name)) != default:
            stored[name] = value.stored if isinstance(value, Setup) else value
    return stored


def from_stored(stored: Json, restore: Callable[[Json], Setup]) -> TableEvent:
    """Keys that are no field of the event belong to whoever stored it."""
    kind = _BY_TYPE.get(stored["type"])
    if kind is None:
        raise ValueError(f"Unknown event {stored['type']!r}.")
    given = {name: stored[name] for name in kind.__match_args__ if name in stored}
    if "setup" in given:
        given["setup"] = restore(given["setup"])
    return kind(**given)
