"""A host's tables in memory: opening them, changing them durably, and letting idle ones go."""

import asyncio
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from tabi.api.clock import TableTime
from tabi.api.errors import Conflict
from tabi.api.needs import StoredTable, TableStore
from tabi.api.open_table import OpenTable
from tabi.errors import TabiError
from tabi.tables.events import TableEvent
from tabi.tables.refusals import Refusal
from tabi.tables.setup import Setup
from tabi.tables.table import Table
from tabi.words import msg

MAX_RACES = 50
FOR_NEWCOMERS = 0.9
"""Of each limit. The rest is kept for games in progress."""
BUSY = msg("The server is busy. Try again in a moment.")
VERY_LARGE = msg("This server cannot hold any more tables with very large files. Try again later.")


class Capacity(NamedTuple):
    """How much may be in memory at once."""

    tables: float = math.inf
    history: float = math.inf
    """The bytes of their stored moves and chat."""
    content: float = math.inf
    """The bytes of their cards and boards."""


@contextmanager
def unless_damaged() -> Iterator[None]:
    """Among several tables, pass over one that is damaged or has been deleted. Other refusals are raised."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code not in ("damaged_table", "no_such_table"):
            raise


class OpenTables:
    def __init__(self, store: TableStore, time: TableTime, capacity: Capacity) -> None:
        self.store, self.time, self.capacity = store, time, capacity
        self.open: dict[str, OpenTable] = {}
        self.on_change: Callable[[OpenTable], None] = lambda opened: None
        """Called after this host has stored a change."""
        self._now = time.clock.monotonic
        self._opening: dict[str, asyncio.Future[OpenTable]] = {}

    async def create(self, table_id: str, events: list[TableEvent]) -> OpenTable:
        """Of several that ask for one id, the first makes the table and all get it."""
        if (first := Table.build(table_id, events[:1])).clock:
            await self.time.make_sure()
        events = first.timed(events, self.time.now())
        table = Table.build(table_id, events)
        self.make_room(table.setup)
        try:
            opened = self._keep(await self.store.write(None, table, events))
        except Conflict:
            if found := await self.find(table_id):
                return found
            raise
        self.on_change(opened)
        return opened

    async def get(self, table_id: str) -> OpenTable:
        """A table to change. It may lag behind another server, which `change` finds out."""
        if opened := self.open.get(table_id):
            opened.used = self._now()
            return opened
        if table_id not in self._opening:
            self._opening[table_id] = asyncio.ensure_future(self._read(table_id))
        return await asyncio.shield(self._opening[table_id])

    async def latest(self, table_id: str) -> OpenTable:
        """A table to read, with every change that any server has acknowledged."""
        opened = await self.get(table_id)
        if opened.behind or self.store.shared:
            await self.refresh(opened)
        return opened

    async def find(self, table_id: str) -> OpenTable | None:
        try:
            return await self.latest(table_id)
        except Refusal as refusal:
            if refusal.code != "no_such_table":
                raise
            return None

    async def _read(self, table_id: str) -> OpenTable:
        try:
            stored = await self.store.read(table_id, None)
        finally:
            del self._opening[table_id]
        self.make_room(stored.table.setup, 1)
        opened = self._keep(stored)
        opened.inherited = True
        return opened

    def _keep(self, stored: StoredTable) -> OpenTable:
        return self.open.setdefault(stored.table.id, OpenTable(stored, self._now()))

    async def refresh(self, opened: OpenTable) -> None:
        async with opened.lock:
            await self._catch_up(opened)

    async def _catch_up(self, opened: OpenTable) -> None:
        try:
            stored = await self.store.read(opened.table.id, opened.stored)
        except Refusal as refusal:
            self.open.pop(opened.table.id, None)
            for watcher in opened.watchers:
                watcher.refuse(refusal)
            raise
        opened.behind = False
        if stored is not opened.stored:
            opened.publish(stored)

    async def change(self, opened: OpenTable, decide: Callable[[Table], list[TableEvent]]) -> Table:
        """Add the events that `decide` gives for the newest table. None is seen until it is on disk."""
        async with opened.lock:
            for _ in range(MAX_RACES):
                # Storing a change proves that it was decided on the newest table. A refusal proves nothing.
                sure = opened.behind or not self.store.shared
                if opened.behind:
                    await self._catch_up(opened)
                if opened.table.clock:
                    await self.time.make_sure()
                try:
                    events = opened.table.timed(decide(opened.table), self.time.now())
                    table = opened.table.after(events) if events else opened.table
                except TabiError:
                    if sure:
                        raise
                    events = []
                if events:
                    with suppress(Conflict):
                        return await self._write(opened, table, events)
                elif sure:
                    return opened.table
                opened.behind = True
        raise Refusal("unavailable", msg("This table is very busy. Try again."))

    async def _write(self, opened: OpenTable, table: Table, events: list[TableEvent]) -> Table:
        try:
            opened.publish(await self.store.write(opened.stored, table, events))
        except BaseException:
            opened.behind = True  # A commit whose answer was lost may have landed all the same.
            raise
        opened.used = self._now()
        # It may have been let go, and opened again, while a request held it.
        if (current := self.open.get(table.id, opened)) is not opened:
            current.behind = True
        self.on_change(opened)
        return table

    def share_taken(self, coming: Setup | None = None) -> float:
        """Of the limit that is nearest, with one more table of that setup."""
        stored = [each.stored for each in self.open.values()]
        setups = {coming, *(each.table.setup for each in stored)}
        return max(
            (len(stored) + bool(coming)) / self.capacity.tables,
            sum(each.size for each in stored) / self.capacity.history,
            sum(len(setup.packed) for setup in setups if setup) / self.capacity.content,
        )

    def make_room(self, coming: Setup | None = None, share: float = FOR_NEWCOMERS) -> None:
        """Let go of the tables that have been idle longest, or refuse."""
        while self.share_taken(coming) > share:
            if not (idle := [each for each in self.open.values() if not each.busy]):
                raise Refusal("busy", VERY_LARGE if coming and coming.is_large else BUSY)
            del self.open[min(idle, key=lambda each: each.used).table.id]

    def close_idle(self, seconds: float) -> None:
        cutoff = self._now() - seconds
        for table_id in [key for key, each in self.open.items() if each.used < cutoff and not each.busy]:
            del self.open[table_id]
