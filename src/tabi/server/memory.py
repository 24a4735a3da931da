"""The one budget for a server's memory. What visitors can make grow is weighed, and refused past its room.

Python seldom gives memory back, so the process's own size cannot say whether there is room in it.
"""

import ctypes
import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import psutil

from tabi.tables.refusals import Refusal
from tabi.words import msg

MB = 1_000_000
PROGRAM = 100 * MB
"""The server with nobody at it, and its caches of a fixed size."""
SOCKET = 32_000
FOR_NEWCOMERS = 0.9
"""Of the room. The rest is kept for games in progress."""
LITTLE_IN_TRANSIT = 16 * MB
BUSY = msg("The server is busy with such requests. Try again in a moment.")


def resident(process: psutil.Process | None = None) -> int:
    """By default, of this process."""
    try:
        return (process or psutil.Process()).memory_info().rss
    except psutil.Error:
        return 0


def _give_back() -> None:
    gc.collect()
    if sys.platform == "linux" and (
        trim := getattr(ctypes.CDLL(None), "malloc_trim", None)
    ):  # Only in glibc.
        trim(0)


class Memory:
    def __init__(self, megabytes: int) -> None:
        self.budget = megabytes * MB
        self.room = (self.budget - PROGRAM) * 2 // 3
        """For tables, their content, sockets and what is in transit. The rest is for workers."""
        self.cached: Callable[[], int] = lambda: 0
        """The weight of the tables in memory, with their content."""
        self.let_go: Callable[[int], None] = lambda most: None
        """Evicts idle tables until no more than this is `used`, if it can."""
        self._sockets = self._in_transit = 0
        self._was_short = False

    @property
    def used(self) -> int:
        return self.cached() + self._sockets * SOCKET + self._in_transit

    @property
    def is_short(self) -> bool:
        return self.used > self.room * 3 // 4

    def settle(self) -> None:
        """Once a crowd has left, the workers get its memory. That stalls the server, so it is done once."""
        if self.is_short:
            self._was_short = True
        elif self._was_short and self.used < self.room // 4:
            self._was_short = False
            _give_back()

    def make_room(self, size: int = 0, in_progress: bool = False, refusal: str = BUSY) -> None:
        most = int(self.room * (1 if in_progress else FOR_NEWCOMERS)) - size
        if self.used > most:
            self.let_go(most)
            if self.used > most:
                raise Refusal("busy", refusal)

    @contextmanager
    def socket(self) -> Iterator[None]:
        """Until it has said whose it is, a socket may be that of a game in progress."""
        self.make_room(SOCKET, in_progress=True)
        self._sockets += 1
        try:
            yield
        finally:
            self._sockets -= 1

    @contextmanager
    def in_transit(self, size: int, in_progress: bool = False, refusal: str = BUSY) -> Iterator[None]:
        """For a file or a long answer. Together they get a third of the room, however slow their clients."""
        together = self._in_transit + size
        if self._in_transit and together > self.room // 3:
            raise Refusal("busy", refusal)
        # A long run of bytes needs fresh pages. The gaps that evicted tables leave are of no use to it.
        crowded = self._in_transit or self.is_short
        if crowded and together > LITTLE_IN_TRANSIT and resident() + together > PROGRAM + self.room:
            raise Refusal("busy", refusal)
        self.make_room(size, in_progress, refusal)
        self._in_transit += size
        try:
            yield
        finally:
            self._in_transit -= size
