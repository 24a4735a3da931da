"""A table in memory, with the sockets that follow it."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from tabi.engine import Json
from tabi.server.serialise import to_json
from tabi.server.storage.store import Head
from tabi.tables import view
from tabi.tables.refusals import Refusal
from tabi.tables.table import Table
from tabi.words import Language


class StoredTable(NamedTuple):
    """A version of a table that is on disk."""

    table: Table
    era: int
    mark: str | None

    @property
    def head(self) -> Head:
        return Head(self.era, self.table.version, self.mark)


class Shown(NamedTuple):
    """A table as one reader sees it. Each part is some fields of a JSON object."""

    common: bytes
    own: bytes
    position: bytes
    """The `view` and `moves`, which are most of the bytes, and often as they were."""

    def whole(self) -> bytes:
        return b"{%b,%b,%b}" % self

    def without_position(self) -> bytes:
        return b"{%b,%b}" % self[:2]


def _fields(data: Json, language: Language) -> bytes:
    return to_json(language.say_all(data))[1:-1]


@dataclass(eq=False, slots=True)
class Watcher:
    """One socket. It is only rung, and then fetches the newest table, so a slow one queues nothing."""

    key: str | None
    wants_presence: bool
    link: str | None = None
    """The digest of its token."""
    looking: bool = True
    """Whether its page is in view."""
    brief: bool = False
    """Whether it is spared a position that it has."""
    refused: Refusal | None = None
    owed_presence: bool = False
    bell: asyncio.Event = field(default_factory=asyncio.Event)


class LoadedTable:
    def __init__(self, stored: StoredTable) -> None:
        self.stored = stored
        self.lock = asyncio.Lock()
        self.behind = False
        """The database may hold another version."""
        self.lost: Refusal | None = None
        """Why the table can no longer be followed."""
        self.inherited = False
        """It was read from the database, so it may have had players before this server started."""
        self.used = time.monotonic()
        self.watchers: set[Watcher] = set()
        self.thinking: set[int] = set()
        self.alarm: asyncio.TimerHandle | None = None
        self.pages: set[str] = set()
        """The keys that have followed it as a page does, with presence."""
        self.reviews: dict[int, Json] = {}
        self._shown: dict[tuple[int | None, int, str, float], Shown] = {}
        self._common: dict[tuple[str, float], bytes] = {}
        self.present: str | None = None
        """The presence that sockets are sent, kept until it changes so that a crowd is counted once."""
        self._events: dict[int | None, list[Json]] = {}
        """Those that each seat was last shown. Telling them all afresh would be a third of a move's work."""

    @property
    def table(self) -> Table:
        return self.stored.table

    def publish(self, stored: StoredTable) -> None:
        if stored.table.seats != self.table.seats:
            self.ring_presence()
        if stored.era != self.stored.era:
            self.reviews = {}
        now, was = stored.table, self.table
        if (
            stored.era != self.stored.era
            or now.names != was.names
            or now.status != "playing"
            or now.version < was.version
        ):
            self._events = {}
        self.stored = stored
        self.used = time.monotonic()
        self._shown, self._common = {}, {}
        self.ring()

    def lose(self, refusal: Refusal) -> None:
        self.lost = refusal
        self.ring()

    def ring(self) -> None:
        for watcher in self.watchers:
            watcher.bell.set()

    def ring_presence(self) -> None:
        self.present = None
        for watcher in self.watchers:
            if watcher.wants_presence:
                watcher.owed_presence = True
                watcher.bell.set()

    def show(self, key: str | None, language: Language, downtime: float) -> Shown:
        """Built once for a seat's answer and all of its sockets. A key with no seat is a spectator."""
        table = self.stored.table
        seat = table.find(key)
        rank = 0 if seat is None else table.occupant(seat).rank(key)
        reader = seat, rank, language.code, downtime
        if (shown := self._shown.get(reader)) is None:
            if (common := self._common.get(reader[2:])) is None:
                common = _fields(view.for_everyone(table, self.stored.era, downtime), language)
                self._common[reader[2:]] = common
            own = view.for_seat(table, seat, rank, self._events.get(seat, ()))
            if self.watchers and table.status == "playing":
                self._events[seat] = own["events"]
            position = _fields({"view": own.pop("view"), "moves": own.pop("moves")}, language)
            shown = self._shown[reader] = Shown(common, _fields(own, language), position)
        return shown

    @property
    def busy(self) -> bool:
        return bool(self.watchers or self.thinking or self.lock.locked())
