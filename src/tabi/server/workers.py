"""Work that would hold up the event loop runs in other processes, each job under a cap on time and memory."""

import asyncio
import math
import os
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import anyio
from anyio import to_process

from tabi.server import jobs, metrics
from tabi.server.errors import Refusal

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Lane:
    """One kind of work, with its own places, so that slow jobs never queue in front of quick ones."""

    def __init__(self, name: str, places: int, seconds: float, queue: float = math.inf) -> None:
        self._places = asyncio.Semaphore(places)
        self._limiter = anyio.CapacityLimiter(places)
        self._seconds = seconds
        self._room = places + queue
        self._jobs = 0
        metrics.JOBS.labels(name).set_function(lambda: self._jobs)

    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        if self._jobs >= self._room:
            raise Refusal(429, "The server is busy with such requests. Try again in a moment.")
        self._jobs += 1
        try:
            async with self._places:
                with anyio.fail_after(self._seconds):  # Cancelling kills the process.
                    return await to_process.run_sync(
                        jobs.confined, job, args, cancellable=True, limiter=self._limiter
                    )
        except TimeoutError:
            raise Refusal(422, f"This takes longer than the limit of {self._seconds:g} seconds.") from None
        except MemoryError:
            raise Refusal(422, f"This needs more than the limit of {jobs.MAX_MEMORY >> 20} MB.") from None
        except anyio.BrokenWorkerProcess:
            raise Refusal(503, "A worker process stopped. Try again.") from None
        finally:
            self._jobs -= 1


class Workers:
    def __init__(self) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        places = min(max(cores, 2), 8)
        self.bots = Lane("bots", places, 20)
        self.search = Lane("search", places, 30)
        self.advice = Lane("advice", places, 10, queue=200)
        self.files = Lane("files", 2, 10, queue=16)
        self.coach = Lane("coach", 1, 90, queue=40)
