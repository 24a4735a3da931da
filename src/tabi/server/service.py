"""The parts of a running server, and the chores that keep them going."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from datetime import date
from functools import partial

import orjson

from tabi.api import across_tables
from tabi.api.autoplay import ALARM_SECONDS
from tabi.api.chance import Chance
from tabi.api.community import Community
from tabi.api.errors import StorageError
from tabi.api.host import Host
from tabi.api.needs import Jobs
from tabi.api.open_table import OpenTable
from tabi.api.open_tables import OpenTables
from tabi.api.presence import BEATS, HEARTBEAT_SECONDS, REPORT_EVERY, Presence
from tabi.errors import TabiError
from tabi.server import metrics
from tabi.server.capacity import Room
from tabi.server.push.sender import Sender
from tabi.server.rates import Rates
from tabi.server.serialise import to_json
from tabi.server.settings import Settings
from tabi.server.storage import Database, backups
from tabi.server.storage.club_chat import ClubChat
from tabi.server.storage.club_results import ClubResults
from tabi.server.storage.clubs import Clubs
from tabi.server.storage.first_tries import move_first_tries
from tabi.server.storage.history import History
from tabi.server.storage.libraries import Libraries
from tabi.server.storage.people import People
from tabi.server.storage.replaced_links import replaced_links
from tabi.server.storage.scorepads import Scorepads
from tabi.server.storage.sqlite import SQLite
from tabi.server.storage.store import Head, Store
from tabi.server.storage.table_lists import TableLists
from tabi.server.storage.tables import Tables
from tabi.server.storage.uploads import delete_unused
from tabi.server.storage.uptime import Uptime
from tabi.tables.refusals import Refusal

log = logging.getLogger(__name__)
CHORES_EVERY, EXPIRE_EVERY = 2, 60 * 60
ABANDONED_AFTER = 4
"""Seconds for which a bot's move is left to the server that made it due."""
REPORT_SIZE = 100
Chore = Callable[[], Awaitable[None]]


def _head(opened: OpenTable) -> Head:
    return Head(opened.stored.era, opened.table.version, opened.stored.mark)


