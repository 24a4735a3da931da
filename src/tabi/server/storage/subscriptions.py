"""The devices that want a person's pushes."""

from tabi.api.community import Subscription
from tabi.server.storage.store import Store, marks
from tabi.tables.ids import digest

MAX_DEVICES = 10
FORGOTTEN_AFTER = 180 * 24 * 60 * 60
"""A page renews its subscription once a day."""


class Subscriptions:
    def __init__(self, store: Store) -> None:
        self._store, self._run = store, store.database.run

    async def keep(self, new: Subscription) -> str:
        """A device belongs to whoever subscribed it last. Past the limit, the longest unused one goes."""
        own, columns = digest(new.endpoint)[:32], (*Subscription._fields, "seen")

        def write() -> None:
            now = self._store.database.now()
            renewed = ", ".join(f"{name} = excluded.{name}" for name in columns)
            self._run(
                f"""INSERT INTO tabi_subscriptions (id, {", ".join(columns)}, resting) VALUES {marks(1, 10)}
                    ON CONFLICT (id) DO UPDATE SET {renewed}""",
                [own, *new, now, 0],
            )
            others = "SELECT id FROM tabi_subscriptions WHERE person = ? AND id != ? ORDER BY seen DESC"
            for (spare,) in self._run(others, [new.person, own])[MAX_DEVICES - 1 :]:
                self._run("DELETE FROM tabi_subscriptions WHERE id = ?", [spare])
            self._run("DELETE FROM tabi_subscriptions WHERE seen < ?", [now - FORGOTTEN_AFTER])

        await self._store.write(write)
        return own

    async def drop(self, person: str, subscription: str) -> None:
        sql = "DELETE FROM tabi_subscriptions WHERE id = ? AND person = ?"
        await self._store.execute(sql, [subscription, person])

    async def rest(self, subscription: str, until: int) -> None:
        """Its service has asked for a pause, which holds for new pushes too."""
        sql = "UPDATE tabi_subscriptions SET resting = ? WHERE id = ?"
        await self._store.execute(sql, [until, subscription])
