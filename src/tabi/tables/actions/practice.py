"""Trying a finished game again from one of your moves, against bots, in a game that counts for nothing."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from tabi.errors import TabiError
from tabi.tables import events as e
from tabi.tables.actions.holdups import STAND_IN
from tabi.tables.events import TableEvent
from tabi.tables.refusals import Refusal
from tabi.tables.table import Table
from tabi.words import msg

MAX_TRIES = 10
"""From one moment of one game."""


def open_practice(table: Table, key: str | None, step: int) -> list[TableEvent]:
    """The same deal and the first `step` moves, with bots in the other seats, and no club, date or clock."""
    asker = table.player(key)
    if table.status != "over" or table.ended:
        raise Refusal("not_over", msg("You can try again when the game is over."))
    if not 0 <= step < len(table.moves) or table.moves[step][0] != asker:
        raise TabiError(msg("You can try again only from one of your own moves."))
    day = table.daily or table.practises
    events: list[TableEvent] = [
        e.Opened(table.setup, table.seed, True, table.sums, None, practice=True, practises=day)
    ]
    for at, name in enumerate(table.names):
        seat = table.occupant(at)
        bot = STAND_IN if seat.key else seat.bot
        events.append(e.SatDown(at, name, key, None) if at == asker else e.SatDown(at, name, None, bot))
    return [*events, e.Started(), *(e.Moved(at, move, "copied") for at, move in table.moves[:step])]


class Try(NamedTuple):
    table: str
    exists: bool
    played: bool
    """Whether the player has moved in it, so that they may want to start again."""
    tries_left: int
    """After this one."""


async def current_try(
    key: str | None, step: int, derive: Callable[[str], str], find: Callable[[str], Awaitable[Table | None]]
) -> Try:
    """The try that is under way, or else the next. To start again, the player resigns from it."""
    for attempt in range(MAX_TRIES):
        found = await find(table_id := derive(f"practice {key} {step} {attempt}"))
        if found is None or found.status != "over":
            played = found is not None and any(seat == found.find(key) for seat, _ in found.moves[step:])
            return Try(table_id, found is not None, played, MAX_TRIES - attempt - 1)
    refusal = msg("You can try again from the same move at most {most} times.", most=MAX_TRIES)
    raise Refusal("too_many_tries", refusal)
