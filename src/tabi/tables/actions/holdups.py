"""Getting a game moving again, or ending it: nudges, stand-ins, votes and resigning."""

import math
from collections.abc import Collection, Mapping

from tabi.tables import events as e
from tabi.tables.actions.checks import (
    contender,
    decider,
    owner,
    require_playing,
    require_under_limit,
    seconds_of_grace,
)
from tabi.tables.events import TableEvent
from tabi.tables.refusals import Refusal
from tabi.tables.table import Table
from tabi.tables.user_text import read_bot
from tabi.words import msg, plural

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
) -> list[TableEvent]:
    """Hand a person's seat to a bot, or back. Any player may do it for one who has been away a while."""
    asker, seat = contender(table, key), table.occupant(at)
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
    if bot and seat.bot:
        return [e.SatDown(at, seat.name, seat.key, bot)]
    return _with_carried_votes(table, [e.HandedOver(at, bot, asker)])


def _require_absent(table: Table, at: int, wait: int | None) -> None:
    name = table.names[at]
    if wait is None:
        refusal = msg("{name} is online. Only they can let a bot play for them.", name=name)
        raise Refusal("player_connected", refusal)
    if table.occupant(at).bot:
        raise Refusal("bot_standing_in", msg("A bot is already playing for {name}.", name=name))
    if table.pace == "slow":
        refusal = msg(
            "This is a turn-based game, so players are often away. Nudge {name} first, and "
            "then you can vote.",
            name=name,
        )
        raise Refusal("nudge_first", refusal)
    if wait:
        refusal = plural(
            wait,
            "{name} has only just left. A bot can take over in {n} second.",
            "{name} has only just left. A bot can take over in {n} seconds.",
            name=name,
        )
        raise Refusal("just_left", refusal, wait)


def _require_holding_up(table: Table, asker: int, at: int) -> None:
    require_playing(table)
    table.occupant(at)
    if at == asker or at not in table.waits_for():
        raise Refusal("not_waiting", msg("It is not {name}'s turn.", name=table.names[at]))


def _require_nudge_spent(table: Table, at: int, now: float) -> None:
    wait = math.ceil(table.nudged[at] + NUDGE_SECONDS[table.pace] - now) if at in table.nudged else 0
    if 0 < wait <= NUDGE_SECONDS[table.pace] + 1:  # More means that the time has been set back.
        raise Refusal(
            "just_nudged",
            msg("{name} has just been nudged. Give them time to respond.", name=table.names[at]),
            wait,
        )


def nudge(table: Table, key: str | None, at: int, now: float) -> list[TableEvent]:
    asker = contender(table, key)
    _require_holding_up(table, asker, at)
    _require_nudge_spent(table, at, now)
    require_under_limit(table)
    return [e.Nudged(at, asker, round(now, 2))]


def voters(table: Table, against: int | None) -> list[int]:
    """Everyone who is still in the game votes on ending it. On a bot, those who play their own seats do."""
    if against is None:
        return table.contenders
    return [at for at in table.contenders if not table.occupant(at).bot and at != against]


def votes_for(table: Table, against: int | None) -> frozenset[int]:
    return table.votes.get(against, frozenset()).intersection(voters(table, against))


def votes_lacking(table: Table, against: int | None) -> int:
    """Over half must agree.

    To end the game, so must over half of those who began it, or a player could give a bot's seat to a second
    window of their own, and outvote a rival.
    """
    everyone, ayes = voters(table, against), votes_for(table, against)
    founders = [at for at in everyone if not table.occupant(at).came_late]
    groups = [everyone, founders] if against is None and founders else [everyone]
    return max(len(group) // 2 + 1 - len(ayes.intersection(group)) for group in groups)


def _with_carried_votes(table: Table, events: list[TableEvent]) -> list[TableEvent]:
    """A vote is carried by whatever gives it a majority, which may be that a voter has gone."""
    after = table.after(events)
    for against in after.votes if after.status == "playing" else ():
        if votes_lacking(after, against) <= 0:
            outcome = e.Ended("voted") if against is None else e.HandedOver(against, STAND_IN, None)
            return _with_carried_votes(table, [*events, outcome])
    return events


def vote(table: Table, key: str | None, against: int | None, agrees: bool, now: float) -> list[TableEvent]:
    """To seat a bot for someone who ignores a nudge; or with nobody named, to end the game."""
    asker = decider(table, key)
    if agrees and (table.ended == "voted" if against is None else table.occupant(against).bot):
        return []
    require_playing(table)
    before = table.votes.get(against, frozenset())
    if (asker in before) == agrees:
        return _with_carried_votes(table, [])
    if agrees and asker not in voters(table, against):
        raise Refusal("no_vote", msg("You cannot vote on this while a bot is playing for you."))
    if agrees and against is not None and not before:
        _require_holding_up(table, asker, against)
        if against not in table.nudged:
            raise Refusal("nudge_first", msg("Nudge {name} first.", name=table.names[against]))
        _require_nudge_spent(table, against, now)
    events = _with_carried_votes(table, [e.Voted(asker, against, agrees)])
    if len(events) == 1:
        require_under_limit(table)
    return events


def resign(table: Table, key: str | None) -> list[TableEvent]:
    """A bot finishes for them. With nobody left to play for, the game is given up."""
    at = owner(table, key)
    if table.occupant(at).resigned or table.ended == "gave_up":
        return []
    require_playing(table)
    if table.contenders == [at]:
        return [e.Ended("gave_up")]
    return _with_carried_votes(table, [e.Resigned(at, STAND_IN)])
