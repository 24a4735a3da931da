"""A table in memory, with the sockets that follow it."""

import asyncio
from dataclasses import dataclass, field

from tabi.api.needs import StoredTable
from tabi.api.written import Write
from tabi.engine import Json
from tabi.tables.refusals import Refusal
from tabi.tables.table import Table
from tabi.tables.view import ShownParts, Views
from tabi.words import Language


@dataclass(eq=False, slots=True)
class Watcher:
    """One socket. It is only rung, and then fetches the newest table, so a slow one queues nothing."""

    key: str | None
    wants_presence: bool
    link: str | None = None
    """The digest of its token, if that is a person's."""
    looking: bool = True
    """Whether its page is in view."""
    refused: Refusal | None = None
    owed_presence: bool = False
    bell: asyncio.Event = field(default_factory=asyncio.Event)

    def refuse(self, refusal: Refusal) -> None:
        self.refused = refusal
        self.bell.set()


class OpenTable:
    def __init__(self, stored: StoredTable, now: float) -> None:
        self.stored, self.used = stored, now
        self.changes = 0
        """How often `stored` has been replaced."""
        self.lock = asyncio.Lock()
        self.behind = False
        """The storage may hold another version."""
        self.inherited = False
        """It was read from the storage, so it may have had players before this server started."""
        self.watchers: set[Watcher] = set()
        self.thinking: set[int] = set()
        self.alarm: asyncio.Task[None] | None = None
        self.pages: set[str] = set()
        """The keys that have followed it as a page does, with presence."""
        self.reviews: dict[int, Json] = {}
        self.present: str | None = None
        """The presence that sockets are sent, kept until it changes so that a crowd is counted once."""
        self._views: dict[Language, Views] = {}

    @property
    def table(self) -> Table:
        return self.stored.table

    @property
    def busy(self) -> bool:
        return bool(self.watchers or self.thinking or self.lock.locked())

    def publish(self, stored: StoredTable) -> None:
        if stored.table.seats != self.table.seats:
            self.ring_presence()
        if stored.era != self.stored.era:
            self.reviews, self._views = {}, {}
        self.stored, self.changes = stored, self.changes + 1
        self.ring()

    def unwatch(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        if not self.watchers:
            self._views = {}

    def ring(self) -> None:
        for watcher in self.watchers:
            watcher.bell.set()

    def ring_presence(self) -> None:
        self.present = None
        for watcher in self.watchers:
            if watcher.wants_presence:
                watcher.owed_presence = True
                watcher.bell.set()

    def show(self, key: str | None, downtime: float, write: Write, language: Language) -> ShownParts:
        """A key with no seat, such as that of someone who has just left, is a spectator's."""
        table, seat = self.table, self.table.find(key)
        rank = 0 if seat is None else table.occupant(seat).rank(key)
        views = self._views.get(language) or Views(lambda data: write(data, language))
        if self.watchers:
            self._views[language] = views
        return views.show(table, seat, self.stored.era, downtime, rank)
