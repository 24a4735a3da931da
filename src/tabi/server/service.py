"""The parts of a running server, and the chores that keep them going."""

import asyncio
import logging
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import orjson

from tabi.server import metrics
from tabi.server.memory import Memory
from tabi.server.presence import BEATS, HEARTBEAT_SECONDS, REPORT_EVERY, Presence
from tabi.server.push.outbox import queue_pushes
from tabi.server.push.sender import Sender
from tabi.server.settings import Settings
from tabi.server.storage import Database
from tabi.server.storage.chance import Chance
from tabi.server.storage.club_effects import keep_club_games
from tabi.server.storage.club_results import ClubResults
from tabi.server.storage.clubs import Clubs
from tabi.server.storage.errors import StorageError
from tabi.server.storage.first_tries import keep_first_tries
from tabi.server.storage.loaded_table import LoadedTable
from tabi.server.storage.people import People
from tabi.server.storage.store import Store
from tabi.server.storage.table_cache import TableCache
from tabi.server.storage.table_lists import TableLists, keep_lists
from tabi.server.storage.uploads import delete_unused
from tabi.server.workers.autoplay import ALARM_SECONDS, Autoplay
from tabi.server.workers.lanes import Workers
from tabi.server.workers.par import Pars
from tabi.tables.people import link_replaced
from tabi.tables.refusals import Refusal
from tabi.words import msg

log = logging.getLogger(__name__)
CHORES_EVERY = 2
ABANDONED_AFTER = 4
"""Seconds for which a bot's move is left to the server that made it due."""
REPORT_SIZE = 100
EXPIRE_EVERY = 60 * 60


