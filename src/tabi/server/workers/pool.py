"""The worker processes of all lanes. They share the memory that the server itself is not using.

When that is short, idle workers end and slow jobs take turns. A job that outgrows it is stopped.
"""

import asyncio
import pickle
import subprocess
import sys
import time
from collections import deque
from contextlib import suppress
from typing import Any

import psutil

from tabi.server.memory import BUSY, MB, resident
from tabi.server.workers.process import LENGTH
from tabi.tables.refusals import Refusal
from tabi.words import msg

FRESH = 32 * MB
"""A worker that has loaded the games."""
MARGIN = 32 * MB
"""For what grows between two looks at the processes."""
LOOK_SECONDS, IDLE_LOOK_SECONDS = 0.025, 0.5
IDLE_SECONDS = 120
_START = """import sys
sys.path[:] = sys.argv[2:]
from tabi.server.workers.process import work
work(int(sys.argv[1]))"""


class Worker:
    def __init__(self) -> None:
        self.size = FRESH
        self.promised = 0
        """What it is expected to reach in its job, or 0 while it has none."""
        self.lane = ""
        self.quick = False
        self.idle_since = 0.0
        self.stopped: Refusal | None = None
        self._process: asyncio.subprocess.Process | None = None
        self._watched: psutil.Process | None = None

    async def ask(self, request: bytes, address_space: int) -> tuple[bool, Any]:
        try:
            if self._process is None:
                self._process = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-c", _START, str(address_space), *sys.path),
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                )
                self._watched = psutil.Process(self._process.pid)
            assert self._process.stdin and self._process.stdout
            self._process.stdin.writelines((LENGTH.pack(len(request)), request))
            (length,) = LENGTH.unpack(await self._process.stdout.readexactly(LENGTH.size))
            answer: tuple[bool, Any] = pickle.loads(await self._process.stdout.readexactly(length))
        except (OSError, EOFError, RuntimeError, psutil.Error):
            raise self.stopped or Refusal(
                "unavailable", msg("A worker process stopped. Try again.")
            ) from None
        return answer

    @property
    def alive(self) -> bool:
        return bool(self._process and self._process.returncode is None and not self.stopped)

    def measure(self) -> None:
        if self._watched:
            self.size = resident(self._watched)

    def kill(self) -> None:
        if self._process and self._process.returncode is None:
            with suppress(ProcessLookupError):
                self._process.kill()

    async def ended(self) -> None:
        if self._process:
            await self._process.communicate()


class Pool:
    def __init__(self, budget: int) -> None:
        self._budget, self._most_for_one = budget, budget // 2
        self._server = psutil.Process()
        self._share = 0
        self._workers: list[Worker] = []
        self._waiting: deque[object] = deque()
        self._changed = asyncio.Event()
        self._has_work = asyncio.Event()
        self._watching: asyncio.Task[None] | None = None
        self._ending: set[asyncio.Task[None]] = set()

    async def run(self, lane: str, quick: bool, request: bytes, growth: int, seconds: float) -> Any:
        """`request` is a pickled job with its arguments, and `growth` the memory that it will likely add."""
        if self._watching is None:
            self._look()
            self._watching = asyncio.create_task(self._watch())
        worker = self._take(lane, quick, growth) if quick or not self._waiting else None
        worker = worker or await self._wait_for(lane, quick, growth)
        try:
            async with asyncio.timeout(seconds):
                # The limit on address space only catches one huge allocation, for which looking is too slow.
                succeeded, answer = await worker.ask(request, 2 * self._budget)
        except BaseException:
            self._end(worker)
            raise
        finally:
            worker.promised, worker.idle_since = 0, time.monotonic()
            self._changed.set()
        if worker.stopped:
            self._end(worker)
        if succeeded:
            return answer
        try:
            raise self._too_large() if isinstance(answer, MemoryError) else answer
        finally:
            del answer  # In a cycle with its traceback, it would keep the request until a collection.

    def _too_large(self) -> Refusal:
        refusal = msg("This needs more than the limit of {most} MB.", most=self._most_for_one // MB)
        return Refusal("too_much_work", refusal)

    async def _wait_for(self, lane: str, quick: bool, growth: int) -> Worker:
        self._waiting.append(turn := object())
        try:
            while not ((quick or self._waiting[0] is turn) and (worker := self._take(lane, quick, growth))):
                self._changed.clear()
                await self._changed.wait()
            return worker
        finally:
            self._waiting.remove(turn)
            self._changed.set()

    def _take(self, lane: str, quick: bool, growth: int) -> Worker | None:
        """One quick job and one slow one may always run. More must fit."""
        busy = [each for each in self._workers if each.promised]
        free = self._share - sum(max(each.size, each.promised) for each in busy) - growth
        if not quick and not any(each.quick for each in busy):
            free -= FRESH
        if free < FRESH and any(each.quick == quick for each in busy):
            return None
        largest = max(free, FRESH + MARGIN)
        idle = (each for each in self._workers if not each.promised and each.alive and each.size <= largest)
        # A slow job leaves the quick bots their worker, or they would wait for a new one to start.
        fit = (each for each in idle if quick or not each.quick)
        # The lane's last worker is the likeliest to have the game and its position.
        worker = max(fit, key=lambda each: (each.lane == lane, each.idle_since), default=None)
        if worker is None:
            self._workers.append(worker := Worker())
        worker.lane, worker.quick, worker.promised = lane, quick, worker.size + growth
        self._end_idle()
        self._has_work.set()
        return worker

    def _end_idle(self) -> None:
        """Until the others have what they were promised. The quick bots' worker is the last to go."""
        while sum(max(each.size, each.promised) for each in self._workers) > self._share:
            idle = [each for each in self._workers if not each.promised]
            if not idle or (len(idle) == 1 and idle[0].quick and not self._is_over()):
                return
            self._end(max(idle, key=lambda each: (not each.quick, each.size)))

    def _is_over(self) -> bool:
        return sum(each.size for each in self._workers) > self._share

    def _end(self, worker: Worker) -> None:
        if worker in self._workers:
            self._workers.remove(worker)
        worker.kill()
        self._ending.add(task := asyncio.create_task(worker.ended()))
        task.add_done_callback(self._ending.discard)

    def _stop(self, worker: Worker, refusal: Refusal) -> None:
        worker.stopped = refusal
        self._workers.remove(worker)
        worker.kill()

    def _look(self) -> None:
        # Games go on, even if the server has outgrown its own part.
        self._share = max(self._budget - resident(self._server) - MARGIN, 2 * FRESH)
        for worker in self._workers[:]:
            worker.measure()
            if worker.promised and worker.size > self._most_for_one:
                self._stop(worker, self._too_large())
            elif not worker.promised and (
                not worker.alive or time.monotonic() > worker.idle_since + IDLE_SECONDS
            ):
                self._end(worker)
        self._end_idle()
        while self._is_over():
            self._stop(max(self._workers, key=lambda each: each.size), Refusal("busy", BUSY))
        self._changed.set()

    async def _watch(self) -> None:
        try:
            while True:
                self._has_work.clear()
                if not any(each.promised for each in self._workers):
                    with suppress(TimeoutError):
                        async with asyncio.timeout(IDLE_LOOK_SECONDS):
                            await self._has_work.wait()
                await asyncio.sleep(LOOK_SECONDS)
                self._look()
        finally:
            for worker in self._workers:
                worker.kill()

    async def close(self) -> None:
        if self._watching:
            self._watching.cancel()
        for worker in [each for each in self._workers if not each.promised]:
            self._end(worker)
        await asyncio.gather(*self._ending, return_exceptions=True)
