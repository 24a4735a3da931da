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


@dataclass(eq=False, slots=True)
class Watcher:
    """One socket. It is only rung, and then fetches the newest table, so a slow one queues nothing."""

    key: str | None
    wants_presence: bool
    link: str | None = None
    """The digest of its token."""
    looking: bool = True
    """Whether its page is in view."""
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
        self._shown: dict[tuple[int | None, int, str, float], bytes] = {}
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
        self._shown = {}
        self.ring()

    def lose(self, refusal: Refusal) -> None:
        self.lost = refusal
        self.ring()

    def ring(self) -> None:
        for watcher in self.watchers:
            watcher.bell.set()

    def ring_presence(self) -> None:
        for watcher in self.watchers:
            if watcher.wants_presence:
                watcher.owed_presence = True
                watcher.bell.set()

    def show(self, key: str | None, language: Language, downtime: float) -> bytes:
        """Built once for a seat's answer and all of its sockets. A key with no seat is a spectator."""
        seat = self.table.find(key)
        rank = 0 if seat is None else self.table.occupant(seat).rank(key)
        reader = seat, rank, language.code, downtime
        if reader not in self._shown:
            shown = view.show(self.table, seat, self.stored.era, downtime, rank, self._events.get(seat, ()))
            if self.watchers and self.table.status == "playing":
                self._events[seat] = shown["events"]
            self._shown[reader] = to_json(language.say_all(shown))
        return self._shown[reader]

    @property
    def busy(self) -> bool:
        return bool(self.watchers or self.thinking or self.lock.locked())
