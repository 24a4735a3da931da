"""The moves that the server makes. Bots think in worker processes, and their moves are stored as usual."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Coroutine
from typing import Any

from tabi.engine import Rng
from tabi.server import metrics
from tabi.server.presence import Presence
from tabi.server.storage.errors import StorageError
from tabi.server.storage.loaded_table import LoadedTable
from tabi.server.storage.table_cache import TableCache
from tabi.server.workers import jobs
from tabi.server.workers.lanes import Lane, Workers
from tabi.server.workers.positions import Position, is_large
from tabi.tables import bot_turns
from tabi.tables.events import Event
from tabi.tables.table import Table

log = logging.getLogger(__name__)
ALARM_SECONDS = 4
"""A clock this near its end gets a timer. The others are found in the database as their end nears."""


class Autoplay:
    def __init__(
        self,
        tables: TableCache,
        workers: Workers,
        presence: Presence,
        pace: float,
        spawn: Callable[[Coroutine[Any, Any, None]], None],
    ) -> None:
        self._tables, self._workers, self._presence = tables, workers, presence
        self._pace, self._spawn = pace, spawn

    def _due(self, loaded: LoadedTable) -> dict[int, bot_turns.Why]:
        return bot_turns.moves_due(
            loaded.table, self._tables.uptime.sure_now(), self._presence.unseen(loaded)
        )

    def wake(self, loaded: LoadedTable) -> None:
        for seat in self._due(loaded).keys() - loaded.thinking:
            loaded.thinking.add(seat)
            self._spawn(self._play(loaded, seat))
        if deadlines := loaded.table.deadlines():
            if loaded.alarm:
                loaded.alarm.cancel()
            now = self._tables.uptime.now()
            waits = [deadline - now for deadline in deadlines.values() if 0 < deadline - now < ALARM_SECONDS]
            loaded.alarm = (
                asyncio.get_running_loop().call_later(min(waits) + 0.01, self.wake, loaded) if waits else None
            )

    async def _play(self, loaded: LoadedTable, seat: int) -> None:
        failures = 0
        try:
            while (why := self._due(loaded).get(seat)) and self._tables.loaded.get(loaded.table.id) is loaded:
                try:
                    await self._move(loaded, seat, why, failures)
                    failures = 0
                except StorageError:
                    await asyncio.sleep(1)
                except Exception as error:
                    failures += 1
                    metrics.BOT_FAILURES.inc()
                    log.error("a bot failed", extra={"table": loaded.table.id, "reason": repr(error)})
                    await asyncio.sleep(bot_turns.seconds_to_retry(failures))
        finally:
            loaded.thinking.discard(seat)

    def _lane(self, table: Table, turn: bot_turns.BotTurn) -> Lane:
        if is_large(table.setup):  # A worker may have to build the game first.
            return self._workers.large
        return self._workers.search if turn.searches else self._workers.bots

    async def _move(self, loaded: LoadedTable, seat: int, why: bot_turns.Why, failures: int) -> None:
        table, watched = loaded.table, self._presence.has_audience(loaded)
        turn = bot_turns.plan(table, seat, Rng(secrets.randbits(64)), watched, failures, why)
        # The host's pace is for bots. It must not shorten the time that a person has to reload.
        ready = time.monotonic() + turn.seconds * (1 if why == "unseen" else self._pace)
        if turn.settled is not None:
            move = turn.settled
        else:
            move = await self._lane(table, turn).run(jobs.choose, Position.of(table), turn)
        await asyncio.sleep(max(0, ready - time.monotonic()))

        def play(now: Table) -> list[Event]:
            return turn.play(now, move, self._tables.uptime.sure_now(), self._presence.unseen(loaded))

        await self._tables.change(loaded, play)
