"""What clubs keep of a table, written with the move that causes it. None of it refers to a club's row,
which would have two servers' batches of moves wait for each other.
"""

from collections.abc import Iterator, Sequence

import orjson

from tabi.server.storage.database import Row
from tabi.server.storage.effects import Statement, has_just_ended
from tabi.server.storage.store import marks
from tabi.tables.clubs.results import Player, Result, players_at
from tabi.tables.events import Adopted, SatDown, SeatGiven, TableEvent
from tabi.tables.table import Table

SELECT_RESULTS = "SELECT id, game, finished, players, added_by FROM tabi_results WHERE club = ?"


def milliseconds(seconds: float) -> int:
    return int(seconds * 1000)


def pack(players: Sequence[Player]) -> str:
    return orjson.dumps([list(player) for player in players]).decode()


def unpack(row: Row) -> Result:
    """A row of `SELECT_RESULTS`."""
    result_id, game, finished, players, added_by = row
    return Result(result_id, game, finished, [Player(*each) for each in orjson.loads(players)], added_by)


def keep_club_games(
    before: Table | None, after: Table, events: Sequence[TableEvent], now: float
) -> Iterator[Statement]:
    """A table is the club's once a member sits at it, so that guests cannot go on adding to its results."""
    if not after.club:
        return
    ended = has_just_ended(before, after)
    if after.status != "over" and any(isinstance(event, SatDown | SeatGiven | Adopted) for event in events):
        keys = [key for seat in after.seats if seat for key in seat.keys]
        yield Statement(
            f"""INSERT INTO tabi_club_tables (table_id, club) SELECT ?, club FROM tabi_members
                WHERE club = ? AND state = 'in' AND person IN {marks(1, len(keys))} ON CONFLICT DO NOTHING""",
            [after.id, after.club, *keys],
        )
    if ended and not after.ended:
        first, repeated = pack(players_at(after)), pack(players_at(after, repeat=bool(after.daily)))
        yield Statement(
            """INSERT INTO tabi_results (club, id, game, finished, added_by, players)
               SELECT club, table_id, ?, ?, NULL,
                      CASE WHEN EXISTS (SELECT 1 FROM tabi_tries WHERE table_id = ?) THEN ? ELSE ? END
               FROM tabi_club_tables WHERE table_id = ? ON CONFLICT DO NOTHING""",
            [after.setup.game.name, milliseconds(now), after.id, first, repeated, after.id],
        )
    if ended:
        yield Statement("DELETE FROM tabi_club_tables WHERE table_id = ?", [after.id])
