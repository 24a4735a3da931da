"""People, who have no accounts: a person is a secret token, and the key that it stands for.

The key is that of their first token, so nothing is stored until they replace it.
"""

import time
from collections.abc import Callable, Iterator, Sequence

from tabi.server.storage.effects import Statement
from tabi.server.storage.store import Store
from tabi.tables.events import Event, Moved
from tabi.tables.ids import PERSON_TOKEN, digest, is_personal, key_of
from tabi.tables.refusals import Refusal
from tabi.tables.table import Table
from tabi.words import msg

REMEMBERED, REMEMBER_SECONDS = 20_000, 20
"""Should the news of a replaced token not come, another server honours it for no longer than this."""
PAGE = 30


def link_replaced() -> Refusal:
    return Refusal("link_replaced", msg("This private link has been replaced by a new one."))


def _listed(table: Table | None) -> set[str]:
    if table is None:
        return set()
    seated = (key for seat in table.seats if seat for key in seat.keys)
    invited = (key for person in table.invited for key in person["keys"])
    return set(filter(is_personal, (*seated, *invited)))


def list_seats(before: Table | None, after: Table, events: Sequence[Event]) -> Iterator[Statement]:
    """Keep each person's list of tables: those where they sit, or are invited."""
    if all(isinstance(event, Moved) for event in events):
        return
    was, now = _listed(before), _listed(after)
    for key in sorted(was - now):
        yield Statement("DELETE FROM tabi_seats WHERE person = ? AND table_id = ?", [key, after.id])
    for key in sorted(now):
        # Sitting down brings back an invitation that was removed from the list.
        if key not in was or (before and before.find(key) is None and after.find(key) is not None):
            yield Statement("INSERT INTO tabi_seats VALUES (?, ?) ON CONFLICT DO NOTHING", [key, after.id])


class People:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, tuple[str | None, float]] = {}
        self.on_replaced: Callable[[str], None] = lambda link: None
        """Called with the digest of a token that no longer counts."""

    async def key(self, token: str) -> str:
        """By which a token's holder is known at tables and clubs."""
        if not is_personal(token):
            return digest(token)
        link, now = digest(token), time.monotonic()
        key, until = self._known.get(link, (None, 0))
        if until < now and PERSON_TOKEN.fullmatch(token):
            key = await self._store.read(lambda: self._look_up(token))
            if len(self._known) >= REMEMBERED:
                self._known.clear()
            self._known[link] = key, now + REMEMBER_SECONDS
        if key is None:
            raise link_replaced()
        return key

    def _look_up(self, token: str) -> str | None:
        link, first = digest(token), key_of(token)
        rows = self._store.database.run(
            "SELECT person, link FROM tabi_people WHERE link = ? OR person = ?", [link, first]
        )
        return next((person for person, current in rows if current == link), None if rows else first)

    async def replace(self, key: str, old: str, new: str) -> None:
        """Of two tokens. Only one that is still current can be replaced."""
        database = self._store.database

        def write() -> None:
            if self._look_up(new) == key:
                return
            if self._look_up(old) != key:
                raise link_replaced()
            if self._look_up(new) != key_of(new) or database.run(
                "SELECT 1 FROM tabi_seats WHERE person = ? LIMIT 1", [key_of(new)]
            ):
                raise Refusal("invalid", msg("That token is already in use. Make up a new one."))
            upsert = """INSERT INTO tabi_people VALUES (?, ?)
                        ON CONFLICT (person) DO UPDATE SET link = excluded.link"""
            database.run(upsert, [key, digest(new)])
            database.run("DELETE FROM tabi_subscriptions WHERE person = ?", [key])
            self._store.tell("people", [digest(old), digest(new)])

        if new != old:
            await self._store.write(write)
            self.forget([digest(old), digest(new)])

    def forget(self, links: Sequence[str]) -> None:
        """The first has been replaced by the second."""
        for link in links:
            self._known.pop(link, None)
        self.on_replaced(links[0])

    async def tables(self, key: str, skip: int) -> list[tuple[str, int]]:
        """A page of ids and one more, each with when it last changed. Those in play come first."""
        sql = """SELECT t.id, t.updated FROM tabi_seats s JOIN tabi_tables t ON t.id = s.table_id
                 WHERE s.person = ? ORDER BY t.status = 'over', t.updated DESC, t.id LIMIT ? OFFSET ?"""
        return await self._store.read(lambda: self._store.database.run(sql, [key, PAGE + 1, skip]))

    async def unlist(self, key: str, table_id: str) -> None:
        sql = "DELETE FROM tabi_seats WHERE person = ? AND table_id = ?"
        await self._store.write(lambda: self._store.database.run(sql, [key, table_id]))
