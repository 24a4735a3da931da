"""The bots' moves, in a browser."""

import asyncio
import secrets
import time
import traceback
from functools import partial

from tabi.engine import Rng
from tabi.site.storage import Tables
from tabi.tables import bot_turns
from tabi.tables.table import Table


class Autoplay:
    def __init__(self, tables: Tables, pace: float) -> None:
        self._tables, self._pace = tables, pace
        self.thinking: dict[tuple[str, int], asyncio.Task[None]] = {}

    def wake(self, table: Table) -> None:
        for seat in bot_turns.moves_due(table):
            if (table.id, seat) not in self.thinking:
                self.thinking[table.id, seat] = asyncio.ensure_future(self._play(table, seat))

    async def _play(self, table: Table, seat: int) -> None:
        failures = 0
        while why := bot_turns.moves_due(table).get(seat):
            try:
                table, failures = await self._move(table, seat, why, failures), 0
                self.wake(table)
            except Exception:
                traceback.print_exc()
                failures += 1
                await asyncio.sleep(bot_turns.seconds_to_retry(failures))
        del self.thinking[table.id, seat]

    async def _move(self, table: Table, seat: int, why: bot_turns.Why, failures: int) -> Table:
        turn = bot_turns.plan(table, seat, Rng(secrets.randbits(64)), True, failures, why)
        ready = time.monotonic() + turn.seconds * self._pace
        await asyncio.sleep(0.02)  # There is one thread, so the answer to a person's move leaves first.
        move = turn.settled or turn.think(table.record())
        await asyncio.sleep(max(0, ready - time.monotonic()))
        return await self._tables.change(table.id, partial(turn.play, move=move))
