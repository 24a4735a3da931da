"""Who is called back to a table, for what, and until when. It rests only on what a spectator can see."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from tabi.tables import events as e
from tabi.tables.events import TableEvent
from tabi.tables.ids import is_personal
from tabi.tables.notices import ENDINGS
from tabi.tables.table import Table
from tabi.tables.view import is_listed
from tabi.words import msg

Kind = Literal["move", "nudge", "invite", "asked", "given", "started", "ended"]
HOUR, WEEK = 60 * 60, 7 * 24 * 60 * 60


class Call(NamedTuple):
    person: str
    kind: Kind
    about: int = 0
    """How many moves the seat had made; or the id of the claim; or how many newcomers the seat had."""

    @property
    def topic(self) -> str:
        """A call replaces an earlier one of its topic. No move may bury a warning about the seat."""
        return self.kind if self.kind in ("asked", "given") else "turn"


def _must_answer(table: Table, at: int) -> bool:
    """Not in a window that passes by itself for a page that is closed, whatever the seat holds."""
    return at in table.waits_for() and not table.started().by_order(at, ())


def _to(keys: Iterable[str], kind: Kind, about: int = 0) -> Iterator[Call]:
    return (Call(key, kind, about) for key in keys if is_personal(key))


def calls_for(before: Table | None, after: Table, events: Sequence[TableEvent]) -> Iterator[Call]:
    for event in events:
        match event:
            case e.Invited():
                keys = (key for person in event.people for key in person["keys"])
                yield from _to((key for key in keys if not (before and before.invitation(key))), "invite")
            case e.Nudged():
                yield from _to(after.occupant(event.seat).keys, "nudge", after.numbers[event.seat])
            case e.Claimed():
                yield from _to(after.occupant(event.seat).keys, "asked", after.claims[-1].id)
            case e.SeatGiven():
                seat = after.occupant(event.seat)
                yield from _to(seat.keys[:-1], "given", len(seat.newcomers))
    for at in after.to_act():
        held_by = after.occupant(at).keys
        if any(map(is_personal, held_by)) and _must_answer(after, at) and _is_news(before, at, events):
            yield from _to(held_by, "move", after.numbers[at])
    if before and after.pace == "slow" and after.status != before.status:
        yield from _milestones(before, after)


def _milestones(before: Table, after: Table) -> Iterator[Call]:
    """Nobody sits and waits at a slow table, and a whole game can pass without asking someone to move."""
    for at, seat in enumerate(after.seats):
        if seat is None:
            continue
        if after.status == "playing":
            starter = before.seats.index(None) if None in before.seats else after.host
            if at != starter and not _must_answer(after, at):
                yield from _to(seat.keys, "started")
        elif at != after.host or after.ended != "cancelled":
            yield from _to(seat.keys, "ended")


def _is_news(before: Table | None, at: int, events: Sequence[TableEvent]) -> bool:
    """Someone who has just moved can see that it is still their move, unless the clock moved for them."""
    timed_out = any(isinstance(each, e.Moved) and (each.seat, each.how) == (at, "clock") for each in events)
    return timed_out or before is None or not _must_answer(before, at)


def invitation(table: Table, host: int) -> str:
    if table.pace == "slow":
        return msg(
            "{name} invites you to a turn-based game, played over several days.", name=table.names[host]
        )
    return msg("{name} invites you to a live game.", name=table.names[host])


def wording(table: Table, call: Call) -> str | None:
    """What to tell the person, or `None` once the call is stale."""
    at = table.find(call.person)
    if at is None:
        if call.kind == "invite" and is_listed(table, call.person) and table.host is not None:
            return invitation(table, table.host)
        return None
    unmoved = table.numbers[at] == call.about
    match call.kind:
        case "move" if unmoved and _must_answer(table, at) and at not in table.nudged:
            return msg("It is your turn.")
        case "nudge" if unmoved and at in table.waits_for():
            return msg("{name} has nudged you. It is your turn.", name=_nudger(table, at))
        case "asked" if table.status != "over" and any(each.id == call.about for each in table.claims):
            return msg("Another device is asking to use your seat. Decline if it is not yours.")
        case "given" if len(table.occupant(at).newcomers) >= call.about:
            return msg("Another device has been let into your seat, and can see your cards.")
        case "started" if table.status == "playing" and not _must_answer(table, at):
            return msg("The game has started.")
        case "ended":
            return ENDINGS[table.ended] if table.ended else msg("The game is over. See how it ended.")
    return None


def _nudger(table: Table, at: int) -> str:
    nudges = (each.event for each in reversed(table.notices) if isinstance(each.event, e.Nudged))
    return next((table.names[nudge.by] for nudge in nudges if nudge.seat == at), "")


def seat_that_sees(table: Table, call: Call) -> int | None:
    """Whose open page makes the call needless. A newcomer's page must not keep a warning from the owner."""
    at = table.find(call.person)
    return None if at is None or (call.topic != "turn" and table.occupant(at).newcomers) else at


def lifetime(table: Table, call: Call) -> int:
    """The seconds for which it is worth delivering."""
    return WEEK if table.pace == "slow" or call.kind == "given" else HOUR
