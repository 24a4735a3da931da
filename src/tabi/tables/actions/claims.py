"""Keeping a seat, and getting one back. Whoever asks here is a person, with a key of their own."""

from collections.abc import Collection, Mapping

from tabi.errors import TabiError
from tabi.tables import events as e
from tabi.tables.actions.checks import (
    decider,
    owner,
    require_under_limit,
    require_unfinished,
    seconds_of_grace,
)
from tabi.tables.events import TableEvent
from tabi.tables.ids import is_personal
from tabi.tables.refusals import Refusal
from tabi.tables.seats import Claim
from tabi.tables.table import Table
from tabi.tables.user_text import read_name
from tabi.words import msg, plural

MAX_OPEN_CLAIMS, MAX_CLAIMS = 6, 100
MAX_KEYS = 12
"""For one seat."""


def _require_room_for_a_key(table: Table, at: int) -> None:
    if len(table.occupant(at).keys) >= MAX_KEYS:
        raise Refusal("too_many_claims", msg("The limit for one seat is {most} devices.", most=MAX_KEYS))


def adopt(table: Table, held_by: str, key: str) -> list[TableEvent]:
    """A seat's token makes the seat a person's too, unless they have one here already.

    A person's token will not do, since the seat would outlast the replacing of that token.
    """
    if is_personal(held_by):
        raise TabiError(msg("That is a person's token, and not a seat's. Combine the two people instead."))
    at = table.player(held_by)
    if table.find(key) is not None:
        return []
    _require_room_for_a_key(table, at)
    return [e.Adopted(at, key)]


def claim(table: Table, key: str, at: int, name: str | None) -> list[TableEvent]:
    """For a person's seat, as that person; or for a bot's, with a `name`."""
    if table.find(key) is not None or any((each.key, each.seat) == (key, at) for each in table.claims):
        return []
    require_unfinished(table)
    seat = table.occupant(at)
    if not seat.key:
        table.started()
    if seat.resigned:
        raise Refusal("resigned", msg("{name} has resigned.", name=table.names[at]))
    if not set(table.contenders) - {at}:
        refusal = msg(
            "There is no other player here who could approve that. Open your sign-in link on "
            "this device instead."
        )
        raise Refusal("nobody_to_ask", refusal)
    earlier = [e.ClaimDropped(each.id) for each in table.claims if each.key == key]
    if len(table.claims) - len(earlier) >= MAX_OPEN_CLAIMS or table.claimed >= MAX_CLAIMS:
        refusal = msg(
            "The limit for a table is {open} requests for seats at once, and {most} in all.",
            open=MAX_OPEN_CLAIMS,
            most=MAX_CLAIMS,
        )
        raise Refusal("too_many_claims", refusal)
    require_under_limit(table)
    return [*earlier, e.Claimed(at, table.names[at] if seat.key else read_name(name or ""), key)]


def _find(table: Table, claim_id: int) -> Claim | None:
    return next((claim for claim in table.claims if claim.id == claim_id), None)


def _require_owner_away(name: str, wait: int | None) -> None:
    if wait is None:
        refusal = msg("{name} is online. Only they can let another device use their seat.", name=name)
        raise Refusal("player_connected", refusal)
    if wait:
        refusal = plural(
            wait,
            "{name} has only just left. You can approve in {n} second.",
            "{name} has only just left. You can approve in {n} seconds.",
            name=name,
        )
        raise Refusal("just_left", refusal, wait)


def agree_to_claim(
    table: Table,
    key: str | None,
    claim_id: int,
    here: Collection[int],
    last_seen: Mapping[int, float],
    now: float,
) -> list[TableEvent]:
    """The seat's owner may, or any player once the owner is away. An answered claim is left at that."""
    asker, found = decider(table, key), _find(table, claim_id)
    if found is None:
        return []
    require_unfinished(table)
    if table.occupant(found.seat).resigned or table.find(found.key) is not None:
        return [e.ClaimDropped(claim_id)]
    _require_room_for_a_key(table, found.seat)
    given = e.SeatGiven(found.seat, found.name, found.key, asker)
    if asker == found.seat or not table.occupant(found.seat).key:
        return [given]
    _require_owner_away(table.names[found.seat], seconds_of_grace(found.seat, here, last_seen, now))
    # The newcomer could not start the game.
    return [given, e.TookHost(asker)] if table.state is None and table.host == found.seat else [given]


def drop_claim(table: Table, key: str | None, claim_id: int) -> list[TableEvent]:
    """Any player can refuse it, and whoever made it can withdraw it."""
    found = _find(table, claim_id)
    if found is None:
        return []
    if found.key != key:
        decider(table, key)
    return [e.ClaimDropped(claim_id)]


def throw_out(table: Table, key: str | None) -> list[TableEvent]:
    """Everyone who was let into the asker's seat after them."""
    at = owner(table, key)
    seat = table.occupant(at)
    return [e.ThrownOut(at, seat.rank(key))] if len(seat.newcomers) > seat.rank(key) else []
