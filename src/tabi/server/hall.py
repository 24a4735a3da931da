"""All the tables of one server: loading them, changing them durably, and letting idle ones go."""

import asyncio
import hmac
import logging
import secrets
import time
from collections.abc import Callable
from datetime import UTC, datetime

from tabi.engine import Json
from tabi.errors import TabiError
from tabi.server import metrics
from tabi.server.errors import Conflict, Refusal, StorageError, no_such_table
from tabi.server.room import Room
from tabi.server.setups import Shelf
from tabi.server.storage.store import Change, Head, Store, end_era, read_history
from tabi.server.table import TABLE_ID, Table, new_id

log = logging.getLogger(__name__)
SEED_BITS = 53
MAX_IDLE_ROOMS = 5000
MAX_RACES = 50


def new_seed() -> int:
    return secrets.randbits(SEED_BITS)


def summary(table: Table, events: list[Json], mark: str | None = None) -> Change:
    return Change(table.id, table.version, table.status, bool(table.bots_to_move()), events, table.era, mark)


def head(table: Table) -> Head:
    return Head(table.era, table.version, table.mark)


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.shelf = Shelf(store.database)
        self.rooms: dict[str, Room] = {}
        self.changed: Callable[[Room], None] = lambda room: None
        """Called after this server has stored a change."""
        self._secret = store.database.meta("secret").encode()
        self._loading: dict[str, asyncio.Future[Room]] = {}

    def seed(self) -> int:
        return new_seed()

    def derive(self, *words: str) -> bytes:
        """Bits that nobody can guess, and that every server of this database gets from the same words."""
        return hmac.digest(self._secret, " ".join(words).encode(), "sha256")

    def deal_of_the_day(self, game: str) -> tuple[str, int]:
        """Today's date, and a seed that only this database's secret gives."""
        day = datetime.now(UTC).date().isoformat()
        return day, int.from_bytes(self.derive(game, day)) % (1 << SEED_BITS)

    async def exists(self, table_id: str) -> bool:
        return table_id in await self.store.heads([table_id])

    async def create(self, events: list[Json], table_id: str | None = None) -> Room:
        """Of several that ask for one id, the first makes the table and all get it."""
        table = Table.build(table_id or new_id(), events, self.shelf)
        game = table.setup.game
        try:
            table.era = await self.store.create(game.name, summary(table, events), table.setup.contents)
        except Conflict:
            if table_id and await self.exists(table_id):
                return await self.room(table_id)
            raise
        room = self.rooms.setdefault(table.id, Room(table))
        metrics.TABLES.labels(game.name).inc()
        log.info("table opened", extra={"table": table.id, "game": game.name, "players": game.players})
        self.changed(room)
        return room

    async def room(self, table_id: str) -> Room:
        """A table to change. It may lag behind another server, which `change` finds out."""
        if room := self.rooms.get(table_id):
            room.used = time.monotonic()
            return room
        if not TABLE_ID.fullmatch(table_id):
            raise no_such_table()
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.ensure_future(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def latest(self, table_id: str) -> Room:
        """A table to read, with every change that any server has acknowledged."""
        room = await self.room(table_id)
        if room.behind or self.store.database.shared:
            await self.refresh(room)
        return room

    async def _load(self, table_id: str) -> Room:
        try:
            table = await self.store.read(lambda: self._read(table_id, None))
        finally:
            del self._loading[table_id]
        room = self.rooms.setdefault(table_id, Room(table))
        room.inherited = True
        return room

    def _read(self, table_id: str, known: Table | None) -> Table:
        try:
            if known and (table := self._read_on(known)):
                return table
            era, events = self._history(table_id, 1)
            table = Table.build(table_id, events, self.shelf)
            table.era = era
            return table
        except (Refusal, StorageError):
            raise
        except Exception as error:
            log.error("a table cannot be read", extra={"table": table_id, "reason": repr(error)})
            raise Refusal(500, "This table cannot be read. The host of the server can see why.") from None

    def _history(self, table_id: str, first: int) -> tuple[int, list[Json]]:
        history = read_history(self.store.database, table_id, first)
        if history is None:
            raise no_such_table()
        return history

    def _read_on(self, known: Table) -> Table | None:
        """The table with its new events, or `None` if the database has lost some of what is known."""
        era, events = self._history(known.id, known.version)
        if not events or events[0].get("mark") != known.mark or era < known.era:
            log.warning("a table has gone back", extra={"table": known.id, "version": known.version})
            end_era(self.store.database, known.era)
            return None
        if len(events) == 1 and era == known.era:
            return known
        table = known.after(events[1:], self.shelf)
        table.era = era
        return table

    async def refresh(self, room: Room) -> None:
        async with room.lock:
            await self._catch_up(room)

    async def _catch_up(self, room: Room) -> None:
        known = room.table
        try:
            table = await self.store.read(lambda: self._read(known.id, known))
        except Refusal as refusal:
            self.rooms.pop(known.id, None)
            room.lose(refusal)
            raise
        room.behind = False
        if table is not known:
            room.publish(table)

    async def change(self, room: Room, decide: Callable[[Table], list[Json]]) -> Table:
        """Add the events that `decide` gives for the newest table. None is seen until it is on disk."""
        async with room.lock:
            for _ in range(MAX_RACES):
                # Storing a change proves that it was decided on the newest table. A refusal proves nothing.
                sure = room.behind or not self.store.database.shared
                if room.behind:
                    await self._catch_up(room)
                try:
                    events = self._marked(decide(room.table))
                    table = room.table.after(events, self.shelf) if events else room.table
                except TabiError:
                    if sure:
                        raise
                    events = []
                if events and await self._store(room, table, events):
                    return table
                if not events and sure:
                    return room.table
                room.behind = True
        raise Refusal(503, "This table is very busy. Try again.")

    def _marked(self, events: list[Json]) -> list[Json]:
        """After a failover, another server may store something else under a version that this one knows."""
        if not self.store.database.shared:
            return events
        return [event | {"mark": secrets.token_urlsafe(6)} for event in events]

    async def _store(self, room: Room, table: Table, events: list[Json]) -> bool:
        try:
            await self.store.append(summary(table, events, room.table.mark))
        except Conflict:
            return False
        except BaseException:
            room.behind = True  # A commit whose answer was lost may have landed all the same.
            raise
        before = room.table
        room.publish(table)
        if (current := self.rooms.get(table.id, room)) is not room:
            current.behind = (
                True  # This room was evicted, and the table loaded again, while a request held it.
            )
        metrics.MOVES.inc(len(table.moves) - len(before.moves))
        if table.status == "over" != before.status:
            metrics.FINISHED.labels(table.setup.game.name).inc()
            log.info("game over", extra={"table": table.id, "moves": len(table.moves)})
        self.changed(room)
        return True

    def evict(self, idle_seconds: float) -> None:
        idle = sorted((room for room in self.rooms.values() if not room.busy), key=lambda room: -room.used)
        cutoff = time.monotonic() - idle_seconds
        for rank, room in enumerate(idle):
            if room.used < cutoff or rank >= MAX_IDLE_ROOMS:
                del self.rooms[room.table.id]
