"""A club's results and its members' first tries. The standings are worked out once for each change."""

import asyncio
from collections.abc import Sequence

import orjson

from tabi.engine import Json
from tabi.server.storage.club_effects import milliseconds, pack
from tabi.server.storage.clubs import Clubs
from tabi.server.storage.database import Row
from tabi.tables.clubs.club import Club
from tabi.tables.clubs.results import Player, Result, check_may_strike, from_the_box
from tabi.tables.clubs.standings import Standings, Try
from tabi.tables.refusals import Refusal
from tabi.words import msg

MAX_FROM_THE_BOX = 10_000
REMEMBERED = 5000
"""Results, of all clubs together, beside those of the club that last changed."""
SELECT = "SELECT id, game, finished, players, added_by FROM tabi_results WHERE club = ?"


def _result(row: Row) -> Result:
    result_id, game, finished, players, added_by = row
    return Result(result_id, game, finished, [Player(*each) for each in orjson.loads(players)], added_by)


class ClubResults:
    def __init__(self, clubs: Clubs) -> None:
        self._clubs, self._store, self._run = clubs, clubs.store, clubs.store.database.run
        self._known: dict[str, tuple[tuple[int, int], asyncio.Future[Standings]]] = {}

    async def count(self, club: Club) -> int:
        """Results are only ever added while the club's version stays, so this tells whether any is new."""
        sql = "SELECT count(*) FROM tabi_results WHERE club = ?"
        return int((await self._store.read(lambda: self._run(sql, [club.id])))[0][0])

    async def standings(self, club: Club) -> Standings:
        def work_out() -> Standings:
            rows = self._run(f"{SELECT} ORDER BY finished DESC, id", [club.id])
            return Standings(club, [_result(row) for row in rows])

        state = club.version, await self.count(club)
        known = self._known.pop(club.id, None)
        if known is None or known[0] != state:
            known = state, asyncio.ensure_future(self._store.read(work_out))
            while sum(count + 100 for (_, count), _ in self._known.values()) > REMEMBERED:
                del self._known[next(iter(self._known))]
        self._known[club.id] = known
        try:
            return await asyncio.shield(known[1])
        except Exception:
            self._known.pop(club.id, None)
            raise

    async def add(self, club_id: str, key: str, result_id: str, game: str, scores: Sequence[Json]) -> None:
        def write(club: Club) -> None:
            club.member(key)
            sql = "SELECT count(*) FROM tabi_results WHERE club = ? AND added_by IS NOT NULL AND id <> ?"
            if self._run(sql, [club.id, result_id])[0][0] >= MAX_FROM_THE_BOX:
                refusal = msg("The limit for a club is {most} games from the box.", most=MAX_FROM_THE_BOX)
                raise Refusal("club_full", refusal)
            row = [club.id, result_id, game, milliseconds(), key, pack(from_the_box(club, scores))]
            self._run("INSERT INTO tabi_results VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", row)

        await self._clubs.locked(club_id, write)

    async def strike(self, club_id: str, key: str, result_id: str) -> None:
        def write(club: Club) -> None:
            club.member(key)
            for row in self._run(f"{SELECT} AND id = ?", [club.id, result_id]):
                check_may_strike(club, key, _result(row))
                self._run("DELETE FROM tabi_results WHERE club = ? AND id = ?", [club.id, result_id])
                self._clubs.touch(club)

        await self._clubs.locked(club_id, write)

    async def tries(self, club: Club, game: str, day: str) -> list[Try]:
        sql = """SELECT t.person, t.table_id, t.score, t.marks, t.finished FROM tabi_members m
                 JOIN tabi_tries t ON t.person = m.person AND t.game = ? AND t.day = ?
                 WHERE m.club = ? ORDER BY t.began"""
        rows = await self._store.read(lambda: self._run(sql, [game, day, club.id]))
        return [
            Try(key, table, score, marks.split(), score is None and finished > 0)
            for key, table, score, marks, finished in rows
        ]

    async def tries_of(self, club: Club, key: str) -> list[Result]:
        """A member's finished first tries, wherever they were played."""
        sql = """SELECT table_id, game, finished, score, won, marks FROM tabi_tries
                 WHERE person = ? AND score IS NOT NULL"""
        rows, name = await self._store.read(lambda: self._run(sql, [key])), club.member(key).name
        return [
            Result(table, game, finished, [Player(name, score, bool(won), [key], marks.split())])
            for table, game, finished, score, won, marks in rows
        ]
