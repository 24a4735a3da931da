"""All the tables of one server: loading them, changing them durably, and letting idle ones go."""

import asyncio
import gc
import logging
import secrets
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from tabi.engine import Json
from tabi.errors import TabiError
from tabi.server import metrics
from tabi.server.memory import BUSY, MB, SOCKET, Memory
from tabi.server.settings import Settings
from tabi.server.storage.effects import Effect
from tabi.server.storage.errors import Conflict, StorageError
from tabi.server.storage.loaded_table import LoadedTable, StoredTable, Watcher
from tabi.server.storage.setup_cache import SetupCache
from tabi.server.storage.store import Change, Store, end_era, read_history
from tabi.server.storage.uptime import Uptime
from tabi.server.storage.weights import TABLE, weigh_table
from tabi.tables import bot_turns
from tabi.tables.events import Event, from_stored, to_stored
from tabi.tables.ids import TABLE_ID, is_personal
from tabi.tables.refusals import Refusal
from tabi.tables.setup import Setup, picture_ids
from tabi.tables.table import Table
from tabi.words import msg

log = logging.getLogger(__name__)
MAX_RACES = 50
HEAVY = 1 * MB
"""No usual game grows to this."""
LARGE_FILES = 3 * MB
VERY_LARGE = msg("The server is at its limit of tables with very large files. Try later.")
SOCKETS_A_SEAT = 2
"""So many count as the game's own. Any more count as spectators."""
COLLECT_EVERY = 30


def _no_such_table() -> Refusal:
    return Refusal("no_such_table", msg("There is no such table. Check the link."))


