"""What answers the operations: a server, or a browser on a static site."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from tabi.api.autoplay import Autoplay
from tabi.api.chance import Chance
from tabi.api.community import Community
from tabi.api.needs import History, Jobs
from tabi.api.open_table import OpenTable
from tabi.api.open_tables import OpenTables
from tabi.api.presence import Presence
from tabi.api.written import as_json
from tabi.tables import daily
from tabi.tables.ids import key_of
from tabi.tables.refusals import Refusal
from tabi.words import msg


def needs_a_server() -> Refusal:
    return Refusal("no_such_route", msg("This needs a Tabi server."))


class Host:
    to_json = staticmethod(as_json)

    def __init__(
        self,
        tables: OpenTables,
        presence: Presence,
        jobs: Jobs,
        history: History,
        chance: Chance,
        pace: float,
        community: Community | None = None,
    ) -> None:
        self.tables, self.presence, self.jobs, self.chance = tables, presence, jobs, chance
        self.clock, self.history, self._community = tables.time.clock, history, community
        self.tasks: set[asyncio.Task[None]] = set()
        self.autoplay = Autoplay(tables, jobs, presence, pace, self.spawn)
        tables.on_change = presence.on_change = self.autoplay.wake
        self.pars_begun: dict[tuple[str, str], float] = {}

    @property
    def has_community(self) -> bool:
        return self._community is not None

    @property
    def community(self) -> Community:
        if self._community is None:
            raise needs_a_server()
        return self._community

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self.tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self.tasks.discard)
        return task

    async def key(self, token: str) -> str:
        """By which a token's holder is known at tables and clubs."""
        return await self._community.people.key(token) if self._community else key_of(token)

    async def first_try(self, key: str | None, game: str, day: str) -> daily.FirstTry | None:
        return await self._community.results.first_try(key, game, day) if self._community else None

    async def check_daily(self, opened: OpenTable, key: str | None) -> None:
        """A static site's challenge is no secret, since anyone can work out its seed."""
        if self._community and (day := daily.day_of(table := opened.table)):
            daily.check_may_see(table, key, await self.first_try(key, table.setup.game.name, day))
