"""How much a server takes on at once. docs/server.md has the table."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tabi.api.open_tables import BUSY, Capacity
from tabi.engine.machine import cores
from tabi.tables.refusals import Refusal

MB = 1_000_000
USUAL_MEMORY, FIXED_MEMORY = 512, 320
"""In MB. The fixed part is for the program and three workers."""


class Places:
    """For what may happen only so many times at once."""

    def __init__(self, most: float) -> None:
        self.most, self.taken = most, 0

    @contextmanager
    def take(self) -> Iterator[None]:
        if self.taken >= self.most:
            raise Refusal("busy", BUSY)
        self.taken += 1
        try:
            yield
        finally:
            self.taken -= 1


class Room(NamedTuple):
    in_memory: Capacity
    sockets: Places
    files: Places
    """Those that are being received or read."""
    bodies: Places
    """Of other requests, which have come only in part."""
    long_answers: Places
    workers: int
    """In each of the three pools."""

    @classmethod
    def within(cls, megabytes: int) -> "Room":
        scale = (megabytes - FIXED_MEMORY) / (USUAL_MEMORY - FIXED_MEMORY)
        return cls(
            Capacity(tables=600 * scale, history=20 * MB * scale, content=16 * MB * scale),
            sockets=Places(1400 * scale),
            files=Places(16),
            bodies=Places(200 * scale),
            long_answers=Places(4 * scale),
            workers=max(1, min(megabytes // USUAL_MEMORY, cores() - 1, 8)),
        )
