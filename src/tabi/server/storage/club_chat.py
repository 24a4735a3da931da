"""A club's chat. Its lines are numbered in the order in which they were stored, with no gaps."""

from tabi.api.community import ClubLine
from tabi.server.storage.clubs import Clubs
from tabi.tables.clubs.club import Club
from tabi.tables.refusals import Refusal
from tabi.words import msg

KEPT, PAGE, A_MINUTE = 10_000, 50, 20
RECENT = 500
"""Among so many lines a retry is looked for."""


class ClubChat:
    def __init__(self, clubs: Clubs, limited: bool) -> None:
        self._clubs, self._database, self._limited = clubs, clubs.store.database, limited

    async def say(self, club_id: str, key: str, text: str, request: str | None) -> None:
        def write(club: Club) -> None:
            run, member, now = self._database.run, club.member(key), self._database.now()
            [(last,)] = run("SELECT coalesce(max(number), 0) FROM tabi_club_chat WHERE club = ?", [club.id])
            own = run(
                "SELECT request, sent FROM tabi_club_chat WHERE club = ? AND number > ? AND member = ?",
                [club.id, last - RECENT, member.id],
            )
            if request and any(earlier == request for earlier, _ in own):
                return
            if (
                self._limited
                and len(lately := [sent for _, sent in own if now - 60 < sent <= now]) >= A_MINUTE
            ):
                refusal = msg("You can send at most {most} messages a minute.", most=A_MINUTE)
                raise Refusal("rate_limited", refusal, min(lately) + 60 - now)
            run(
                """INSERT INTO tabi_club_chat (club, number, member, name, text, sent, request)
                   VALUES (?, ?, ?, ?, ?, ?, ?)""",
                [club.id, last + 1, member.id, member.name, text, now, request],
            )
            run("DELETE FROM tabi_club_chat WHERE club = ? AND number <= ?", [club.id, last + 1 - KEPT])

        await self._clubs.locked(club_id, write)

    async def lines(self, club: Club, after: int, before: int) -> list[ClubLine]:
        """The last page of those between two numbers. A line follows its author to their present name."""
        sql = """SELECT number, member, name, text, sent FROM tabi_club_chat
                 WHERE club = ? AND number > ? AND number < ? ORDER BY number DESC LIMIT ?"""
        rows, said = await self._clubs.store.query(sql, [club.id, after, before, PAGE]), []
        for number, author, name, text, sent in reversed(rows):
            name = club.names.get(member := club.present_id(author), name)
            said.append(ClubLine(number=number, member=member, name=name, text=text, sent=sent))
        return said
