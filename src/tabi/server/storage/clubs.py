"""Clubs and their members in the database. Whoever changes a club locks its row first."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from tabi.engine import Json
from tabi.server.storage.club_effects import milliseconds
from tabi.server.storage.store import Store
from tabi.tables.clubs.club import Club, Member, merge, no_such_link, not_a_member
from tabi.tables.ids import TABLE_ID
from tabi.tables.refusals import Refusal
from tabi.words import msg

T = TypeVar("T")
MAX_CLUBS, MAX_GAMES_SHOWN = 50, 30
REMEMBERED = 10_000
"""People, of all clubs together. A club itself counts for ten."""
NOTE_EVERY, HERE_SECONDS = 10, 25
"""A visit is written down so often, and counts for so long."""


class Activity(NamedTuple):
    """What changes in a club without changing its version."""

    here: list[int]
    seen: dict[int, int]
    """When the keeper, and each member who is here, last looked."""
    tables: list[tuple[str, int, int]]
    """The id of each that is not over, its version, and when it last changed."""


class Clubs:
    def __init__(self, store: Store) -> None:
        self.store, self._run = store, store.database.run
        self._known: dict[str, Club] = {}

    def _read(self, club_id: str) -> Club | None:
        if not TABLE_ID.fullmatch(club_id):
            return None
        known = self._known.get(club_id)
        if known and self._run("SELECT version FROM tabi_clubs WHERE id = ?", [club_id]) == [
            (known.version,)
        ]:
            return known
        rows = self._run(
            """SELECT c.name, c.link, c.keeper, c.joined, c.version, m.member, m.person, m.name, m.state
               FROM tabi_clubs c JOIN tabi_members m ON m.club = c.id WHERE c.id = ? ORDER BY m.member""",
            [club_id],
        )
        if not rows:
            return None
        name, link, keeper, joined, version = rows[0][:5]
        club = Club(club_id, name, link, keeper, joined, tuple(Member(*row[5:]) for row in rows), version)
        if sum(len(each.people) + 10 for each in self._known.copy().values()) >= REMEMBERED:
            self._known.clear()
        self._known[club_id] = club
        return club

    def _lock(self, club_id: str) -> Club | None:
        if TABLE_ID.fullmatch(club_id):
            self._run("UPDATE tabi_clubs SET version = version WHERE id = ?", [club_id])
        return self._read(club_id)

    async def of_member(self, club_id: str, key: str) -> Club:
        """To anyone else, a club that exists and one that does not are alike."""
        club = await self.store.read(lambda: self._read(club_id))
        if club is None or club.find(key) is None:
            raise not_a_member()
        return club

    async def by_link(self, link: str) -> Club:
        def read() -> Club | None:
            rows = self._run("SELECT id FROM tabi_clubs WHERE link = ?", [link])
            return self._read(rows[0][0]) if rows else None

        if not TABLE_ID.fullmatch(link) or (club := await self.store.read(read)) is None:
            raise no_such_link()
        return club

    async def locked(self, club_id: str, work: Callable[[Club], T]) -> T:
        """Run something in a transaction during which nobody else changes the club."""

        def write() -> T:
            if (club := self._lock(club_id)) is None:
                raise not_a_member()
            return work(club)

        return await self.store.write(write)

    async def change(self, club_id: str, action: Callable[[Club], Club]) -> Club:
        return await self.locked(club_id, lambda club: self._save(club, action(club)))

    async def create(self, club: Club) -> None:
        """Of several that ask for one id, the first makes the club."""

        def write() -> None:
            row = [club.id, club.name, club.link, club.keeper, club.joined]
            self._run("INSERT INTO tabi_clubs VALUES (?, ?, ?, ?, ?, 0) ON CONFLICT DO NOTHING", row)
            if self._lock(club.id) is None:
                self._save(replace(club, people=()), club)

        await self.store.write(write)

    def _save(self, before: Club, after: Club) -> Club:
        if after == before:
            return before
        if not after.members:
            self._close(after.id)
            return after
        for gone in before.names.keys() - {each.id for each in after.people}:
            self._run("DELETE FROM tabi_members WHERE club = ? AND member = ?", [after.id, gone])
        for member in set(after.people) - set(before.people):
            if member.state == "in" and member.id not in {each.id for each in before.members}:
                self._check_room(member.key, after.id)
            self._run(
                """INSERT INTO tabi_members VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (club, member)
                   DO UPDATE SET person = excluded.person, name = excluded.name, state = excluded.state""",
                [after.id, member.id, member.key, member.name, member.state, int(time.time())],
            )
        return self.touch(after)

    def touch(self, club: Club) -> Club:
        """Store its row under a new version. That is the time, so that a restored database repeats none."""
        club = replace(club, version=max(club.version + 1, milliseconds()))
        self._run(
            "UPDATE tabi_clubs SET name = ?, link = ?, keeper = ?, joined = ?, version = ? WHERE id = ?",
            [club.name, club.link, club.keeper, club.joined, club.version, club.id],
        )
        return club

    def _check_room(self, key: str, club_id: str) -> None:
        others = "SELECT count(*) FROM tabi_members WHERE person = ? AND state = 'in' AND club <> ?"
        if self._run(others, [key, club_id])[0][0] >= MAX_CLUBS:
            raise Refusal("club_full", msg("The limit for one person is {most} clubs.", most=MAX_CLUBS))

    def _close(self, club_id: str) -> None:
        for table in ("tabi_club_tables", "tabi_results", "tabi_club_chat", "tabi_members"):
            self._run(f"DELETE FROM {table} WHERE club = ?", [club_id])
        self._run("DELETE FROM tabi_clubs WHERE id = ?", [club_id])

    # One person under two keys

    def merge_in(self, club: Club, old: str, new: str) -> Club:
        """Inside `locked`."""
        after = merge(club, old, new)
        if after != club:
            pair, kept = (
                [club.by_key[key].id for key in (old, new) if key in club.by_key],
                after.by_key[new].id,
            )
            for member in pair:
                sql = "UPDATE tabi_club_chat SET member = ? WHERE club = ? AND member = ?"
                self._run(sql, [kept, club.id, member])
            self._run(
                """UPDATE tabi_results
                   SET players = replace(players, ?, ?), added_by = replace(added_by, ?, ?)
                   WHERE club = ? AND (players LIKE ? OR added_by = ?)""",
                [old, new, old, new, club.id, f"%{old}%", old],
            )
        return self._save(club, after)

    async def adopt(self, old: str, new: str) -> None:
        """All that one key has in any club goes to another. Of two tries at one deal, the earlier stands."""

        def write() -> None:
            for (club_id,) in self._run(
                "SELECT club FROM tabi_members WHERE person = ? ORDER BY club", [old]
            ):
                if club := self._lock(club_id):
                    self.merge_in(club, old, new)
            for mine, theirs in ((new, old), (old, new)):
                self._run(
                    """DELETE FROM tabi_tries WHERE person = ? AND EXISTS (
                           SELECT 1 FROM tabi_tries other
                           WHERE other.person = ? AND other.game = tabi_tries.game
                           AND other.day = tabi_tries.day AND other.began <= tabi_tries.began)""",
                    [mine, theirs],
                )
            self._run("UPDATE tabi_tries SET person = ? WHERE person = ?", [new, old])

        if old != new:
            await self.store.write(write)

    # What is going on

    async def of_person(self, key: str) -> list[Json]:
        sql = """SELECT c.id, c.name,
                     (SELECT count(*) FROM tabi_members m WHERE m.club = c.id AND m.state = 'in'),
                     (SELECT count(*) FROM tabi_members m
                      WHERE m.club = c.id AND m.state = 'in' AND m.seen > ? AND m.member <> me.member),
                     (SELECT count(*) FROM tabi_club_tables t WHERE t.club = c.id)
                 FROM tabi_members me JOIN tabi_clubs c ON c.id = me.club
                 WHERE me.person = ? AND me.state = 'in' ORDER BY c.name, c.id"""
        rows = await self.store.read(lambda: self._run(sql, [int(time.time()) - HERE_SECONDS, key]))
        return [dict(zip(("club", "name", "members", "here", "games"), row, strict=True)) for row in rows]

    def last_seen(self, club: Club, member: int) -> int:
        sql = "SELECT seen FROM tabi_members WHERE club = ? AND member = ?"
        return int(self._run(sql, [club.id, member])[0][0])

    async def visit(self, club: Club, member: int) -> Activity:
        """Looking at a club is being there."""
        now = int(time.time())

        def read() -> Activity:
            seen: dict[int, int] = dict(
                self._run(
                    """SELECT member, seen FROM tabi_members
                       WHERE club = ? AND state = 'in' AND (seen > ? OR member = ?)""",
                    [club.id, now - HERE_SECONDS, club.keeper],
                )
            )
            tables = self._run(
                """SELECT t.id, t.version, t.updated
                   FROM tabi_club_tables c JOIN tabi_tables t ON t.id = c.table_id
                   WHERE c.club = ? ORDER BY t.updated DESC, t.id LIMIT ?""",
                [club.id, MAX_GAMES_SHOWN],
            )
            here = {member} | {each for each, at in seen.items() if at > now - HERE_SECONDS}
            return Activity(sorted(here), seen, tables)

        activity = await self.store.read(read)
        if activity.seen.get(member, 0) <= now - NOTE_EVERY:
            sql = "UPDATE tabi_members SET seen = ? WHERE club = ? AND member = ?"
            await self.store.write(lambda: self._run(sql, [now, club.id, member]))
            activity.seen[member] = now
        return activity