@contextmanager
def unless_damaged() -> Iterator[None]:
    """Among several tables, pass over one that is damaged or has been deleted. Other refusals are raised."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code not in ("damaged_table", "no_such_table"):
            raise


class TableCache:
    def __init__(self, store: Store, memory: Memory | None = None) -> None:
        self.store = store
        self.memory = memory or Memory(Settings.memory)
        self.memory.cached = lambda: self._weight + self.setups.weight
        self.memory.let_go = self._let_go
        self.setups = SetupCache(store.database)
        self.uptime = Uptime(store)
        self.effects: list[Effect] = []
        self.loaded: dict[str, LoadedTable] = {}
        self.changed: Callable[[LoadedTable], None] = lambda loaded: None
        """Called after this server has stored a change."""
        self._loading: dict[str, asyncio.Future[LoadedTable]] = {}
        self._weight = 0
        """Of the loaded tables. They are weighed every few seconds, so that a move need not."""
        self._weighed = 0.0
        self._too_heavy: dict[str, tuple[int, str]] = {}
        """What each table needed that found no room, so that it is not read again in vain."""
        self._collected = 0.0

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
        self.memory.make_room(TABLE, refusal=self.no_room_for(table.setup))
        game, change = table.setup.game, self._change(None, table, events, list(map(to_stored, events)))
        try:
            era = await self.store.create(game.name, change, table.setup.contents, picture_ids(game))
        except Conflict:
            if await self.exists(table_id):
                return await self.get(table_id)
            raise
        loaded = self._keep(LoadedTable(StoredTable(table, era, None)))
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
        """A table that nobody follows can be evicted again, so loading one takes nothing from the others."""
        try:
            needed, refusal = self._too_heavy.get(table_id, (TABLE, BUSY))
            self.memory.make_room(needed, True, refusal)
            stored = await self.store.read(lambda: self._read(table_id, None))
        finally:
            del self._loading[table_id]
        loaded, setup = LoadedTable(stored), stored.table.setup
        loaded.inherited = True
        try:
            self.memory.make_room(weigh_table(loaded), True, refusal := self.no_room_for(setup))
        except Refusal:
            shared = any(other.table.setup is setup for other in self.loaded.values())
            own = 0 if shared else self.setups.weight_of(setup)
            if len(self._too_heavy) > 1000:
                self._too_heavy.clear()
            self._too_heavy[table_id] = weigh_table(loaded) + own, refusal
            raise
        self._too_heavy.pop(table_id, None)
        return self._keep(loaded)

    def no_room_for(self, setup: Setup) -> str:
        return VERY_LARGE if self.setups.weight_of(setup) > LARGE_FILES else BUSY

    def _keep(self, new: LoadedTable) -> LoadedTable:
        loaded = self.loaded.setdefault(new.table.id, new)
        self._weigh(loaded)
        return loaded

    def _weigh(self, loaded: LoadedTable) -> None:
        before, loaded.weight = loaded.weight, weigh_table(loaded)
        self._weight += loaded.weight - before

    def _drop(self, table_id: str) -> None:
        if loaded := self.loaded.pop(table_id, None):
            self._weight -= loaded.weight

    def follow(self, loaded: LoadedTable, watcher: Watcher) -> None:
        """A socket keeps its table in memory, so it is a newcomer unless it is a player's."""
        table = loaded.table
        seat = table.find(watcher.key) if table.status == "playing" else None
        others = (other for other in loaded.watchers if table.find(other.key) == seat)
        playing = seat is not None and sum(1 for _ in others) < SOCKETS_A_SEAT
        if self.loaded.get(table.id) is not loaded:  # It was evicted while the socket said whose it is.
            raise Refusal("busy", BUSY)
        loaded.watchers.add(watcher)
        try:
            self.memory.make_room(in_progress=playing)
        except Refusal:
            loaded.watchers.remove(watcher)
            raise

    def _read(self, table_id: str, known: StoredTable | None) -> StoredTable:
        try:
            if known and (stored := self._read_on(known)):
                return stored
            era, events = self._history(table_id, 1)
            table = Table.build(table_id, [*self._parse(events[:1])]).after(self._parse(events[1:]))
            return StoredTable(table, era, events[-1].get("mark"))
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

    def _parse(self, events: Iterable[Json]) -> Iterator[Event]:
        """One at a time, since a host may have gone through many setups."""
        return (from_stored(event, self.setups.restore) for event in events)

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
            self._drop(known.table.id)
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
        """Let go of the tables that have long been idle, and of more if the others have grown."""
        since, self._weighed = self._weighed, time.monotonic()
        cutoff = self._weighed - idle_seconds
        for table_id in [key for key, each in self.loaded.items() if each.used < cutoff and not each.busy]:
            self._drop(table_id)
        for loaded in self.loaded.values():
            if loaded.used >= since:
                self._weigh(loaded)
        if self.memory.is_short:
            self._collect_setups()
        if self.memory.used > self.memory.room:
            self._let_go(self.memory.room)
            self._shed()

    def _let_go(self, most: int) -> None:
        """By their ids, so that nothing here keeps a table's setup alive."""
        idle = sorted((loaded.used, key) for key, loaded in self.loaded.items() if not loaded.busy)
        for _, table_id in idle:
            if self.memory.used <= most:
                return
            self._drop(table_id)
        if self.memory.used > most:
            self.setups.forget_unused()

    def _shed(self) -> None:
        """Finished games and tables far heavier than usual lose their sockets, so that the others play on."""
        spare = [
            (loaded.weight, key)
            for key, loaded in self.loaded.items()
            if loaded.weight > HEAVY or loaded.table.status == "over"
        ]
        # A socket is counted until it has closed, which is after this.
        closing = 0
        for _, table_id in sorted(spare, reverse=True):
            if self.memory.used - closing * SOCKET <= self.memory.room:
                return
            closing += len(self.loaded[table_id].watchers)
            self.loaded[table_id].lose(Refusal("busy", BUSY))
            self._drop(table_id)

    def _collect_setups(self) -> None:
        """A cycle can keep a setup that no table has, and full collections are otherwise rare."""
        if time.monotonic() > self._collected + COLLECT_EVERY:
            self._collected = time.monotonic()
            in_use = {loaded.table.setup for loaded in self.loaded.values()}
            if self.setups.weight - sum(map(self.setups.weight_of, in_use)) > self.memory.room // 5:
                gc.collect()
