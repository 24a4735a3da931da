"""The moves that a host makes. Bots think in jobs, and their moves are stored as usual."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine
from typing import Any

from tabi.api.errors import StorageError
from tabi.api.needs import Jobs, Lane
from tabi.api.open_table import OpenTable
from tabi.api.open_tables import OpenTables
from tabi.api.presence import Presence
from tabi.engine import Rng
from tabi.tables import bot_turns
from tabi.tables.events import TableEvent
from tabi.tables.table import Table

log = logging.getLogger(__name__)
ALARM_SECONDS = 4
"""A clock this near its end gets a timer. A server finds the others in its database as their end nears."""
Spawn = Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]


class Autoplay:
    def __init__(self, tables: OpenTables, jobs: Jobs, presence: Presence, pace: float, spawn: Spawn) -> None:
        self._tables, self._jobs, self._presence = tables, jobs, presence
        self._time, self._clock = tables.time, tables.time.clock
        self._pace, self._spawn = pace, spawn
        self.on_failure: Callable[[], None] = lambda: None

    def _due(self, opened: OpenTable) -> dict[int, bot_turns.Why]:
        return bot_turns.moves_due(opened.table, self._time.sure_now(), self._presence.unseen(opened))

    def wake(self, opened: OpenTable) -> None:
        for seat in self._due(opened).keys() - opened.thinking:
            opened.thinking.add(seat)
            self._spawn(self._play(opened, seat))
        if deadlines := opened.table.deadlines():
            if opened.alarm:
                opened.alarm.cancel()
            now = self._time.now()
            waits = [deadline - now for deadline in deadlines.values() if 0 < deadline - now < ALARM_SECONDS]
            opened.alarm = self._spawn(self._wake_later(opened, min(waits) + 0.01)) if waits else None

    async def _wake_later(self, opened: OpenTable, seconds: float) -> None:
        await self._clock.sleep(seconds)
        self.wake(opened)

    async def _play(self, opened: OpenTable, seat: int) -> None:
        failures = 0
        try:
            while (why := self._due(opened).get(seat)) and self._tables.open.get(opened.table.id) is opened:
                try:
                    await self._move(opened, seat, why, failures)
                    failures = 0
                except StorageError:
                    await self._clock.sleep(1)
                except Exception as error:
                    failures += 1
                    self.on_failure()
                    log.error("a bot failed", extra={"table": opened.table.id, "reason": repr(error)})
                    await self._clock.sleep(bot_turns.seconds_to_retry(failures))
        finally:
            opened.thinking.discard(seat)

    async def _move(self, opened: OpenTable, seat: int, why: bot_turns.Why, failures: int) -> None:
        table, watched = opened.table, self._presence.has_audience(opened)
        turn = bot_turns.plan(table, seat, Rng(secrets.randbits(64)), watched, failures, why)
        # The host's pace is for bots. It must not shorten the time that a person has to answer.
        ready = self._clock.monotonic() + turn.seconds * (1 if why == "unseen" else self._pace)
        # For a large deck, a worker may have to build the game first.
        lane: Lane = "search" if turn.searches or table.setup.is_large else "bots"
        move = turn.settled or await self._jobs.about(lane, table, turn.think)
        await self._clock.sleep(max(0, ready - self._clock.monotonic()))

        def play(now: Table) -> list[TableEvent]:
            return turn.play(now, move, self._time.sure_now(), self._presence.unseen(opened))

        await self._tables.change(opened, play)
