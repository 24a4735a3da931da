"""Work that would hold up the event loop runs in other processes, with limits of time and memory."""

import asyncio
import math
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar, TypeVarTuple

from pebble import ProcessExpired, ProcessPool

from tabi.api.needs import Lane
from tabi.engine import Record
from tabi.server import metrics
from tabi.server.capacity import MB, Places, Room
from tabi.server.positions import Position
from tabi.tables.refusals import Refusal
from tabi.tables.table import Table
from tabi.words import msg

T = TypeVar("T")
Args = TypeVarTuple("Args")
MOST_MB = 320
"""That one worker may allocate."""


def _confine() -> None:
    def end_with_the_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    threading.Thread(target=end_with_the_server, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group.
    if sys.platform != "win32":
        import resource

        os.nice(3)  # Answering players comes first. Much lower, and a busy machine would starve the bots.
        with suppress(ValueError, OSError):  # macOS refuses, and so does a stricter limit set by the host.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MB * MB,) * 2)


def _last_in_line(job: Callable[[*Args], T], *args: *Args) -> T:
    """For a process that does only this job. Games and their bots come first."""
    if sys.platform != "win32":
        os.nice(7)
    return job(*args)


class _Lane(NamedTuple):
    """One kind of work. It hands its pool a job for each worker, so lanes that share one take turns."""

    pool: ProcessPool
    running: asyncio.Semaphore
    jobs: Places
    seconds: float


class Workers:
    def __init__(self, room: Room) -> None:
        def lane(pool: ProcessPool, may_wait: float, seconds: float) -> _Lane:
            return _Lane(pool, asyncio.Semaphore(room.workers), Places(room.workers + may_wait), seconds)

        # What takes much memory is kept apart: large decks go to the second pool, and pictures to the third.
        # There each job has a new process, which leaves nothing behind for the next.
        pool = partial(
            ProcessPool, room.workers, initializer=_confine, context=multiprocessing.get_context("spawn")
        )
        quick, thinking, reading = self._pools = pool(), pool(), pool(max_tasks=1)
        self.lanes: dict[Lane, _Lane] = {
            "bots": lane(quick, math.inf, 20),
            "search": lane(thinking, math.inf, 30),
            "advice": lane(thinking, 200, 10),
            "files": lane(reading, 16, 10),
            "coach": lane(reading, 40, 180),
            "lab": lane(reading, 8, 30),
        }
        for name, each in self.lanes.items():
            metrics.JOBS.labels(name).set_function(partial(getattr, each.jobs, "taken"))

    async def run(self, lane: Lane, job: Callable[[*Args], T], *args: *Args) -> T:
        pool, running, jobs, seconds = self.lanes[lane]
        work = partial(_last_in_line, job) if lane == "lab" else job
        with jobs.take():
            async with running:
                try:
                    return await asyncio.wrap_future(pool.schedule(work, list(args), timeout=seconds))
                except TimeoutError:
                    refusal = msg("This takes longer than the limit of {seconds:g} seconds.", seconds=seconds)
                    raise Refusal("too_much_work", refusal) from None
                except MemoryError:
                    refusal = msg("This needs more than the limit of {most} MB.", most=MOST_MB)
                    raise Refusal("too_much_work", refusal) from None
                except ProcessExpired:
                    raise Refusal(
                        "unavailable", msg("The server could not finish that. Try again.")
                    ) from None

    async def about(self, lane: Lane, table: Table, job: Callable[[Record], T]) -> T:
        return await self.run(lane, Position.of(table).give_to, job)

    def close(self) -> None:
        for pool in self._pools:
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()
