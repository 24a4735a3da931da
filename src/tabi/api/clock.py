"""The time, which a test can replace."""

import asyncio
import time


class Clock:
    def time(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class TableTime:
    """The time by which tables' clocks run. A server leaves its `downtime` out."""

    def __init__(self, clock: Clock) -> None:
        self.clock, self.downtime = clock, 0.0

    def now(self) -> float:
        return self.clock.time() - self.downtime

    def sure_now(self) -> float | None:
        """`None` while there may be downtime that has not been counted."""
        return self.now()

    async def make_sure(self) -> None:
        """Count it, before an event is timed."""
