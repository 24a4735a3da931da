"""Par for a deal of the day: the hard bot's score, played once in a worker and then stored."""

import logging
import time
from collections.abc import Callable, Coroutine
from typing import Any

from tabi import bots
from tabi.engine import game_class
from tabi.server.storage.chance import Chance
from tabi.server.storage.store import Store
from tabi.server.workers.lanes import Lane

log = logging.getLogger(__name__)
RETRY_SECONDS = 600


def play_alone(game: str, seed: int) -> int:
    state, bot = game_class(game)(1).start(seed), bots.bot("hard")
    while state.result is None:
        state.apply(0, bot.choose(state, 0))
    return state.result.scores[0]


class Pars:
    def __init__(
        self, store: Store, chance: Chance, lane: Lane, spawn: Callable[[Coroutine[Any, Any, None]], None]
    ) -> None:
        self._store, self._chance, self._spawn = store, chance, spawn
        self._lane = lane
        self._begun: dict[tuple[str, str], float] = {}

    async def of(self, game: str, day: str, wanted: bool) -> int | None:
        """`None` while it is not known. If it is `wanted`, the bot then sets to work."""
        sql = "SELECT score FROM tabi_pars WHERE game = ? AND day = ?"
        if rows := await self._store.read(lambda: self._store.database.run(sql, [game, day])):
            return int(rows[0][0])
        now = time.monotonic()
        self._begun = {deal: at for deal, at in self._begun.items() if at > now - RETRY_SECONDS}
        if wanted and (game, day) not in self._begun:
            self._begun[game, day] = now
            self._spawn(self._work_out(game, day))
        return None

    async def _work_out(self, game: str, day: str) -> None:
        try:
            score = await self._lane.run(play_alone, game, self._chance.deal_of_the_day(game, day)[1])
            sql = "INSERT INTO tabi_pars VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
            await self._store.write(lambda: self._store.database.run(sql, [game, day, score]))
        except Exception as error:
            log.warning("par was not worked out", extra={"game": game, "reason": repr(error)})
