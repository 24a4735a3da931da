"""All the tables of one server: loading them, changing them durably, and letting idle ones go."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Sequence

from tabi.engine import Json
from tabi.errors import TabiError
from tabi.server import metrics
from tabi.server.storage.effects import Effect
from tabi.server.storage.errors import Conflict, StorageError
from tabi.server.storage.loaded_table import LoadedTable, StoredTable
from tabi.server.storage.setup_cache import SetupCache
from tabi.server.storage.store import Change, Store, end_era, read_history
from tabi.server.storage.uptime import Uptime
from tabi.tables import bot_turns
from tabi.tables.events import Event, from_stored, to_stored
from tabi.tables.ids import TABLE_ID, is_personal
from tabi.tables.refusals import Refusal
from tabi.tables.setup import picture_ids
from tabi.tables.table import Table
from tabi.words import msg

log = logging.getLogger(__name__)
MAX_IDLE = 5000
MAX_RACES = 50


def _no_such_table() -> Refusal:
    return Refusal("no_such_table", msg("There is no such table. Check the link."))


class TableCache:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.setups = SetupCache(store.database)
        self.uptime = Uptime(store)
        self.effects: list[Effect] = []
        self.loaded: dict[str, LoadedTable] = {}
        self.changed: Callable[[LoadedTable], None] = lambda loaded: None
        """Called after this server has stored a change."""
        self._loading: dict[str, asyncio.Future[LoadedTable]] = {}

    def _change(
        self, before: Table | None, after: Table, events: Sequence[Event], written: list[Json]
    ) -> Change:
        pages = [at for at, seat in enumerate(after.seats) if seat and is_personal(seat.key)]
        return Change(
            after.id,
            after.version,
            after.status,
            bool(bot_turns.moves_due(after, unseen=pages)),
            written,
            deadline=int(min(after.deadlines().values(), default=0)),
            effects=[statement for effect in self.effects for statement in effect(before, after, events)],
        )

    async def exists(self, table_id: str) -> bool:
        return table_id in await self.store.heads([table_id])

    async def create(self, table_id: str, events: list[Event]) -> LoadedTable:
        """Of several that ask for one id, the first makes the table and all get it."""
        if (opened := Table.build(table_id, events[:1])).clock:
            await self.uptime.make_sure()
        events = opened.timed(events, self.uptime.now())
        table = Table.build(table_id, events)
        game, change = table.setup.game, self._change(None, table, events, list(map(to_stored, events)))
        try:
            era = await self.store.create(game.name, change, table.setup.contents, picture_ids(game))
        except Conflict:
            if await self.exists(table_id):
                return await self.get(table_id)
            raise
        loaded = self.loaded.setdefault(table.id, LoadedTable(StoredTable(table, era, None)))
        metrics.TABLES.labels(game.name).inc()
        log.info("table opened", extra={"table": table.id, "game": game.name, "players": game.players})
        self.changed(loaded)
        return loaded

    async def get(self, table_id: str) -> LoadedTable:
        """A table to change. It may lag behind another server, which `change` finds out."""
        if loaded := self.loaded.get(table_id):
            loaded.used = time.monotonic()
            return loaded
        if not TABLE_ID.fullmatch(table_id):
            raise _no_such_table()
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.ensure_future(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def latest(self, table_id: str) -> LoadedTable:
        """A table to read, with every change that any server has acknowledged."""
        loaded = await self.get(table_id)
        if loaded.behind or self.store.database.shared:
            await self.refresh(loaded)
        return loaded

    async def _load(self, table_id: str) -> LoadedTable:
        try:
            stored = await self.store.read(lambda: self._read(table_id, None))
        finally:
            del self._loading[table_id]
        loaded = self.loaded.setdefault(table_id, LoadedTable(stored))
        loaded.inherited = True
        return loaded

    def _read(self, table_id: str, known: StoredTable | None) -> StoredTable:
        try:
            if known and (stored := self._read_on(known)):
                return stored
            era, events = self._history(table_id, 1)
            return StoredTable(Table.build(table_id, self._parse(events)), era, events[-1].get("mark"))
        except (Refusal, StorageError):
            raise
        except Exception as error:
            log.error("a table cannot be read", extra={"table": table_id, "reason": repr(error)})
            refusal = msg("This table cannot be read. The host of the server can see why.")
            raise Refusal("damaged_table", refusal) from None

    def _history(self, table_id: str, first: int) -> tuple[int, list[Json]]:
        history = read_history(self.store.database, table_id, first)
        if history is None:
            raise _no_such_table()
        return history

    def _parse(self, events: list[Json]) -> list[Event]:
        return [from_stored(event, self.setups.restore) for event in events]

    def _read_on(self, known: StoredTable) -> StoredTable | None:
        """The table with its new events, or `None` if the database has lost some of what is known."""
        era, events = self._history(known.table.id, known.table.version)
        if not events or events[0].get("mark") != known.mark or era < known.era:
            log.warning(
                "a table has gone back", extra={"table": known.table.id, "version": known.table.version}
            )
            end_era(self.store.database, known.era)
            return None
        if len(events) == 1 and era == known.era:
            return known
        return StoredTable(known.table.after(self._parse(events[1:])), era, events[-1].get("mark"))

    async def refresh(self, loaded: LoadedTable) -> None:
        async with loaded.lock:
            await self._catch_up(loaded)

    async def _catch_up(self, loaded: LoadedTable) -> None:
        known = loaded.stored
        try:
            stored = await self.store.read(lambda: self._read(known.table.id, known))
        except Refusal as refusal:
            self.loaded.pop(known.table.id, None)
            loaded.lose(refusal)
            raise
        loaded.behind = False
        if stored is not known:
            loaded.publish(stored)

    async def change(self, loaded: LoadedTable, decide: Callable[[Table], list[Event]]) -> Table:
        """Add the events that `decide` gives for the newest table. None is seen until it is on disk."""
        async with loaded.lock:
            for _ in range(MAX_RACES):
                # Storing a change proves that it was decided on the newest table. A refusal proves nothing.
                sure = loaded.behind or not self.store.database.shared
                if loaded.behind:
                    await self._catch_up(loaded)
                if loaded.table.clock:
                    await self.uptime.make_sure()
                try:
                    events = loaded.table.timed(decide(loaded.table), self.uptime.now())
                    table = loaded.table.after(events) if events else loaded.table
                except TabiError:
                    if sure:
                        raise
                    events = []
                if events and await self._store(loaded, table, events):
                    return table
                if not events and sure:
                    return loaded.table
                loaded.behind = True
        raise Refusal("unavailable", msg("This table is very busy. Try again."))

    def _marked(self, events: list[Json]) -> list[Json]:
        """After a failover, another server may store something else under a version that this one knows."""
        if not self.store.database.shared:
            return events
        return [event | {"mark": secrets.token_urlsafe(6)} for event in events]

    async def _store(self, loaded: LoadedTable, table: Table, events: list[Event]) -> bool:
        before, era, mark = loaded.stored
        written = self._marked([to_stored(event) for event in events])
        try:
            await self.store.append(self._change(before, table, events, written)._replace(era=era, mark=mark))
        except Conflict:
            return False
        except BaseException:
            loaded.behind = True  # A commit whose answer was lost may have landed all the same.
            raise
        loaded.publish(StoredTable(table, era, written[-1].get("mark")))
        # It may have been evicted, and loaded again, while a request held it.
        if (current := self.loaded.get(table.id, loaded)) is not loaded:
            current.behind = True
        metrics.MOVES.inc(len(table.moves) - len(before.moves))
        if table.status == "over" != before.status:
            metrics.FINISHED.labels(table.setup.game.name).inc()
            log.info("game over", extra={"table": table.id, "moves": len(table.moves)})
        self.changed(loaded)
        return True

    def evict(self, idle_seconds: float) -> None:
        idle = sorted(
            (loaded for loaded in self.loaded.values() if not loaded.busy), key=lambda loaded: -loaded.used
        )
        cutoff = time.monotonic() - idle_seconds
        for rank, loaded in enumerate(idle):
            if loaded.used < cutoff or rank >= MAX_IDLE:
                del self.loaded[loaded.table.id]
