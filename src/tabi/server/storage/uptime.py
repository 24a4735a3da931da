"""The time by which tables' clocks run: the world's, less every spell in which no server could take a move.

While a clock runs, the servers keep a lease in the database. Whoever finds it expired adds the gap.
A jump of the system's time is such a gap too, and a negative one if the time was set back.
"""

import asyncio

import orjson

from tabi.api.clock import TableTime
from tabi.api.errors import StorageError
from tabi.server.storage.store import Store

LATE = 3.0
"""A server notes that it is up every two seconds. A longer silence is downtime."""
TRIES = 3
"""A note that waited for the database has been a silence itself."""
SOON, LONG_LEASE = 60 * 60, 60.0
"""While no clock runs out within the hour, the lease is long, so that a slow game lets the disk rest."""


class Uptime(TableTime):
    def __init__(self, store: Store) -> None:
        super().__init__(store.database.clock)
        self._store = store
        self._noted = 0.0
        self._noting = asyncio.Lock()

    def sure_now(self) -> float | None:
        return self.now() if abs(self.clock.time() - self._noted) < LATE else None

    async def make_sure(self) -> None:
        """Before an event is timed. After a silence it would be late by it, and hide it from `note`."""
        for _ in range(TRIES):
            if self.sure_now() is None:
                await self.note()
        if self.sure_now() is None:
            raise StorageError("The database is responding too slowly to keep track of time limits.")

    async def note(self) -> None:
        async with self._noting:
            await self._note()

    async def _note(self) -> None:
        database, began = self._store.database, self.clock.time()

        def read() -> tuple[str, int | None, int | None]:
            running = "SELECT min(deadline), max(updated) FROM tabi_tables WHERE deadline > 0"
            soonest, changed = database.run(running)[0]
            return database.meta("uptime"), soonest, changed

        text, soonest, changed = await self._store.read(read)
        lease = orjson.loads(text)
        # If another server has counted a gap since this one's last note, that note is from before the gap.
        seen = max(lease["seen"], self._noted if lease["down"] == self.downtime else 0, changed or 0)
        just_started = not self._noted and not database.shared
        set_back = began < seen - LATE
        silent = soonest is not None and (just_started or began > max(lease["until"], seen + LATE))
        length = LATE if soonest is not None and soonest + lease["down"] < began + SOON else LONG_LEASE
        expiring = soonest is not None and not began + length / 2 < lease["until"] <= began + length
        if set_back or silent or expiring:
            down = lease["down"] + (began - seen if set_back or (silent and began > seen) else 0)
            renewed = orjson.dumps({"seen": began, "until": began + length, "down": round(down, 2)}).decode()

            def renew() -> str:
                # Of two servers, the first has it.
                database.run(
                    "UPDATE tabi_meta SET value = ? WHERE name = 'uptime' AND value = ?", [renewed, text]
                )
                if set_back:  # Or the gap would be counted again.
                    sql = "UPDATE tabi_tables SET updated = ? WHERE deadline > 0 AND updated > ?"
                    database.run(sql, [int(began)] * 2)
                return database.meta("uptime")

            lease = orjson.loads(await self._store.write(renew))
            if lease["until"] < began:  # The first had been held up, and left a silence to be counted.
                await self._note()
                return
        self.downtime, self._noted = lease["down"], began
