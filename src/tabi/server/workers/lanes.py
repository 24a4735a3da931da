"""Work that would hold up the event loop runs in other processes, each job under a cap on time and memory."""

import asyncio
import math
import os
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import anyio
from anyio import to_process

from tabi.server import metrics
from tabi.server.workers import jobs
from tabi.tables.refusals import Refusal
from tabi.words import msg

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Lane:
    """One kind of work, with its own places, so that slow jobs never queue in front of quick ones."""

    def __init__(self, name: str, places: int, seconds: float, queue: float = math.inf) -> None:
        self._places = asyncio.Semaphore(places)
        self._limiter = anyio.CapacityLimiter(places)
        self._seconds = seconds
        self._most_jobs = places + queue
        self._jobs = 0
        metrics.JOBS.labels(name).set_function(lambda: self._jobs)

    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        if self._jobs >= self._most_jobs:
            raise Refusal("busy", msg("The server is busy with such requests. Try again in a moment."))
        self._jobs += 1
        try:
            async with self._places:
                with anyio.fail_after(self._seconds):  # Cancelling kills the process.
                    return await to_process.run_sync(
                        jobs.confined, job, args, cancellable=True, limiter=self._limiter
                    )
        except TimeoutError:
            refusal = msg("This takes longer than the limit of {seconds:g} seconds.", seconds=self._seconds)
            raise Refusal("too_much_work", refusal) from None
        except MemoryError:
            refusal = msg("This needs more than the limit of {most} MB.", most=jobs.MAX_MEMORY >> 20)
            raise Refusal("too_much_work", refusal) from None
        except anyio.BrokenWorkerProcess:
            raise Refusal("unavailable", msg("A worker process stopped. Try again.")) from None
        finally:
            self._jobs -= 1


class Workers:
    def __init__(self) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        all_but_one = min(max(cores - 1, 1), 8)  # A core stays free for people's moves and for quick bots.
        self.bots = Lane("bots", min(max(cores, 2), 8), 20)
        self.search = Lane("search", all_but_one, 30)
        self.advice = Lane("advice", all_but_one, 10, queue=200)
        self.files = Lane("files", 2, 10, queue=16)
        self.coach = Lane("coach", 1, 90, queue=40)
