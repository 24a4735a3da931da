"""What Tabi needs of a database. Calls block, and each thread has a connection of its own."""

import secrets
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Self

from tabi.api.clock import Clock
from tabi.api.errors import StorageError
from tabi.server.storage.schema import FIRST_META, MIGRATIONS

Row = tuple[Any, ...]
Upgrade = Callable[["Database", int], None]
"""Converts the data that was written with a schema, once the tables have their new columns."""


class Database(ABC):
    """Errors come out as `Conflict` for a broken key, and as `StorageError` otherwise."""

    name: str
    """How messages refer to it. It holds no password."""
    shared = False
    """Whether other servers may be writing too."""
    clustered = ""
    """The clause that stores a table in the order of its key."""
    _driver_error: type[Exception]
    _begin_writing: str
    _begin_reading: str

    def __init__(self) -> None:
        self.clock = Clock()
        """By which all that is stored is dated."""
        self._connections: dict[int, Any] = {}

    def now(self) -> int:
        return int(self.clock.time())

    @abstractmethod
    def _connect(self) -> Any: ...

    @abstractmethod
    def run(self, sql: str, values: Sequence[object] = ()) -> list[Row]:
        """Run one statement, with `?` for each value."""

    @abstractmethod
    def scan(self, table: str, columns: Sequence[str]) -> Iterator[Row]:
        """All of a table, without holding it in memory."""

    @abstractmethod
    def fill(self, table: str, columns: Sequence[str], rows: Iterable[Row]) -> None: ...

    @abstractmethod
    def _has_schema(self) -> bool: ...

    def _lock_schema(self) -> None:  # noqa: B027
        """Keep other servers from migrating until this transaction ends."""

    def verify(self) -> None:  # noqa: B027
        """Fail if this is no longer the database that was opened. It is cheap."""

    def check_integrity(self) -> None:  # noqa: B027
        """Fail if there is damage that copying would not notice."""

    def transaction(self) -> AbstractContextManager[None]:
        """Whatever this thread runs inside is on disk, all of it, when the block ends without an error."""
        return self._within(self._begin_writing)

    def snapshot(self) -> AbstractContextManager[None]:
        """Whatever this thread reads inside is from one instant."""
        return self._within(self._begin_reading)

    @contextmanager
    def _within(self, begin: str) -> Iterator[None]:
        self.run(begin)
        connection = self.connection
        try:
            yield
            self.run("COMMIT")
        except BaseException:
            try:
                connection.rollback()
            except self._driver_error:
                self._hang_up()
            raise

    def tell(self, news: str) -> None:  # noqa: B027
        """Tell the other servers something; inside a transaction, when it commits."""

    def listen(self, heard: Callable[[str | None], None], stop: threading.Event) -> None:  # noqa: B027
        """Pass on all news until `stop` is set. `None` means that some may have been missed."""

    @property
    def connection(self) -> Any:
        thread = threading.get_ident()
        if thread not in self._connections:
            self._connections[thread] = self._connect()
        return self._connections[thread]

    def _hang_up(self) -> None:
        if connection := self._connections.pop(threading.get_ident(), None):
            connection.close()

    def close(self) -> None:
        while self._connections:
            self._connections.popitem()[1].close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def meta(self, name: str) -> str:
        rows = self.run("SELECT value FROM tabi_meta WHERE name = ?", [name])
        if not rows:
            raise StorageError(f"{self.name} is damaged: the entry '{name}' is missing from tabi_meta.")
        return str(rows[0][0])

    def schema_version(self) -> int:
        version = self.meta("schema") if self._has_schema() else "0"
        if not version.isdecimal() or int(version) > len(MIGRATIONS):
            raise StorageError(
                f"{self.name} was written by a newer Tabi (it has schema version {version}, and this "
                f"Tabi supports up to {len(MIGRATIONS)}). It has not been changed. Upgrade Tabi to use "
                "it."
            )
        return int(version)

    def migrate(self, create: bool, upgrade: Upgrade | None) -> None:
        """Without `upgrade`, an older schema stays, as a backup or a running older server needs."""
        version = self.schema_version()
        if not version and not create:
            raise StorageError(f"{self.name} is not a Tabi database.")
        if version == len(MIGRATIONS) or (version and not upgrade):
            return
        with self.transaction():
            self._lock_schema()
            version = self.schema_version()
            for migration in MIGRATIONS[version:]:
                for statement in migration:
                    self.run(statement.format(clustered=self.clustered))
            self.complete_meta()
            if upgrade:
                upgrade(self, version)

    def complete_meta(self) -> None:
        insert = "INSERT INTO tabi_meta (name, value) VALUES (?, ?) ON CONFLICT (name) DO "
        for pair in (FIRST_META | {"secret": secrets.token_hex(32)}).items():
            self.run(insert + "NOTHING", pair)
        self.run(insert + "UPDATE SET value = excluded.value", ["schema", str(len(MIGRATIONS))])
