"""The pushes that wait to be sent. A move only adds rows, so it never waits for a sender's locks."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tabi.api.community import Subscription
from tabi.server.storage.effects import Statement
from tabi.server.storage.store import Store, marks
from tabi.tables.calls import Call, Kind, calls_for
from tabi.tables.events import TableEvent
from tabi.tables.table import Table

_THIS = "subscription = ? AND table_id = ? AND version = ? AND kind = ?"


class Key(NamedTuple):
    subscription: str
    table: str
    version: int
    kind: Kind


class Push(NamedTuple):
    key: Key
    call: Call
    created: int
    tries: int
    turn: str
    """It changes each time that a server takes the push up, so that only one can."""
    device: Subscription | None
    """`None` if that no longer wants this person's pushes."""
    resting: int


def queue_pushes(
    before: Table | None, after: Table, events: Sequence[TableEvent], now: float
) -> Iterator[Statement]:
    """One row for each device of each person who is called."""
    called: dict[tuple[Kind, int], list[str]] = {}
    for person, kind, about in calls_for(before, after, events):
        called.setdefault((kind, about), []).append(person)
    for (kind, about), people in called.items():
        yield Statement(
            f"""INSERT INTO tabi_pushes
                    (subscription, table_id, version, kind, person, about, created, due, tries, turn)
                SELECT id, ?, ?, ?, person, ?, ?, ?, 0, '' FROM tabi_subscriptions
                WHERE person IN {marks(1, len(people))} ON CONFLICT DO NOTHING""",
            [after.id, after.version, kind, about, int(now), int(now) + 1, *people],
        )


class Outbox:
    def __init__(self, store: Store) -> None:
        self._store, self._run = store, store.database.run

    async def due(self, now: int, limit: int) -> list[Push]:
        columns = ", ".join(f"s.{name}" for name in Subscription._fields)
        # A token may have been replaced while its request to subscribe was under way.
        sql = f"""SELECT p.subscription, p.table_id, p.version, p.kind, p.person, p.about, p.created, p.tries,
                         p.turn, s.resting, {columns}
                  FROM tabi_pushes p LEFT JOIN tabi_people who ON who.person = p.person
                  LEFT JOIN tabi_subscriptions s
                      ON s.id = p.subscription AND s.person = p.person
                      AND (who.link IS NULL OR EXISTS (SELECT 1 FROM tabi_people WHERE link = s.link))
                  WHERE p.due <= ? ORDER BY p.due LIMIT ?"""
        pushes = []
        for row in await self._store.query(sql, [now, limit]):
            key, (person, about, created, tries, turn, resting) = Key(*row[:4]), row[4:10]
            device = None if resting is None else Subscription(*row[10:])
            pushes.append(
                Push(key, Call(person, key.kind, about), created, tries, turn, device, resting or 0)
            )
        return pushes

    async def put_off(self, dues: Mapping[Push, int | None]) -> dict[Key, Push]:
        """Until the time given, or for good. Gives those that no other server had taken up first."""
        turn = secrets.token_hex(8)

        def write() -> dict[Key, Push]:
            taken = {}
            for push in sorted(dues, key=lambda push: push.key):  # In one order, or two could deadlock.
                if dues[push] is None:
                    self._run(f"DELETE FROM tabi_pushes WHERE {_THIS}", push.key)
                    continue
                self._run(
                    f"UPDATE tabi_pushes SET due = ?, tries = ?, turn = ? WHERE {_THIS} AND turn = ?",
                    [dues[push], push.tries, turn, *push.key, push.turn],
                )
                if self._run(f"SELECT 1 FROM tabi_pushes WHERE {_THIS} AND turn = ?", [*push.key, turn]):
                    taken[push.key] = push._replace(turn=turn)
            return taken

        return await self._store.write(write) if dues else {}
