"""The devices that want a person's pushes."""

import time
from typing import NamedTuple

from tabi.server.storage.store import Store, marks
from tabi.tables.ids import digest

MAX_DEVICES = 10
FORGOTTEN_AFTER = 180 * 24 * 60 * 60
"""A page renews its subscription once a day."""


class Subscription(NamedTuple):
    person: str
    link: str
    """The digest of the token that made it, with which it lapses."""
    endpoint: str
    p256dh: str
    auth: str
    language: str
    site: str
    """The host name at which the device reaches Tabi."""

    @property
    def id(self) -> str:
        return digest(self.endpoint)[:32]


class Subscriptions:
    def __init__(self, store: Store) -> None:
        self._store, self._run = store, store.database.run

    async def keep(self, new: Subscription) -> None:
        """A device belongs to whoever subscribed it last. Past the limit, the longest unused one goes."""

        def write() -> None:
            now = int(time.time())
            renewed = ", ".join(f"{name} = excluded.{name}" for name in (*Subscription._fields, "seen"))
            self._run(
                f"""INSERT INTO tabi_subscriptions VALUES {marks(1, 10)}
                    ON CONFLICT (id) DO UPDATE SET {renewed}""",
                [new.id, *new, now, 0],
            )
            others = "SELECT id FROM tabi_subscriptions WHERE person = ? AND id != ? ORDER BY seen DESC"
            for (spare,) in self._run(others, [new.person, new.id])[MAX_DEVICES - 1 :]:
                self._run("DELETE FROM tabi_subscriptions WHERE id = ?", [spare])
            self._run("DELETE FROM tabi_subscriptions WHERE seen < ?", [now - FORGOTTEN_AFTER])

        await self._store.write(write)

    async def drop(self, person: str, subscription: str) -> None:
        sql = "DELETE FROM tabi_subscriptions WHERE id = ? AND person = ?"
        await self._store.write(lambda: self._run(sql, [subscription, person]))

    async def rest(self, subscription: str, until: int) -> None:
        """Its service has asked for a pause, which holds for new pushes too."""
        sql = "UPDATE tabi_subscriptions SET resting = ? WHERE id = ?"
        await self._store.write(lambda: self._run(sql, [until, subscription]))
