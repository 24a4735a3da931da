"""What many requests require."""

import math
from collections.abc import Collection, Mapping

from tabi.engine import State
from tabi.tables.refusals import Refusal
from tabi.tables.table import Table
from tabi.words import msg

MAX_VERSION = 10_000
"""Past this, only what brings the game nearer its end is taken, so that no table grows without bound."""
GRACE_SECONDS = 15
"""For how long a seat is kept for a player who has gone, and may only be reloading the page."""


def require_not_resigned(table: Table, at: int) -> None:
    if table.occupant(at).resigned:
        raise Refusal("resigned", msg("You have resigned from this game."))


def contender(table: Table, key: str | None) -> int:
    """The asker's seat, for what affects the other players. Whoever has resigned has no say."""
    require_not_resigned(table, at := table.player(key))
    return at


def owner(table: Table, key: str | None) -> int:
    """The asker's seat, for what cannot be undone. Whoever was let in by someone else may not do that."""
    at = table.player(key)
    seat = table.occupant(at)
    if seat.is_limited(seat.rank(key)):
        refusal = msg(
            "Someone else let you into this seat, so you cannot do anything that its owner could not undo."
        )
        raise Refusal("owner_only", refusal)
    return at


def decider(table: Table, key: str | None) -> int:
    """The asker's seat, for what affects the other players and cannot be undone."""
    owner(table, key)
    return contender(table, key)


def require_host(table: Table, key: str | None, refusal: str) -> None:
    if decider(table, key) != table.host:
        raise Refusal("host_only", refusal)


def require_open(table: Table) -> None:
    if table.ended == "cancelled":
        raise Refusal("game_over", msg("This table was cancelled."))


def require_waiting(table: Table) -> None:
    require_open(table)
    if table.state is not None:
        raise Refusal("already_started", msg("The game has already started."))


def require_unfinished(table: Table) -> None:
    if table.status == "over":
        raise Refusal("game_over", msg("The game is over."))


def require_playing(table: Table) -> State:
    require_unfinished(table)
    return table.started()


def require_under_limit(table: Table) -> None:
    if table.version >= MAX_VERSION:
        refusal = msg(
            "This table has reached its limit of {most:,} changes. You can still make moves, "
            "but nothing else.",
            most=MAX_VERSION,
        )
        raise Refusal("too_many_changes", refusal)


def seconds_of_grace(
    at: int, here: Collection[int], last_seen: Mapping[int, float], now: float
) -> int | None:
    """How long until a seat's person counts as away: 0 if they do, and `None` while they are connected."""
    if at in here:
        return None
    return max(0, math.ceil(last_seen.get(at, now - GRACE_SECONDS) + GRACE_SECONDS - now))