class Service(Host):
    to_json = staticmethod(to_json)

    def __init__(self, settings: Settings, database: Database, room: Room, jobs: Jobs) -> None:
        self.settings, self.room, self.rates = settings, room, Rates(settings, database.clock)
        self.store = store = Store(database)
        self.uptime = Uptime(store)
        tables = OpenTables(Tables(store), self.uptime, room.in_memory)
        presence, chance = Presence(tables), Chance(database.meta("secret"), database.clock)
        clubs, lists = Clubs(store), TableLists(store)
        libraries, scorepads = Libraries(store), Scorepads(store)
        movers = (clubs.combine, lists.copy, libraries.combine, scorepads.combine)
        self.people = People(store, *movers, partial(move_first_tries, database))
        self.push = Sender(settings, chance.push_secret(), store, tables, presence)
        chat = ClubChat(clubs, settings.rate_limits)
        community = Community(
            self.people, lists, clubs, chat, ClubResults(clubs), self.push, libraries, scorepads
        )
        super().__init__(tables, presence, jobs, History(store), chance, settings.bot_pace, community)
        self.autoplay.on_failure = metrics.BOT_FAILURES.inc
        self._unreadable: set[str] = set()
        self._reported = 0.0
        self._links_checked = ""
        self.backup_failure = ""
        metrics.IN_MEMORY.set_function(lambda: len(tables.open))
        metrics.SOCKETS.set_function(lambda: room.sockets.taken)
        metrics.MEMORY.set_function(lambda: max(tables.share_taken(), room.sockets.taken / room.sockets.most))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        stop, loop, store = threading.Event(), asyncio.get_running_loop(), self.store

        def heard(news: str | None) -> None:
            loop.call_soon_threadsafe(self._hear, news)

        listener = threading.Thread(target=store.database.listen, args=(heard, stop), daemon=True)
        listener.start()
        try:
            await _once(self.note_uptime)  # Before any request is told the time.
            await self._replace_revived_links()
            for chore in (self._tidy, self.note_uptime, self._catch_up, self._wake_bots):
                self.spawn(self._every(CHORES_EVERY, chore))
            self.spawn(self._every(HEARTBEAT_SECONDS / BEATS, self.presence.heartbeat))
            self.spawn(self._every(1, partial(self.push.send_due, self.spawn)))
            self.spawn(
                self._every(EXPIRE_EVERY, partial(store.write, partial(delete_unused, store.database)))
            )
            self.spawn(self._every(EXPIRE_EVERY, self._back_up))
            self.spawn(self._every(0.25, self._report_presence))
            yield
        finally:
            stop.set()
            await asyncio.to_thread(listener.join, 10)
            while self.tasks:
                for task in self.tasks:
                    task.cancel()
                await asyncio.wait(self.tasks)
            await store.close()

    async def _every(self, seconds: float, chore: Chore) -> None:
        while True:
            await _once(chore)
            await self.clock.sleep(seconds)

    async def _replace_revived_links(self) -> None:
        """Those that work again because the database has been restored from a backup."""
        replaced = await self.store.read(partial(replaced_links, self.store.database))
        alive = await self.people.keys({old for old, _ in replaced})
        for old, new in replaced:
            if alive[old] and (key := (await self.people.keys([old]))[old]):
                log.warning("a sign-in link that a backup had revived was replaced again")
                with suppress(Refusal):  # The new one has been taken for a new person's meanwhile.
                    await across_tables.replace_link(self, key, old, new)

    async def _back_up(self) -> None:
        if isinstance(database := self.store.database, SQLite) and self.settings.backups:
            try:
                await asyncio.to_thread(backups.daily, database.path, self.settings.backups, date.today())
                self.backup_failure = ""
            except TabiError as error:
                self.backup_failure = str(error)
                log.error("the daily backup failed, and will be tried again in an hour: %s", error)

    async def _tidy(self) -> None:
        self.tables.close_idle(self.settings.idle_seconds)
        self.presence.expire()
        self.rates.forget()

    async def note_uptime(self) -> None:
        before = self.uptime.downtime
        await self.uptime.note()
        if self.uptime.downtime != before:
            for opened in self.tables.open.values():
                opened.ring()  # Its deadlines have moved.

    async def _check_links(self) -> None:
        """It asks the database, since news can be lost."""
        if (stamp := await self.people.stamp()) != self._links_checked:
            await across_tables.close_stale_sockets(self)
            self._links_checked = stamp

    async def _wake_bots(self) -> None:
        """Pick up clocks that are running out, and moves that a restart or a dead server has left undone."""
        idle = ABANDONED_AFTER if self.store.database.shared else 0
        for table_id in await self.store.due(idle, self.uptime.now() + ALARM_SECONDS - 1):
            opened = self.tables.open.get(table_id)
            if table_id in self._unreadable or (opened and opened.thinking and not opened.table.clock):
                continue
            try:
                self.autoplay.wake(await self.tables.latest(table_id))
            except Refusal as refusal:
                if refusal.code == "damaged_table":
                    self._unreadable.add(table_id)
            except StorageError as error:
                log.warning("storage failed", extra={"table": table_id, "reason": str(error)})

    async def _catch_up(self) -> None:
        """Find the changes of which no news came, and the tables that have gone back."""
        if shared := self.store.database.shared:
            await self._check_links()
        watched = {
            each: _head(each)
            for each in self.tables.open.values()
            if each.watchers and (shared or each.behind)
        }
        stored = await self.store.heads([each.table.id for each in watched])
        for opened, before in watched.items():
            if stored.get(opened.table.id) not in (before, _head(opened)):
                await self._refresh(opened)

    async def _refresh(self, opened: OpenTable, unless_at: int | None = None) -> None:
        if unless_at is None or opened.table.version < unless_at:
            with suppress(Refusal, StorageError):  # The next round of chores tries again.
                await self.tables.refresh(opened)

    def _hear(self, news: str | None) -> None:
        if news is None:
            self._reported = 0
            self.spawn(_once(self._catch_up))
            self.spawn(_once(partial(self.store.read, partial(self.store.tell, "who is here", []))))
            return
        server, subject, items = orjson.loads(news)
        if server == self.store.origin:
            return
        if subject == "presence":
            self.presence.hear(server, items)
        elif subject == "who is here":
            self._reported = 0
        elif subject == "people":
            self.spawn(_once(self._check_links))
        elif subject == "versions":
            for table_id, version in items:
                if (opened := self.tables.open.get(table_id)) and opened.busy:
                    self.spawn(self._refresh(opened, version))
                elif opened:
                    opened.behind = True

    async def _report_presence(self) -> None:
        if not self.store.database.shared:
            self.presence.unreported.clear()
            return
        if everything := self.clock.monotonic() > self._reported + REPORT_EVERY:
            self._reported = self.clock.monotonic()
        report = self.presence.report(everything)
        for start in range(0, len(report), REPORT_SIZE):
            await self.store.read(partial(self.store.tell, "presence", report[start : start + REPORT_SIZE]))


async def _once(chore: Chore) -> None:
    try:
        await chore()
    except StorageError as error:
        log.warning("storage failed", extra={"reason": str(error)})
    except Exception:
        log.exception("a chore failed")
