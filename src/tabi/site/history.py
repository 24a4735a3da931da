"""The finished games of one browser. What is worked out from its tables is kept, to save replaying them."""

import json
from contextlib import suppress

from tabi.api.needs import GAMES_AT_ONCE
from tabi.engine import Json
from tabi.errors import TabiError
from tabi.site.storage import Database, Tables, done
from tabi.tables.history import Played, played


class History:
    def __init__(self, database: Database, tables: Tables) -> None:
        self._database, self._tables = database, tables

    async def _read(self, name: str) -> Json:
        return dict(json.loads(await done(self._database.content(name)) or "{}"))

    async def catch_up(self, key: str) -> bool:
        """Every table is the person's own, and on a shared device their seat is the first."""
        noted, summaries = await self._read("history"), json.loads(await done(self._database.finished()))
        missing = [table_id for table_id in summaries if table_id not in noted]
        for table_id in missing[:GAMES_AT_ONCE]:
            noted[table_id] = None
            with suppress(TabiError):
                table = (await self._tables.read(table_id, None)).table
                people = [at for at, seat in enumerate(table.seats) if seat and seat.key]
                if people and table.status == "over":
                    noted[table_id] = played(table, table.find(key) or people[0], summaries[table_id])
        if missing:
            await done(self._database.keep("history", json.dumps(noted)))
        return len(missing) <= GAMES_AT_ONCE

    async def games(self, key: str) -> list[Played]:
        return [*filter(None, (await self._read("history")).values())]

    async def par(self, game: str, day: str) -> int | None:
        return (await self._read(f"par {game} {day}")).get("score")

    async def keep_par(self, game: str, day: str, score: int) -> None:
        await done(self._database.keep(f"par {game} {day}", json.dumps({"score": score})))