class Service:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.chance = Chance(database)
        self.store = Store(database)
        self.memory = Memory(settings.memory)
        self.tables = TableCache(self.store, self.memory)
        self.tables.effects.append(keep_lists)
        self.people = People(self.store)
        self.lists = TableLists(self.store)
        self.tables.effects += [keep_first_tries, keep_club_games]
        self.clubs = Clubs(self.store)
        self.club_results = ClubResults(self.clubs)
        self.presence = Presence(self.tables.loaded)
        self.workers = Workers(self.memory.budget)
        self.pars = Pars(self.store, self.chance, self.workers.par, self.spawn)
        self.autoplay = Autoplay(self.tables, self.workers, self.presence, settings.bot_pace, self.spawn)
        self.tables.changed = self.presence.on_change = self.autoplay.wake
        self.tables.effects.append(queue_pushes)
        self.push = Sender(settings, self.chance.push_secret(), self.tables, self.presence, self.spawn)
        self._tasks: set[asyncio.Task[None]] = set()
        self._unreadable: set[str] = set()
        self._reported = 0.0
        self._links_checked = ""
        metrics.IN_MEMORY.set_function(lambda: len(self.tables.loaded))
        metrics.MEMORY.set_function(lambda: self.memory.used / self.memory.room)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    @asynccontextmanager
    async def running(self, *chores: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
        """The `chores` are done every few seconds, beside its own."""
        stop, loop = threading.Event(), asyncio.get_running_loop()

        def heard(news: str | None) -> None:
            loop.call_soon_threadsafe(self._hear, news)

        listener = threading.Thread(target=self.store.database.listen, args=(heard, stop), daemon=True)
        listener.start()
        await _once(self._note_uptime)  # Before any request is told the time.
        for chore in (self._tidy, self._note_uptime, self._catch_up, self._wake_bots, *chores):
            self.spawn(_every(CHORES_EVERY, chore))
        self.spawn(_every(HEARTBEAT_SECONDS / BEATS, self.presence.heartbeat))
        self.spawn(_every(1, self.push.send_due))
        self.spawn(
            _every(EXPIRE_EVERY, partial(self.store.write, partial(delete_unused, self.store.database)))
        )
        self.spawn(_every(0.25, self._report_presence))
        try:
            yield
        finally:
            stop.set()
            await asyncio.to_thread(listener.join, 10)
            while self._tasks:
                for task in self._tasks:
                    task.cancel()
                await asyncio.wait(self._tasks)
            await self.workers.pool.close()
            await self.store.close()

    async def _tidy(self) -> None:
        self.tables.evict(self.settings.idle_seconds)
        self.memory.settle()
        self.presence.expire()

    async def _note_uptime(self) -> None:
        before = self.tables.uptime.downtime
        await self.tables.uptime.note()
        if self.tables.uptime.downtime != before:
            for loaded in self.tables.loaded.values():
                loaded.ring()  # Its deadlines have moved.

    async def check_links(self) -> None:
        """Close the sockets whose tokens have been replaced. It asks the database, since news can be lost."""
        if (stamp := await self.people.stamp()) == self._links_checked:
            return
        watchers = [each for loaded in self.tables.loaded.values() for each in loaded.watchers]
        keys = await self.people.keys({each.link for each in watchers if each.link})
        for watcher in watchers:
            if watcher.link and (key := keys[watcher.link]) != watcher.key:
                combined = Refusal("unavailable", msg("You have been combined with someone. Connect again."))
                watcher.refused = combined if key else link_replaced()
                watcher.bell.set()
        self._links_checked = stamp

    async def _wake_bots(self) -> None:
        """Pick up clocks that are running out, and moves that a restart or a dead server has left undone."""
        idle = ABANDONED_AFTER if self.store.database.shared else 0
        for table_id in await self.store.due(idle, self.tables.uptime.now() + ALARM_SECONDS - 1):
            loaded = self.tables.loaded.get(table_id)
            if table_id not in self._unreadable and not (
                loaded and loaded.thinking and not loaded.table.clock
            ):
                try:
                    self.autoplay.wake(await self.tables.latest(table_id))
                except Refusal as refusal:
                    if refusal.code == "damaged_table":
                        self._unreadable.add(table_id)
                except StorageError as error:
                    log.warning("storage failed", extra={"table": table_id, "reason": str(error)})

    async def _catch_up(self) -> None:
        """Find the changes of which no news came, and the tables that have gone back."""
        shared = self.store.database.shared
        if shared:
            await self.check_links()
        watched = {
            key: loaded
            for key, loaded in self.tables.loaded.items()
            if loaded.watchers and (shared or loaded.behind)
        }
        before = {table_id: loaded.stored.head for table_id, loaded in watched.items()}
        stored = await self.store.heads(list(watched))
        for table_id, loaded in watched.items():
            if stored.get(table_id) not in (before[table_id], loaded.stored.head):
                await self._refresh(loaded)

    async def _refresh(self, loaded: LoadedTable, unless_at: int | None = None) -> None:
        if unless_at is None or loaded.table.version < unless_at:
            with suppress(Refusal, StorageError):  # The next round of chores tries again.
                await self.tables.refresh(loaded)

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
            self.spawn(_once(self.check_links))
        elif subject == "versions":
            for table_id, version in items:
                if (loaded := self.tables.loaded.get(table_id)) and loaded.busy:
                    self.spawn(self._refresh(loaded, version))
                elif loaded:
                    loaded.behind = True

    async def _report_presence(self) -> None:
        if not self.store.database.shared:
            self.presence.unreported.clear()
            return
        if everything := time.monotonic() > self._reported + REPORT_EVERY:
            self._reported = time.monotonic()
        report = self.presence.report(everything)
        for start in range(0, len(report), REPORT_SIZE):
            await self.store.read(partial(self.store.tell, "presence", report[start : start + REPORT_SIZE]))


async def _once(chore: Callable[[], Awaitable[None]]) -> None:
    try:
        await chore()
    except StorageError as error:
        log.warning("storage failed", extra={"reason": str(error)})
    except Exception:
        log.exception("a chore failed")


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await _once(chore)
        await asyncio.sleep(seconds)
