"""Serves the operations inside a browser, for a static site."""

import asyncio
import gzip
import json
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TypeVar, TypeVarTuple
from urllib.parse import parse_qsl, unquote

from tabi.api import operations
from tabi.api.call import Call
from tabi.api.chance import Chance
from tabi.api.clock import Clock, TableTime
from tabi.api.errors import StorageError
from tabi.api.fields import Invitation
from tabi.api.host import Host, needs_a_server
from tabi.api.needs import Lane, Rate
from tabi.api.open_table import OpenTable
from tabi.api.open_tables import Capacity, OpenTables
from tabi.api.presence import Presence, Present
from tabi.api.written import Written, as_json
from tabi.engine import Record
from tabi.engine.installed import find_game
from tabi.errors import TabiError
from tabi.site.history import History
from tabi.site.storage import Database, Tables
from tabi.tables import actions, view
from tabi.tables.refusals import Refusal
from tabi.tables.setup import Setup
from tabi.tables.table import Table
from tabi.words import msg

T = TypeVar("T")
Args = TypeVarTuple("Args")


@dataclass
class Request:
    method: str
    address: str
    """After `/api`."""
    headers: dict[str, str]
    body: bytes

    def __post_init__(self) -> None:
        path, _, query = self.address.partition("?")
        self.path, self.query = unquote(path), dict(parse_qsl(query, keep_blank_values=True))

    def header(self, name: str) -> str | None:
        return self.headers.get(name)

    async def json(self) -> object:
        try:
            return json.loads(self.body) if self.body else None
        except json.JSONDecodeError as error:
            raise Refusal(
                "not_json", msg("This is not JSON (at character {at}).", at=error.pos + 1)
            ) from None

    async def file(self, name: str) -> "Request":
        return self

    def read_bytes(self) -> bytes:
        return self.body

    def count(self, rate: Rate) -> None:
        """Nobody else is here to be protected."""

    def invitation(self, origin: str, path: str) -> Invitation:
        raise needs_a_server()

    def host_name(self) -> str:
        raise needs_a_server()


class OneThread:
    async def run(self, lane: Lane, job: Callable[[*Args], T], *args: *Args) -> T:
        if lane in ("bots", "search"):
            await asyncio.sleep(0.02)  # So that the answer to a person's move leaves first.
        return job(*args)

    async def about(self, lane: Lane, table: Table, job: Callable[[Record], T]) -> T:
        return await self.run(lane, job, table.record())


class AllHere(Presence):
    """Everyone who plays in a browser is at that browser."""

    def at(self, table_id: str) -> Present:
        seats = self._open[table_id].table.seats
        return {"connected": [at for at, seat in enumerate(seats) if seat and seat.key], "watching": 0}

    def unseen(self, opened: OpenTable) -> list[int]:
        return []

    def has_audience(self, opened: OpenTable) -> bool:
        return True


@cache
def prepare(game: str) -> None:
    """Do in advance what the first table of a game would wait for."""
    setup = Setup(find_game(game)())
    view.show(Table.build("", actions.open_table(setup, 0, "Tabi", "key")), 0)
    setup.game.catalog()


def _for_players(error: Exception) -> TabiError:
    if isinstance(error, StorageError):
        full = msg("This browser cannot save the game. Free up some space, or turn off private browsing.")
        return Refusal("storage_failed", full)
    if isinstance(error, TabiError):
        return error
    if isinstance(error, ModuleNotFoundError):  # Pillow, for a designer's pictures.
        return needs_a_server()
    traceback.print_exc()
    return Refusal("server_fault", msg("Something went wrong in Tabi. Your games are still saved."))


class Site(Host):
    def __init__(self, database: Database, pace: float = 1) -> None:
        stored = Tables(database, clock := Clock())
        tables, history = OpenTables(stored, TableTime(clock), Capacity()), History(database, stored)
        # With one secret for all, the daily challenge is the same in every browser.
        super().__init__(tables, AllHere(tables), OneThread(), history, Chance("site", clock), pace)

    async def ask(self, head: str, body: bytes = b"") -> str:
        """`head` is JSON with the `method`, `address` and `headers`. It gives a status, a space, and JSON."""
        call = Call(self, Request(**json.loads(head), body=bytes(body)))
        try:
            status, answer = 200, await operations.answer(call)
        except Exception as error:
            status, answer = call.problem(_for_players(error))
        for opened in self.tables.open.values():
            self.autoplay.wake(opened)  # Another tab, or an earlier visit, may have left a bot to move.
        if not isinstance(answer, Written):
            answer = Written(as_json(answer, call.language), is_gzipped=False)
        text = gzip.decompress(answer.body) if answer.is_gzipped else answer.body
        return f"{status} {text.decode()}"
