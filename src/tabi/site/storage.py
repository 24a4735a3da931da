"""The tables of one browser."""

import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Protocol, TypeVar

from tabi.api.clock import Clock
from tabi.api.errors import Conflict, StorageError
from tabi.api.needs import StoredTable
from tabi.tables import view
from tabi.tables.events import TableEvent, from_stored, to_stored
from tabi.tables.refusals import Refusal
from tabi.tables.setup import Setup, rows_in
from tabi.tables.table import Table
from tabi.words import msg

T = TypeVar("T")


class Database(Protocol):
    """`web/shared/local/database.js`, which all the tabs of a browser share. Lists travel as JSON."""

    async def events(self, table: str, after: int) -> str: ...

    async def append(self, table: str, after: int, events: str, summary: str) -> bool:
        """False, with nothing stored, if the table has more than `after` events.

        With an empty `summary`, the stored one stays.
        """

    async def finished(self) -> str:
        """The time at which each finished table ended, by its id."""

    async def content(self, digest: str) -> str:
        """Empty if there is none."""

    async def keep(self, digest: str, content: str) -> None: ...


async def done(work: Awaitable[T]) -> T:
    try:
        return await work
    except Exception as error:
        raise StorageError(str(error)) from error


class Tables:
    shared = True

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def read(self, table_id: str, known: StoredTable | None) -> StoredTable:
        stored = json.loads(await done(self._database.events(table_id, known.table.version if known else 0)))
        if known and not stored:
            return known
        if not stored:
            raise Refusal(
                "no_such_table",
                msg("This game is not saved in this browser. Open it in the browser where you started it."),
            )
        digests = {
            digest for event in stored for digest in event.get("setup", {}).get("content", {}).values()
        }
        texts = {digest: await self.upload(digest) for digest in digests}
        events = [
            from_stored(each, lambda it: Setup.restore(it, lambda d: rows_in(texts[d]))) for each in stored
        ]
        return StoredTable(known.table.after(events) if known else Table.build(table_id, events))

    async def write(
        self, before: StoredTable | None, after: Table, events: Sequence[TableEvent]
    ) -> StoredTable:
        """With a summary, so that the home page need not wait for Python. A finished game keeps its date."""
        for digest, text in () if before else after.setup.contents.items():
            await self.keep_upload(digest, text, {})
        now, host = self._clock.time(), after.occupant(after.host).key if after.host is not None else None
        summary = json.dumps(view.summary(after, host or "", now, now if after.status == "over" else None))
        if before and before.table.status == "over":
            summary = ""
        written = json.dumps([to_stored(event) for event in events])
        if not await done(self._database.append(after.id, after.version - len(events), written, summary)):
            raise Conflict("Another tab was first.")
        return StoredTable(after)

    async def share(self, make: Callable[[], Setup]) -> Setup:
        return make()

    async def upload(self, digest: str) -> str | None:
        return await done(self._database.content(digest)) or None

    async def keep_upload(self, digest: str, text: str, pictures: Mapping[str, bytes]) -> bool:
        await done(self._database.keep(digest, text))
        return not pictures
