"""What clubs keep of a table, written with the move that causes it. None of it refers to a club's row,
which would have two servers' batches of moves wait for each other.
"""

import time
from collections.abc import Iterator, Sequence

import orjson

from tabi.server.storage.effects import Statement
from tabi.server.storage.store import marks
from tabi.tables.clubs.results import Player, players_at
from tabi.tables.events import Adopted, Event, SatDown, SeatGiven, Started
from tabi.tables.ids import is_personal
from tabi.tables.table import Table


def milliseconds() -> int:
    return time.time_ns() // 1_000_000


def pack(players: Sequence[Player]) -> str:
    return orjson.dumps([list(player) for player in players]).decode()


def _has_just_ended(before: Table | None, after: Table) -> bool:
    return after.status == "over" and (before is None or before.status != "over")


def keep_first_tries(before: Table | None, after: Table, events: Sequence[Event]) -> Iterator[Statement]:
    """Everyone's, since they may join a club later. A try begins when the deal is first seen."""
    if not after.daily:
        return
    if any(isinstance(event, Started) for event in events) and is_personal(key := after.occupant(0).key):
        yield Statement(
            "INSERT INTO tabi_tries VALUES (?, ?, ?, ?, ?, NULL, 0, '', 0) ON CONFLICT DO NOTHING",
            [key, after.setup.game.name, after.daily, after.id, milliseconds()],
        )
    if _has_just_ended(before, after):
        outcome: list[object] = [None, 0, ""]
        if not after.ended:
            [player] = players_at(after)
            outcome = [player.score, int(player.won), " ".join(player.marks)]
        yield Statement(
            "UPDATE tabi_tries SET score = ?, won = ?, marks = ?, finished = ? WHERE table_id = ?",
            [*outcome, milliseconds(), after.id],
        )


def keep_club_games(before: Table | None, after: Table, events: Sequence[Event]) -> Iterator[Statement]:
    """A table is the club's once a member sits at it, so that guests cannot go on adding to its results."""
    if not after.club:
        return
    ended = _has_just_ended(before, after)
    if after.status != "over" and any(isinstance(event, SatDown | SeatGiven | Adopted) for event in events):
        keys = [key for seat in after.seats if seat for key in seat.keys]
        yield Statement(
            f"""INSERT INTO tabi_club_tables SELECT ?, club FROM tabi_members
                WHERE club = ? AND state = 'in' AND person IN {marks(1, len(keys))} ON CONFLICT DO NOTHING""",
            [after.id, after.club, *keys],
        )
    if ended and not after.ended:
        first, repeated = pack(players_at(after)), pack(players_at(after, repeat=bool(after.daily)))
        yield Statement(
            """INSERT INTO tabi_results
               SELECT club, table_id, ?, ?, NULL,
                      CASE WHEN EXISTS (SELECT 1 FROM tabi_tries WHERE table_id = ?) THEN ? ELSE ? END
               FROM tabi_club_tables WHERE table_id = ? ON CONFLICT DO NOTHING""",
            [after.setup.game.name, milliseconds(), after.id, first, repeated, after.id],
        )
    if ended:
        yield Statement("DELETE FROM tabi_club_tables WHERE table_id = ?", [after.id])
