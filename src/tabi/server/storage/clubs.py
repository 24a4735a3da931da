"""Clubs and their members in the database. Whoever changes a club locks its row first."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

import orjson
from cachetools import LRUCache

from tabi.api.community import Activity, ListedClub, MovedClub
from tabi.api.errors import StorageError
from tabi.server.storage.club_effects import SELECT_RESULTS, milliseconds, pack, unpack
from tabi.server.storage.database import Row
from tabi.server.storage.store import Store, marks
from tabi.tables.clubs import merging
from tabi.tables.clubs.club import Club, Member, Merge, MergeRequest, no_such_link, not_a_member
from tabi.tables.ids import TABLE_ID
from tabi.tables.refusals import Refusal
from tabi.words import msg

T = TypeVar("T")
MAX_CLUBS = 50
REMEMBERED = 10_000
"""People, of all clubs together. A club itself counts for ten."""
NOTE_EVERY, HERE_SECONDS = 10, 25
"""A visit is written down so often, and counts for so long."""


def _member(row: Row) -> Member:
    number, key, name, state, admin, merge = row
    return Member(number, key, name, state, bool(admin), merge and Merge(*orjson.loads(merge)))


class Clubs:
    def __init__(self, store: Store) -> None:
        self.store, self._run, self._now = store, store.database.run, store.database.now
        self._known = LRUCache[str, Club](REMEMBERED, lambda club: len(club.people) + 10)
        self._remembering = threading.Lock()

    def _read(self, club_id: str) -> Club | None:
        if not TABLE_ID.fullmatch(club_id):
            return None
        with self._remembering:
            known = self._known.get(club_id)
        if known and self._run("SELECT version FROM tabi_clubs WHERE id = ?", [club_id]) == [
            (known.version,)
        ]:
            return known
        rows = self._run(
            """SELECT c.name, c.link, c.keeper, c.joined, c.version, c.requests,
                      m.member, m.person, m.name, m.state, m.admin, m.merge_info
               FROM tabi_clubs c JOIN tabi_members m ON m.club = c.id WHERE c.id = ? ORDER BY m.member""",
            [club_id],
        )
        if not rows:
            return None
        name, link, keeper, joined, version, asked = rows[0][:6]
        requests = tuple(MergeRequest(member, now, tuple(by)) for member, now, by in orjson.loads(asked))
        people = tuple(_member(row[6:]) for row in rows)
        club = Club(club_id, name, link, keeper, joined, people, version, requests)
        with self._remembering:
            self._known[club_id] = club
        return club

    def _lock(self, club_id: str) -> Club | None:
        if TABLE_ID.fullmatch(club_id):
            self._run("UPDATE tabi_clubs SET version = version WHERE id = ?", [club_id])
        return self._read(club_id)

    async def find(self, club_id: str | None) -> Club | None:
        return await self.store.read(lambda: self._read(club_id)) if club_id else None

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
            columns = "id, name, link, keeper, joined, version"
            self._run(
                f"INSERT INTO tabi_clubs ({columns}) VALUES (?, ?, ?, ?, ?, 0) ON CONFLICT DO NOTHING", row
            )
            if self._lock(club.id) is None:
                self._save(replace(club, people=()), club)

        await self.store.write(write)

    def _save(self, before: Club, after: Club) -> Club:
        if after == before:
            return before
        if after.is_abandoned:
            self._close(after.id)
            return after
        # All go before any comes back, since two may have exchanged their keys.
        seen = {}
        for member in set(before.people) - set(after.people):
            row = "FROM tabi_members WHERE club = ? AND member = ?"
            [(seen[member.key],)] = self._run(f"SELECT seen {row}", [after.id, member.id])
            self._run(f"DELETE {row}", [after.id, member.id])
        for member in set(after.people) - set(before.people):
            if member.state == "in" and not before.find(member.key):
                self._check_room(member.key, after.id)
            merge = member.merge and orjson.dumps(list(member.merge)).decode()
            last_seen = seen.get(member.key, self._now() - HERE_SECONDS)
            self._run(
                f"""INSERT INTO tabi_members (club, member, person, name, state, admin, merge_info, seen)
                    VALUES {marks(1, 8)}""",
                [
                    after.id,
                    member.id,
                    member.key,
                    member.name,
                    member.state,
                    int(member.admin),
                    merge,
                    last_seen,
                ],
            )
        return self.touch(after)

    def touch(self, club: Club) -> Club:
        """Store its row under a new version. That is the time, so that a restored database repeats none."""
        club = replace(club, version=max(club.version + 1, milliseconds(self.store.database.clock.time())))
        requests = orjson.dumps([list(each) for each in club.requests]).decode()
        self._run(
            """UPDATE tabi_clubs SET name = ?, link = ?, keeper = ?, joined = ?, version = ?, requests = ?
               WHERE id = ?""",
            [club.name, club.link, club.keeper, club.joined, club.version, requests, club.id],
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

    def combine(self, old: str, new: str) -> None:
        """Inside a transaction. All that one key has in any club goes to another."""
        for (club_id,) in self._run("SELECT club FROM tabi_members WHERE person = ? ORDER BY club", [old]):
            if (club := self._lock(club_id)) is None:
                continue
            after = merging.combine(club, old, new)
            for gone in club.by_id.keys() - after.by_id.keys():
                sql = "UPDATE tabi_club_chat SET member = ? WHERE club = ? AND member = ?"
                self._run(sql, [after.by_key[new].id, club.id, gone])
            theirs = f"{SELECT_RESULTS} AND (players LIKE ? OR added_by = ?)"
            for row in self._run(theirs, [club.id, f"%{old}%", old]):
                result = unpack(row).with_key(old, new)
                sql = "UPDATE tabi_results SET players = ?, added_by = ? WHERE club = ? AND id = ?"
                self._run(sql, [pack(result.players), result.added_by, club.id, result.id])
            self._save(club, after)

    # What is going on

    async def of_person(self, key: str) -> list[ListedClub]:
        sql = """SELECT c.id, c.name,
                     (SELECT count(*) FROM tabi_members m WHERE m.club = c.id AND m.state = 'in'),
                     (SELECT count(*) FROM tabi_members m
                      WHERE m.club = c.id AND m.state = 'in' AND m.seen > ? AND m.member <> me.member),
                     (SELECT count(*) FROM tabi_club_tables t WHERE t.club = c.id)
                 FROM tabi_members me JOIN tabi_clubs c ON c.id = me.club
                 WHERE me.person = ? AND me.state = 'in' ORDER BY c.name, c.id"""
        rows = await self.store.query(sql, [self._now() - HERE_SECONDS, key])
        return [
            {"club": club, "name": name, "members": members, "here": here, "games": games}
            for club, name, members, here, games in rows
        ]

    async def moved_from(self, key: str) -> list[MovedClub]:
        """The clubs where the person's membership has been given to another device."""
        sql = """SELECT c.id, c.name, m.member FROM tabi_members m JOIN tabi_clubs c ON c.id = m.club
                 WHERE m.person = ? AND m.state = 'merged' ORDER BY c.name, c.id"""
        rows = await self.store.query(sql, [key])
        return [{"club": club, "name": name, "merge": merge} for club, name, merge in rows]

    def _seen(self, club: Club) -> dict[int, int]:
        """When each admin, and each member who may be here, last looked."""
        sql = """SELECT member, seen FROM tabi_members
                 WHERE club = ? AND state = 'in' AND (seen > ? OR admin = 1 OR member = ?)"""
        return dict(self._run(sql, [club.id, self._now() - HERE_SECONDS, club.keeper]))

    def _activity(self, club: Club, seen: dict[int, int]) -> Activity:
        here = {member for member, at in seen.items() if abs(at - self._now()) < HERE_SECONDS}
        return Activity(here, max((seen.get(admin, self._now()) for admin in club.admins), default=0))

    def activity(self, club: Club) -> Activity:
        return self._activity(club, self._seen(club))

    async def visit(self, club: Club, member: int, stays: bool) -> Activity:
        """One who `stays` counts as being here for a while."""
        seen, noted = (
            await self.store.read(lambda: self._seen(club)),
            self._now() - (0 if stays else HERE_SECONDS),
        )
        if not noted - NOTE_EVERY < seen.get(member, 0) <= self._now() + NOTE_EVERY:
            sql, seen[member] = "UPDATE tabi_members SET seen = ? WHERE club = ? AND member = ?", noted
            with suppress(StorageError):  # On a full disk the club can still be read.
                await self.store.execute(sql, [noted, club.id, member])
        return self._activity(club, seen)
