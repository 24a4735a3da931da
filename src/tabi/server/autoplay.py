"""Bots' turns. They think in worker processes, and their moves are stored like anyone's."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Coroutine
from typing import Any

from tabi.bots import LEVELS
from tabi.engine import Json
from tabi.server import actions, jobs, metrics
from tabi.server.errors import StorageError
from tabi.server.hall import Hall
from tabi.server.presence import Presence
from tabi.server.room import Room
from tabi.server.table import Table
from tabi.server.workers import Workers

log = logging.getLogger(__name__)
chance = secrets.SystemRandom()
TRIES = 3
POKER_FACE = (0.6, 1.8)
IN_TURN = (0.5, 0.8)
AT_ONCE = (0.15, 0.35)
POKER_FACE_BUDGET = 0.25
"""Thinking must fit inside the shortest wait, or a long wait would mean that there was a choice."""


def position(table: Table) -> jobs.Position:
    return jobs.Position(table.setup.packed, table.seed, table.moves, table.names)


class Autoplay:
    def __init__(
        self,
        hall: Hall,
        workers: Workers,
        presence: Presence,
        pace: float,
        spawn: Callable[[Coroutine[Any, Any, None]], None],
    ) -> None:
        self._hall, self._workers, self._presence = hall, workers, presence
        self._pace, self._spawn = pace, spawn

    def wake(self, room: Room) -> None:
        for seat in room.table.bots_to_move().keys() - room.thinking:
            room.thinking.add(seat)
            self._spawn(self._play(room, seat))

    async def _play(self, room: Room, seat: int) -> None:
        failures = 0
        try:
            while seat in room.table.bots_to_move() and self._hall.rooms.get(room.table.id) is room:
                try:
                    await self._move(room, seat, give_up=failures >= TRIES)
                    failures = 0
                except StorageError:
                    await asyncio.sleep(1)
                except Exception as error:
                    failures += 1
                    metrics.BOT_FAILURES.inc()
                    log.error("a bot failed", extra={"table": room.table.id, "reason": repr(error)})
                    # If even plain legal moves fail, the game itself is broken, and hurrying will not help.
                    await asyncio.sleep(0.1 if failures <= 2 * TRIES else 30)
        finally:
            room.thinking.discard(seat)

    def wait(self, room: Room, seat: int) -> float:
        """How long the seat's next move should take, thinking included."""
        state = room.table.started()
        if state.pause(seat):
            return chance.uniform(*POKER_FACE) * self._pace
        if not self._presence.has_audience(room):
            return 0
        return chance.uniform(*(AT_ONCE if len(state.to_act()) > 1 else IN_TURN)) * self._pace

    async def _move(self, room: Room, seat: int, give_up: bool) -> None:
        table = room.table
        state, level, number = table.started(), table.bots_to_move()[seat], table.numbers[seat]
        legal, guarded = list(state.moves(seat)), state.pause(seat)
        ready = time.monotonic() + self.wait(room, seat)
        # A guarded seat with no choice still queues for a worker, so that a busy server gives nothing away.
        if give_up or (len(legal) == 1 and not guarded):
            move = str(chance.choice(legal))
        else:
            searches = LEVELS.get(level, level) == "expert" and not guarded
            lane = self._workers.search if searches else self._workers.bots
            budget = POKER_FACE_BUDGET if guarded else 1.0
            move = await lane.run(jobs.choose, position(table), seat, level, table.private_seed(seat), budget)
        await asyncio.sleep(max(0, ready - time.monotonic()))

        def still_wanted(now: Table) -> list[Json]:
            if seat not in now.bots_to_move():
                return []
            same = now.numbers[seat] == number and list(now.started().moves(seat)) == legal
            return actions.move(now, seat, number, move) if same else []

        await self._hall.change(room, still_wanted)
