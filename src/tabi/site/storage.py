"""The tables of one browser. As on a server, a change is seen only once it is stored."""

import json
import time
from collections.abc import Callable
from typing import Any, Protocol

from tabi.engine import Json
from tabi.errors import TabiError
from tabi.tables import view
from tabi.tables.events import Event, from_stored, to_stored
from tabi.tables.refusals import Refusal
from tabi.tables.setup import Setup
from tabi.tables.table import Table
from tabi.words import msg


class Database(Protocol):
    """`web/shared/local/database.js`, which all the tabs of a browser share. Lists travel as JSON."""

    async def events(self, table: str, after: int) -> str: ...

    async def append(self, table: str, after: int, events: str, summary: str) -> bool:
        """False, with nothing stored, if the table has more than `after` events.

        With an empty `summary`, the stored one stays.
        """

    async def content(self, digest: str) -> str:
        """Empty if there is none."""

    async def keep(self, digest: str, content: str) -> None: ...


class Tables:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[str, Table] = {}
        self._contents: dict[str, Any] = {}

    async def fetch(self, *digests: str) -> None:
        """Have these files at hand for `rows`, which cannot wait."""
        for digest in digests:
            if digest not in self._contents and (text := await self._database.content(digest)):
                self._contents[digest] = json.loads(text)

    def rows(self, digest: str) -> object:
        if digest not in self._contents:
            raise TabiError(msg("That file is not in this browser. Choose it again."))
        return self._contents[digest]

    async def _parse(self, stored: list[Json]) -> list[Event]:
        await self.fetch(*(d for event in stored for d in event.get("setup", {}).get("content", {}).values()))
        return [from_stored(event, lambda setup: Setup.restore(setup, self.rows)) for event in stored]

    async def find(self, table_id: str) -> Table | None:
        """With all that other tabs have added."""
        known = self._known.get(table_id)
        stored = json.loads(await self._database.events(table_id, known.version if known else 0))
        if stored:
            events = await self._parse(stored)
            known = self._known[table_id] = known.after(events) if known else Table.build(table_id, events)
        return known

    async def latest(self, table_id: str) -> Table:
        if table := await self.find(table_id):
            return table
        raise Refusal("no_such_table", msg("This browser has no such table. A game stays where it began."))

    async def _append(self, table: Table, events: list[Event], was_over: bool = False) -> bool:
        """A finished game keeps its summary, and with it the time at which it finished."""
        now = time.time()
        host = table.occupant(table.host).key if table.host is not None else None
        summary = view.summary(table, host or "") | {
            "updated": now,
            "finished": now if table.status == "over" else None,
        }
        stored = json.dumps([to_stored(event) for event in events])
        after = table.version - len(events)
        return await self._database.append(table.id, after, stored, "" if was_over else json.dumps(summary))

    async def create(self, table_id: str, events: list[Event]) -> Table:
        """Of two tabs that ask for one id, the first makes the table and both get it."""
        table = Table.build(table_id, events)
        for digest, content in table.setup.contents.items():
            await self._database.keep(digest, content)
        if await self._append(table, events):
            self._known[table_id] = table
        return await self.latest(table_id)

    async def change(self, table_id: str, decide: Callable[[Table], list[Event]]) -> Table:
        """If another tab was first, it decides again."""
        while True:
            table = await self.latest(table_id)
            if not (events := decide(table)):
                return table
            if await self._append(after := table.after(events), events, table.status == "over"):
                self._known[table_id] = after
                return after
