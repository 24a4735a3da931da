"""A club's chat. Its lines are numbered in the order in which they were stored, with no gaps."""

import time

from tabi.engine import Json
from tabi.server.storage.clubs import Clubs
from tabi.tables.clubs.club import Club
from tabi.tables.refusals import Refusal
from tabi.words import msg

KEPT, PAGE, A_MINUTE = 10_000, 50, 20
RECENT = 500
"""Among so many lines a retry is looked for."""


async def say(clubs: Clubs, club_id: str, key: str, text: str, request: str | None, limited: bool) -> None:
    run = clubs.store.database.run

    def write(club: Club) -> None:
        member, now = club.member(key), int(time.time())
        [(last,)] = run("SELECT coalesce(max(number), 0) FROM tabi_club_chat WHERE club = ?", [club.id])
        own = run(
            "SELECT request, sent FROM tabi_club_chat WHERE club = ? AND number > ? AND member = ?",
            [club.id, last - RECENT, member.id],
        )
        if request and any(earlier == request for earlier, _ in own):
            return
        if limited and len(lately := [sent for _, sent in own if sent > now - 60]) >= A_MINUTE:
            refusal = msg("The limit for one member is {most} chat lines a minute.", most=A_MINUTE)
            raise Refusal("rate_limited", refusal, min(lately) + 60 - now)
        line = [club.id, last + 1, member.id, member.name, text, now, request]
        run("INSERT INTO tabi_club_chat VALUES (?, ?, ?, ?, ?, ?, ?)", line)
        run("DELETE FROM tabi_club_chat WHERE club = ? AND number <= ?", [club.id, last + 1 - KEPT])

    await clubs.locked(club_id, write)


async def lines(clubs: Clubs, club: Club, after: int = 0, before: int = 2**31 - 1) -> list[Json]:
    """The last page of those between two numbers. A line follows its author to their present name."""
    sql = """SELECT number, member, name, text, sent FROM tabi_club_chat
             WHERE club = ? AND number > ? AND number < ? ORDER BY number DESC LIMIT ?"""
    rows = await clubs.store.read(lambda: clubs.store.database.run(sql, [club.id, after, before, PAGE]))
    said = []
    for number, author, name, text, sent in reversed(rows):
        member = club.present_id(author)
        said.append(
            {
                "number": number,
                "member": member,
                "name": club.names.get(member, name),
                "text": text,
                "sent": sent,
            }
        )
    return said
