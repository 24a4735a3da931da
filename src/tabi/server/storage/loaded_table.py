"""A table in memory, with the sockets that follow it."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from tabi.engine import Json
from tabi.server.showing import Showing, Shown
from tabi.server.storage.store import Head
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
    """One socket. If it is slow it is only rung, and then fetches the newest table, so it queues nothing."""

    key: str | None
    wants_presence: bool
    link: str | None = None
    """The digest of its token, if that is a person's."""
    looking: bool = True
    """Whether its page is in view."""
    brief: bool = False
    """Whether it is spared a position that it has."""
    refused: Refusal | None = None
    owed_presence: bool = False
    bell: asyncio.Event = field(default_factory=asyncio.Event)
    push_now: Callable[[], bool] | None = None
    """Sends the newest table, unless that would mean waiting."""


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
        self.weight = 0
        """Its bytes, as the cache last weighed them."""
        self.watchers: set[Watcher] = set()
        self.thinking: set[int] = set()
        self.alarm: asyncio.TimerHandle | None = None
        self.pages: set[str] = set()
        """The keys that have followed it as a page does, with presence."""
        self.reviews: dict[int, Json] = {}
        self.showing = Showing(stored.table, stored.era)
        self.present: str | None = None
        """The presence that sockets are sent, kept until it changes so that a crowd is counted once."""

    @property
    def table(self) -> Table:
        return self.stored.table

    def publish(self, stored: StoredTable) -> None:
        if stored.table.seats != self.table.seats:
            self.ring_presence()
        if stored.era != self.stored.era:
            self.reviews = {}
        self.stored = stored
        self.used = time.monotonic()
        self.showing.advance(stored.table, stored.era)
        if not self.watchers:
            self.showing.forget()
        for watcher in self.watchers:
            if not (watcher.push_now and watcher.push_now()):
                watcher.bell.set()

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
        """A key with no seat is a spectator."""
        table = self.stored.table
        seat = table.find(key)
        rank = 0 if seat is None else table.occupant(seat).rank(key)
        return self.showing.show(seat, rank, language, downtime)

    @property
    def busy(self) -> bool:
        return bool(self.watchers or self.thinking or self.lock.locked())
