"""What follows at a table when something happens to a person elsewhere: to their link, or in their club.

Nobody asks for these at the table, so none of them refuses. Each gives no events the second time.
"""

from tabi.tables import events as e
from tabi.tables.actions.claims import MAX_KEYS
from tabi.tables.actions.waiting_room import free_seat
from tabi.tables.events import TableEvent
from tabi.tables.table import Table


def shut_out_others(table: Table, key: str) -> list[TableEvent]:
    """All who came into the person's seat after them lose it, and their invitation to it in the next game."""
    events: list[TableEvent] = []
    if (person := table.invitation(key)) and key not in (newcomers := person.get("newcomers", ())):
        alone = person | {"keys": [each for each in person["keys"] if each not in newcomers]}
        if alone != person:
            events.append(e.Invited([alone if each is person else each for each in table.invited]))
    for at, seat in enumerate(table.seats):
        if seat and key in seat.keys and len(seat.newcomers) > seat.rank(key):
            events.append(e.ThrownOut(at, seat.rank(key)))
        if seat and key in seat.aliases:
            events.append(e.Regained(at, key))
    return events


def are_rivals(table: Table, one: str, other: str) -> bool:
    """Whether two keys have different seats in an unfinished game, which one person cannot."""
    seats = {table.find(one), table.find(other)}
    return table.status != "over" and len(seats - {None}) == 2


def merge_people(table: Table, old: str, new: str) -> list[TableEvent]:
    return [e.Merged(old, new)] if table.find(old) is not None or table.invitation(old) else []


def let_member_in(table: Table, old: str, new: str) -> list[TableEvent]:
    """The table's club has merged two members. The earlier one can throw the newcomer out, as ever."""
    at = table.find(old)
    if at is None or table.status == "over" or table.find(new) is not None:
        return []
    has_room = len(table.occupant(at).keys) < MAX_KEYS
    return [e.SeatGiven(at, table.names[at], new, None, by_club=True)] if has_room else []


def expel(table: Table, key: str) -> list[TableEvent]:
    """Someone who is removed from the table's club loses their place in its waiting room."""
    if table.status != "waiting":
        return []
    events: list[TableEvent] = []
    if (at := table.find(key)) is not None:
        rank = table.occupant(at).rank(key)
        events = [e.ThrownOut(at, rank - 1)] if rank else free_seat(table, at)
    invited = table.after(events).invited
    others = [
        person | {"keys": [each for each in person["keys"] if each != key]}
        for person in invited
        if key not in person["keys"] or key in person.get("newcomers", ())
    ]
    return events if others == list(invited) else [*events, e.Invited(others)]
