"""Whole tables in and out of the database, with all that is written in the same transaction."""

import logging
import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

import orjson

from tabi.api.errors import StorageError
from tabi.api.needs import StoredTable
from tabi.engine import Json
from tabi.server import metrics
from tabi.server.storage.club_effects import keep_club_games
from tabi.server.storage.effects import Effect, has_just_ended
from tabi.server.storage.first_tries import keep_first_tries
from tabi.server.storage.outbox import queue_pushes
from tabi.server.storage.pictures import keep_pictures
from tabi.server.storage.setup_cache import SetupCache
from tabi.server.storage.store import Change, Store, end_era, read_content, read_history
from tabi.server.storage.table_lists import keep_lists
from tabi.server.storage.uploads import keep_upload
from tabi.tables import bot_turns
from tabi.tables.events import TableEvent, from_stored, to_stored
from tabi.tables.ids import TABLE_ID, is_personal
from tabi.tables.refusals import Refusal
from tabi.tables.setup import Setup, picture_ids
from tabi.tables.table import Table
from tabi.words import msg

log = logging.getLogger(__name__)
EFFECTS: tuple[Effect, ...] = (keep_lists, keep_first_tries, keep_club_games, queue_pushes)


def _size(events: Sequence[Json]) -> int:
    return len(orjson.dumps(events))


class Tables:
    def __init__(self, store: Store) -> None:
        self._store, self._database, self.shared = store, store.database, store.database.shared
        self._setups = SetupCache(store.database)

    async def read(self, table_id: str, known: StoredTable | None) -> StoredTable:
        return await self._store.read(lambda: self._read(table_id, known))

    def _read(self, table_id: str, known: StoredTable | None) -> StoredTable:
        try:
            if known and (stored := self._read_on(known)):
                return stored
            era, events = self._history(table_id, 1)
            table = Table.build(table_id, [*self._parse(events[:1])]).after(self._parse(events[1:]))
            return StoredTable(table, era, events[-1].get("mark"), _size(events))
        except (Refusal, StorageError):
            raise
        except Exception as error:
            log.error("a table cannot be read", extra={"table": table_id, "reason": repr(error)})
            refusal = msg(
                "This table cannot be opened. Whoever runs the server can find the reason in its log."
            )
            raise Refusal("damaged_table", refusal) from None

    def _history(self, table_id: str, first: int) -> tuple[int, list[Json]]:
        history = read_history(self._database, table_id, first) if TABLE_ID.fullmatch(table_id) else None
        if history is None:
            raise Refusal("no_such_table", msg("This table does not exist. Check the link."))
        return history

    def _parse(self, events: Iterable[Json]) -> Iterator[TableEvent]:
        """One at a time, since a host may have gone through many setups."""
        return (from_stored(event, self._setups.restore) for event in events)

    def _read_on(self, known: StoredTable) -> StoredTable | None:
        """The table with its new events, or `None` if the database has lost some of what is known."""
        table = known.table
        era, events = self._history(table.id, table.version)
        if not events or events[0].get("mark") != known.mark or era < known.era:
            log.warning("a table has gone back", extra={"table": table.id, "version": table.version})
            end_era(self._database, known.era)
            return None
        if not (new := events[1:]) and era == known.era:
            return known
        return StoredTable(
            table.after(self._parse(new)), era, events[-1].get("mark"), known.size + _size(new)
        )

    async def write(
        self, before: StoredTable | None, after: Table, events: Sequence[TableEvent]
    ) -> StoredTable:
        written, was, game = list(map(to_stored, events)), before.table if before else None, after.setup.game
        if self.shared:  # After a failover, another server may store something else under a known version.
            written = [event | {"mark": secrets.token_urlsafe(6)} for event in written]
        pages = [at for at, seat in enumerate(after.seats) if seat and is_personal(seat.key)]
        now = self._database.clock.time()
        change = Change(
            after.id,
            after.version,
            after.status,
            bool(bot_turns.moves_due(after, unseen=pages)),
            written,
            *(before[1:3] if before else (0, None)),
            deadline=int(min(after.deadlines().values(), default=0)),
            effects=[statement for effect in EFFECTS for statement in effect(was, after, events, now)],
        )
        if before:
            await self._store.append(change)
            era = before.era
            metrics.MOVES.inc(len(after.moves) - len(before.table.moves))
        else:
            era = await self._store.create(game.name, change, after.setup.contents, picture_ids(game))
            metrics.TABLES.labels(game.name).inc()
            log.info("table opened", extra={"table": after.id, "game": game.name, "players": game.players})
        if has_just_ended(was, after):
            metrics.FINISHED.labels(game.name).inc()
            log.info("game over", extra={"table": after.id, "moves": len(after.moves)})
        return StoredTable(
            after, era, written[-1].get("mark"), (before.size if before else 0) + _size(written)
        )

    async def share(self, make: Callable[[], Setup]) -> Setup:
        return await self._store.read(lambda: self._setups.share(make))

    async def upload(self, digest: str) -> str | None:
        return await self._store.read(lambda: read_content(self._database, digest))

    async def keep_upload(self, digest: str, text: str, pictures: Mapping[str, bytes]) -> bool:
        await self._store.write(lambda: keep_upload(self._database, digest, text))
        return not pictures or await self._store.write(lambda: keep_pictures(self._database, pictures))
