"""Bots' turns. They think in worker processes, and their moves are stored like anyone's."""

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
from tabi.server.workers.lanes import Workers
from tabi.tables import bot_turns

log = logging.getLogger(__name__)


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

    def wake(self, loaded: LoadedTable) -> None:
        for seat in loaded.table.bots_to_move().keys() - loaded.thinking:
            loaded.thinking.add(seat)
            self._spawn(self._play(loaded, seat))

    async def _play(self, loaded: LoadedTable, seat: int) -> None:
        failures = 0
        try:
            while seat in loaded.table.bots_to_move() and self._tables.loaded.get(loaded.table.id) is loaded:
                try:
                    await self._move(loaded, seat, failures)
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

    async def _move(self, loaded: LoadedTable, seat: int, failures: int) -> None:
        table, watched = loaded.table, self._presence.has_audience(loaded)
        turn = bot_turns.plan(table, seat, Rng(secrets.randbits(64)), watched, failures)
        ready = time.monotonic() + turn.seconds * self._pace
        if turn.settled is not None:
            move = turn.settled
        else:
            lane = self._workers.search if turn.searches else self._workers.bots
            move = await lane.run(jobs.choose, jobs.Position.of(table), turn)
        await asyncio.sleep(max(0, ready - time.monotonic()))
        await self._tables.change(loaded, lambda now: turn.play(now, move))
