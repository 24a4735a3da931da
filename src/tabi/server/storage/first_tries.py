"""Everyone's first try at each daily challenge. It is kept for all, since they may join a club later."""

from collections.abc import Iterator, Sequence

from tabi.server.storage.club_effects import milliseconds
from tabi.server.storage.database import Database
from tabi.server.storage.effects import Statement, has_just_ended
from tabi.tables.clubs.results import players_at
from tabi.tables.daily import players_of
from tabi.tables.events import TableEvent
from tabi.tables.table import Table


def keep_first_tries(
    before: Table | None, after: Table, events: Sequence[TableEvent], now: float
) -> Iterator[Statement]:
    """A try begins when the deal is first seen."""
    if not after.daily:
        return
    arrived = players_of(after) - players_of(before)
    for key in sorted(arrived):
        yield Statement(
            """INSERT INTO tabi_tries (person, game, day, table_id, began, score, won, marks, finished)
               VALUES (?, ?, ?, ?, ?, NULL, 0, '', 0) ON CONFLICT DO NOTHING""",
            [key, after.setup.game.name, after.daily, after.id, milliseconds(now)],
        )
    if has_just_ended(before, after) or (arrived and after.status == "over"):
        outcome: list[object] = [None, 0, ""]
        if not after.ended:
            [player] = players_at(after)
            outcome = [player.score, int(player.won), " ".join(player.marks)]
        yield Statement(
            """UPDATE tabi_tries SET score = ?, won = ?, marks = ?, finished = ?
               WHERE table_id = ? AND finished = 0""",
            [*outcome, milliseconds(now), after.id],
        )


def move_first_tries(database: Database, old: str, new: str) -> None:
    """Inside a transaction. Of two tries at one deal, the earlier stands."""
    for mine, theirs in ((new, old), (old, new)):
        database.run(
            """DELETE FROM tabi_tries WHERE person = ? AND EXISTS (
                   SELECT 1 FROM tabi_tries other
                   WHERE other.person = ? AND other.game = tabi_tries.game
                   AND other.day = tabi_tries.day AND other.began <= tabi_tries.began)""",
            [mine, theirs],
        )
    database.run("UPDATE tabi_tries SET person = ? WHERE person = ?", [new, old])
