"""Work that would hold up the event loop runs in other processes, each job under a cap on time and memory."""

import asyncio
import math
import pickle
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from tabi.engine.machine import cores
from tabi.server import metrics
from tabi.server.memory import BUSY, MB
from tabi.server.workers.pool import Pool
from tabi.tables.refusals import Refusal
from tabi.words import msg

T = TypeVar("T")
Args = TypeVarTuple("Args")
GROWTH, GROWTH_A_BYTE, MOST_GROWTH = 4 * MB, 16, 150 * MB
"""What a job is expected to add to its worker: a little, and more for each byte that it is sent."""


class Lane:
    """One kind of work, with its own places, so that slow jobs never queue in front of quick ones."""

    def __init__(
        self, pool: Pool, name: str, places: int, seconds: float, queue: float = math.inf, quick: bool = False
    ) -> None:
        self._pool, self._name, self._quick = pool, name, quick
        self._places = asyncio.Semaphore(places)
        self._seconds = seconds
        self._most_jobs = places + queue
        self._jobs = 0
        metrics.JOBS.labels(name).set_function(lambda: self._jobs)

    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        if self._jobs >= self._most_jobs:
            raise Refusal("busy", BUSY)
        self._jobs += 1
        try:
            async with self._places:
                request = pickle.dumps((job, args))
                growth = min(GROWTH + GROWTH_A_BYTE * len(request), MOST_GROWTH)
                answer: T = await self._pool.run(self._name, self._quick, request, growth, self._seconds)
                return answer
        except TimeoutError:
            refusal = msg("This takes longer than the limit of {seconds:g} seconds.", seconds=self._seconds)
            raise Refusal("too_much_work", refusal) from None
        finally:
            self._jobs -= 1


class Workers:
    def __init__(self, budget: int) -> None:
        self.pool = pool = Pool(budget)
        all_but_one = min(max(cores() - 1, 1), 8)  # A core stays free for people's moves and for quick bots.
        self.bots = Lane(pool, "bots", min(max(cores(), 2), 8), 20, quick=True)
        self.search = Lane(pool, "search", all_but_one, 30)
        self.large = Lane(pool, "large", all_but_one, 30)
        self.advice = Lane(pool, "advice", all_but_one, 10, queue=200)
        self.files = Lane(pool, "files", 2, 10, queue=16)
        self.coach = Lane(pool, "coach", 1, 90, queue=40)
        self.par = Lane(pool, "par", 1, 300, queue=10)
