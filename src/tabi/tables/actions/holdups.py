"""Getting a game moving again, or ending it: nudges, stand-ins, votes and resigning."""

import math
from collections.abc import Collection, Mapping

from tabi.tables import events as e
from tabi.tables.actions.checks import require_playing, require_under_limit, seconds_of_grace
from tabi.tables.events import Event
from tabi.tables.refusals import Refusal
from tabi.tables.table import Table
from tabi.tables.user_text import read_bot
from tabi.words import msg

STAND_IN = "normal"
NUDGE_SECONDS: dict[e.Pace, int] = {"live": 30, "slow": 12 * 60 * 60}
"""How long a nudge is left to work, before another or a vote for a bot."""


def hand_over(
    table: Table,
    key: str | None,
    at: int,
    bot: str | None,
    here: Collection[int],
    last_seen: Mapping[int, float],
    now: float,
) -> list[Event]:
    """Hand a person's seat to a bot, or back. Any player may do it for one who has been away a while."""
    asker, seat = table.player(key), table.occupant(at)
    table.started()
    bot, name = None if bot is None else read_bot(bot), table.names[at]
    require_playing(table)
    if seat.key is None:
        raise Refusal("seat_is_bot", msg("{name} is a bot.", name=name))
    if seat.bot == bot:
        return []
    if seat.resigned:
        raise Refusal("resigned", msg("{name} has resigned.", name=name))
    if asker != at and bot:
        _require_absent(table, at, seconds_of_grace(at, here, last_seen, now))
    if not bot or seat.bot:
        require_under_limit(table)
    return [e.SatDown(at, seat.name, seat.key, bot) if bot and seat.bot else e.HandedOver(at, bot, asker)]


def _require_absent(table: Table, at: int, wait: int | None) -> None:
    name = table.names[at]
    if wait is None:
        refusal = msg("{name} is connected. Only they can hand their seat to a bot.", name=name)
        raise Refusal("player_connected", refusal)
    if table.occupant(at).bot:
        raise Refusal("bot_standing_in", msg("A bot is already playing for {name}.", name=name))
    if table.pace == "slow":
        refusal = msg(
            "In a slow game people come and go. Nudge {name}, and then the table can vote.", name=name
        )
        raise Refusal("nudge_first", refusal)
    if wait:
        refusal = msg("{name} has only just left. A bot can take over in {wait} s.", name=name, wait=wait)
        raise Refusal("just_left", refusal, wait)


def _require_holding_up(table: Table, asker: int, at: int) -> None:
    require_playing(table)
    table.occupant(at)
    if at == asker or at not in table.waits_for():
        raise Refusal("not_waiting", msg("The table is not waiting for {name}.", name=table.names[at]))


def _require_nudge_spent(table: Table, at: int, now: float) -> None:
    wait = math.ceil(table.nudged[at] + NUDGE_SECONDS[table.pace] - now) if at in table.nudged else 0
    if wait > 0:
        raise Refusal(
            "just_nudged", msg("{name} has just been nudged. Give them time.", name=table.names[at]), wait
        )


def nudge(table: Table, key: str | None, at: int, now: float) -> list[Event]:
    asker = table.player(key)
    _require_holding_up(table, asker, at)
    _require_nudge_spent(table, at, now)
    require_under_limit(table)
    return [e.Nudged(at, asker, round(now, 2))]


def voters(table: Table, against: int | None) -> list[int]:
    """The people who are playing their own seats."""
    return [at for at, seat in enumerate(table.seats) if seat and not seat.bot and at != against]


def vote(table: Table, key: str | None, against: int | None, agrees: bool, now: float) -> list[Event]:
    """To seat a bot for someone who ignores a nudge; or with nobody named, to end. Over half must agree."""
    asker = table.player(key)
    if agrees and (table.ended == "voted" if against is None else table.occupant(against).bot):
        return []
    require_playing(table)
    electorate, before = voters(table, against), table.votes.get(against, frozenset())
    ayes = before.intersection(electorate) | {asker}
    carried = agrees and 2 * len(ayes) > len(electorate)
    if (asker in before) == agrees and not carried:
        return []
    if agrees and asker not in electorate:
        raise Refusal("no_vote", msg("Only those who are playing their own seats can vote on this."))
    if agrees and against is not None and not before:
        _require_holding_up(table, asker, against)
        if against not in table.nudged:
            raise Refusal("nudge_first", msg("Nudge {name} first.", name=table.names[against]))
        _require_nudge_spent(table, against, now)
    if carried:
        return [e.Ended("voted") if against is None else e.HandedOver(against, STAND_IN, None)]
    require_under_limit(table)
    return [e.Voted(asker, against, agrees)]


def resign(table: Table, key: str | None) -> list[Event]:
    """A bot finishes for them. With nobody left to play for, the game is given up."""
    at = table.player(key)
    if table.occupant(at).resigned or table.ended == "gave_up":
        return []
    require_playing(table)
    others = [seat for each, seat in enumerate(table.seats) if each != at and seat and seat.key]
    return [e.Resigned(at, STAND_IN) if any(not seat.resigned for seat in others) else e.Ended("gave_up")]
