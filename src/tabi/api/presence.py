"""Who is connected. It is never stored, and so is no part of a table or its version."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypedDict

from tabi.api.open_table import OpenTable
from tabi.api.open_tables import OpenTables
from tabi.tables.actions.checks import GRACE_SECONDS
from tabi.tables.ids import is_personal

POLL_LASTS = 8
REPORT_EVERY = 15
REPORT_LASTS = 40
HEARTBEAT_SECONDS = 20
BEATS = 40
CROWD = 16
"""With more sockets, a table hears who came and went once a beat: telling each change costs their square."""


class Present(TypedDict):
    connected: list[int]
    watching: int


@dataclass(frozen=True, slots=True)
class Sighting:
    seats: list[int]
    watching: int
    looking: list[int]
    until: float


class Presence:
    """Sockets are counted at their table. Polling pages and other servers' reports last for a while."""

    def __init__(self, tables: OpenTables) -> None:
        self._open, self._now = tables.open, tables.time.clock.monotonic
        self._polled: defaultdict[str, dict[int, float]] = defaultdict(dict)
        self._hidden: set[tuple[str, int]] = set()
        """Those that poll from a page that is out of sight."""
        self.on_change: Callable[[OpenTable], None] = lambda opened: None
        self._elsewhere: defaultdict[str, dict[str, Sighting]] = defaultdict(dict)
        self.unreported: set[str] = set()
        self._beat = 0
        self._crowds: set[str] = set()
        """The crowded tables that have yet to hear of a change."""
        self._started = self._now()
        self._seen: dict[str, dict[int, float]] = {}

    def _here(self, table_id: str) -> tuple[list[int], int]:
        opened = self._open.get(table_id)
        seats = [opened.table.find(watcher.key) for watcher in opened.watchers] if opened else []
        connected = {seat for seat in seats if seat is not None} | set(self._polled.get(table_id, ()))
        return sorted(connected), seats.count(None)

    def _looking_here(self, table_id: str) -> list[int]:
        opened = self._open.get(table_id)
        seats = {opened.table.find(each.key) for each in opened.watchers if each.looking} if opened else set()
        seats.update(seat for seat in self._polled.get(table_id, ()) if (table_id, seat) not in self._hidden)
        return sorted(seat for seat in seats if seat is not None)

    def looking(self, table_id: str) -> set[int]:
        """The connected seats, apart from those whose pages are all out of sight."""
        others = self._elsewhere.get(table_id, {}).values()
        return {*self._looking_here(table_id), *(seat for other in others for seat in other.looking)}

    def unseen(self, opened: OpenTable) -> list[int]:
        """The seats that may be passed for, and whose pages are closed or hidden. A program has no page."""
        table = opened.table
        pages = [
            at
            for at in table.to_act()
            if table.started().by_order(at, ())
            and any(is_personal(key) or key in opened.pages for key in table.occupant(at).keys)
        ]
        looking = self.looking(table.id) if pages else ()
        return [at for at in pages if at not in looking]

    def at(self, table_id: str) -> Present:
        seats, watching = self._here(table_id)
        others = self._elsewhere.get(table_id, {}).values()
        return {
            "connected": sorted({*seats, *(seat for other in others for seat in other.seats)}),
            "watching": watching + sum(other.watching for other in others),
        }

    def note_who_is_here(self, table_id: str) -> None:
        """Called just before anyone stops counting as connected."""
        if seats := self.at(table_id)["connected"]:
            self._seen.setdefault(table_id, {}).update(dict.fromkeys(seats, self._now()))

    def last_seen(self, opened: OpenTable) -> dict[int, float]:
        """When seats were last connected, if lately. A restart cuts everyone off, so it counts for all."""
        everyone = range(len(opened.table.seats)) if opened.inherited else ()
        return dict.fromkeys(everyone, self._started) | self._seen.get(opened.table.id, {})

    def has_audience(self, opened: OpenTable) -> bool:
        """Whether a person is likely to be looking: pages ask for presence, and programs seldom do."""
        table_id = opened.table.id
        pages = any(watcher.wants_presence for watcher in opened.watchers)
        return pages or table_id in self._polled or table_id in self._elsewhere

    def changed(self, table_id: str) -> None:
        self.unreported.add(table_id)
        self._ring(table_id)

    def _ring(self, table_id: str) -> None:
        if opened := self._open.get(table_id):
            if len(opened.watchers) > CROWD:
                self._crowds.add(table_id)
            else:
                opened.ring_presence()
            self.on_change(opened)

    async def heartbeat(self) -> None:
        """A browser cannot see pings, so it is told who is here. A share of the tables at each call."""
        self._beat = (self._beat + 1) % BEATS
        for table_id, opened in self._open.items():
            if hash(table_id) % BEATS == self._beat or table_id in self._crowds:
                opened.ring_presence()
        self._crowds.clear()

    def polled(self, table_id: str, seat: int, looking: bool) -> None:
        fresh = seat not in self._polled[table_id] or looking == ((table_id, seat) in self._hidden)
        (self._hidden.discard if looking else self._hidden.add)((table_id, seat))
        self._polled[table_id][seat] = self._now() + POLL_LASTS
        if fresh:
            self.changed(table_id)

    def report(self, everything: bool) -> list[list[Any]]:
        """What the other servers have yet to hear."""
        tables, self.unreported = self.unreported, set()
        if everything:
            tables |= {*self._polled, *(key for key, opened in self._open.items() if opened.watchers)}
        return [[table_id, *self._here(table_id), self._looking_here(table_id)] for table_id in tables]

    def hear(self, server: str, report: list[list[Any]]) -> None:
        for table_id, seats, watching, looking in report:
            self.note_who_is_here(table_id)
            lasts = REPORT_LASTS if seats or watching else 0
            before = self._elsewhere[table_id].get(server)
            self._elsewhere[table_id][server] = Sighting(seats, watching, looking, self._now() + lasts)
            if not before or (before.seats, before.watching, before.looking) != (seats, watching, looking):
                self._ring(table_id)

    def expire(self) -> None:
        now = self._now()
        self._seen = {
            key: seen for key, seen in self._seen.items() if max(seen.values()) > now - GRACE_SECONDS
        }
        for table_id, seats in list(self._polled.items()):
            for seat in [seat for seat, until in seats.items() if until < now]:
                self.note_who_is_here(table_id)
                del seats[seat]
                self._hidden.discard((table_id, seat))
                self.changed(table_id)
            if not seats:
                del self._polled[table_id]
        for table_id, servers in list(self._elsewhere.items()):
            for server in [server for server, sighting in servers.items() if sighting.until < now]:
                del servers[server]
                self._ring(table_id)
            if not servers:
                del self._elsewhere[table_id]
