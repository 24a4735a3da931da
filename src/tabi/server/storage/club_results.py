"""A club's results and its members' first tries. The standings are worked out once for each change."""

import asyncio
from collections.abc import Sequence

from cachetools import LRUCache

from tabi.engine import Json
from tabi.server.ratings import rate
from tabi.server.storage.club_effects import SELECT_RESULTS, milliseconds, pack, unpack
from tabi.server.storage.clubs import Clubs
from tabi.server.storage.store import marks
from tabi.tables.clubs.club import Club
from tabi.tables.clubs.results import Player, Result, check_may_strike, from_the_box
from tabi.tables.clubs.shown import Rated
from tabi.tables.clubs.standings import Standings, Try
from tabi.tables.daily import FirstTry
from tabi.tables.refusals import Refusal
from tabi.words import msg

MAX_FROM_THE_BOX = 10_000
REMEMBERED = 15_000
"""Results, of all clubs together. A club itself counts for a hundred."""


class ClubResults:
    def __init__(self, clubs: Clubs) -> None:
        self._clubs, self._store, self._run = clubs, clubs.store, clubs.store.database.run
        self._known = LRUCache[str, tuple[int, int, asyncio.Future[Standings]]](
            REMEMBERED, lambda known: min(known[1] + 100, REMEMBERED)
        )

    async def count(self, club: Club) -> int:
        """Results are only ever added while the club's version stays, so this tells whether any is new."""
        sql = "SELECT count(*) FROM tabi_results WHERE club = ?"
        return int((await self._store.query(sql, [club.id]))[0][0])

    async def standings(self, club: Club) -> Standings:
        def work_out() -> Standings:
            rows = self._run(f"{SELECT_RESULTS} ORDER BY finished DESC, id", [club.id])
            return Standings(club, [unpack(row) for row in rows])

        state = club.version, await self.count(club)
        if (known := self._known.get(club.id)) is None or known[:2] != state:
            known = self._known[club.id] = (*state, asyncio.ensure_future(self._store.read(work_out)))
        try:
            return await asyncio.shield(known[2])
        except Exception:
            self._known.pop(club.id, None)
            raise

    async def ratings(self, standings: Standings, game: str) -> list[Rated]:
        if game not in standings.ratings:
            rated = await self._store.read(lambda: rate(standings, game))
            standings.ratings[game] = standings.ranked_by_rating(rated)
        return standings.ratings[game]

    async def add(
        self, club_id: str, key: str, result_id: str, game: str, scores: Sequence[Json], finished: int | None
    ) -> None:
        def write(club: Club) -> None:
            club.member(key)
            sql = "SELECT count(*) FROM tabi_results WHERE club = ? AND added_by IS NOT NULL AND id <> ?"
            if self._run(sql, [club.id, result_id])[0][0] >= MAX_FROM_THE_BOX:
                refusal = msg("The limit for a club is {most} in-person games.", most=MAX_FROM_THE_BOX)
                raise Refusal("club_full", refusal)
            when = milliseconds(finished or self._store.database.clock.time())
            self._run(
                """INSERT INTO tabi_results (club, id, game, finished, added_by, players)
                   VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING""",
                [club.id, result_id, game, when, key, pack(from_the_box(club, scores))],
            )

        await self._clubs.locked(club_id, write)

    async def strike(self, club_id: str, key: str, result_id: str) -> None:
        def write(club: Club) -> None:
            club.member(key)
            for row in self._run(f"{SELECT_RESULTS} AND id = ?", [club.id, result_id]):
                check_may_strike(club, key, unpack(row))
                self._run("DELETE FROM tabi_results WHERE club = ? AND id = ?", [club.id, result_id])
                self._clubs.touch(club)

        await self._clubs.locked(club_id, write)

    async def tries(self, club: Club, game: str, day: str) -> list[Try]:
        sql = """SELECT t.person, t.table_id, t.score, t.marks, t.finished FROM tabi_members m
                 JOIN tabi_tries t ON t.person = m.person AND t.game = ? AND t.day = ?
                 WHERE m.club = ? ORDER BY t.began"""
        rows = await self._store.query(sql, [game, day, club.id])
        return [
            Try(key, table, score, marked.split(), score is None and finished > 0)
            for key, table, score, marked, finished in rows
        ]

    async def tries_of(self, club: Club, key: str) -> list[Result]:
        """A member's finished first tries, wherever they were played, under any name that was merged."""
        me = club.member(key)
        keys = [each for each, member in club.credited.items() if member == me]
        sql = f"""SELECT day, table_id, game, finished, score, won, marks FROM tabi_tries
                  WHERE person IN {marks(1, len(keys))} ORDER BY began DESC"""
        rows = await self._store.read(lambda: self._run(sql, keys))
        earliest = {(row[0], row[2]): row[1:] for row in rows}
        return [
            Result(table, game, finished, [Player(me.name, score, bool(won), [key], marked.split())])
            for table, game, finished, score, won, marked in earliest.values()
            if score is not None
        ]

    async def first_try(self, key: str | None, game: str, day: str) -> FirstTry | None:
        """One whose table has been pruned can never be finished, and so has ended."""
        sql = """SELECT r.table_id, t.status FROM tabi_tries r LEFT JOIN tabi_tables t ON t.id = r.table_id
                 WHERE r.person = ? AND r.game = ? AND r.day = ?"""
        rows = await self._store.query(sql, [key, game, day])
        return FirstTry(rows[0][0], rows[0][1] in ("over", None)) if rows else None
