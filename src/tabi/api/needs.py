"""What the operations need of any host."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol, TypeVar, TypeVarTuple

from tabi.api.fields import Invitation
from tabi.engine import Record
from tabi.tables.events import TableEvent
from tabi.tables.history import Played
from tabi.tables.setup import Setup
from tabi.tables.table import Table

T = TypeVar("T")
Args = TypeVarTuple("Args")
Lane = Literal["bots", "search", "advice", "files", "coach", "lab"]
Rate = Literal["tables", "uploads", "rare"]
"""What one address may do only so often. `rare` is whatever else a stranger can have stored."""
GAMES_AT_ONCE = 25
"""That one request replays, to add them to a person's record."""


class StoredTable(NamedTuple):
    """A version of a table that is on disk."""

    table: Table
    era: int = 0
    """It rises when the storage has, or may have, lost changes."""
    mark: str | None = None
    """That of the last event. It tells apart two histories of the same length."""
    size: int = 0
    """Of its events, in bytes."""


class TableStore(Protocol):
    """Its methods raise `StorageError` when it fails."""

    shared: bool
    """Whether other servers, or other tabs, write to it too."""

    async def read(self, table_id: str, known: StoredTable | None) -> StoredTable:
        """The `known` one itself, if that is still the newest."""

    async def write(
        self, before: StoredTable | None, after: Table, events: Sequence[TableEvent]
    ) -> StoredTable:
        """Return once it is on disk, or raise `Conflict` if `before` is no longer the newest."""

    async def share(self, make: Callable[[], Setup]) -> Setup:
        """Call it where it holds nobody up, and give an equal one that is already in use, if there is one."""

    async def upload(self, digest: str) -> str | None: ...

    async def keep_upload(self, digest: str, text: str, pictures: Mapping[str, bytes]) -> bool:
        """False if the pictures found no room."""


class History(Protocol):
    """People's finished games, and the Hard bot's scores in daily challenges."""

    async def catch_up(self, key: str) -> bool:
        """Note some games that have finished since last time. False if more are left."""

    async def games(self, key: str) -> list[Played]: ...

    async def par(self, game: str, day: str) -> int | None: ...

    async def keep_par(self, game: str, day: str, score: int) -> None: ...


class Jobs(Protocol):
    """Slow work. A job may run in another process, so it and its arguments must pickle."""

    async def run(self, lane: Lane, job: Callable[[*Args], T], *args: *Args) -> T: ...

    async def about(self, lane: Lane, table: Table, job: Callable[[Record], T]) -> T: ...


class SentFile(Protocol):
    def read_bytes(self) -> bytes: ...


class Request(Protocol):
    method: str
    path: str
    """After `/api`."""
    query: dict[str, str]

    def header(self, name: str) -> str | None: ...

    async def json(self) -> object: ...

    async def file(self, name: str) -> SentFile:
        """The body, as a file of that name."""

    def count(self, rate: Rate) -> None:
        """Refuse it if its sender has done such things too often."""

    def invitation(self, origin: str, path: str) -> Invitation: ...

    def host_name(self) -> str:
        """At which the sender reaches Tabi."""
