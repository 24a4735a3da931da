"""What the players of one table were told, and the checks of what was stored against it."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from tabi import Record
from tabi.server.storage.uptime import LATE

PEOPLE, SEATS = 3, 4
SKEW = 2 * LATE
"""For a moment, one server may not know of a short silence that another has counted as downtime."""
Json = dict[str, Any]


class Fault(Exception):
    pass


@dataclass
class Ledger:
    table: str
    tokens: list[str]
    moves: list[dict[int, str]] = field(default_factory=lambda: [{} for _ in range(PEOPLE)])
    """Each seat's acknowledged moves, by their numbers."""
    done: Counter[str] = field(default_factory=Counter)
    """Other acknowledged requests, by the type of event that each must have stored."""
    version: int = 0
    result: Any = None


def check_moves(ledger: Ledger, events: list[Json]) -> None:
    """Each acknowledged move is stored under its number, and any other was the server's to make."""
    stored, standing_in = [[] for _ in range(SEATS)], {PEOPLE}
    for event in events:
        seat = event.get("seat")
        if event["type"] == "hand over":
            (standing_in.add if event["bot"] else standing_in.discard)(seat)
        elif event["type"] == "move":
            number = len(stored[seat])
            stored[seat].append(event["move"])
            if not (event.get("how") or seat in standing_in or number in ledger.moves[seat]):
                raise Fault(f"nobody made move {number} of seat {seat}, {event['move']}")
    for seat, acknowledged in enumerate(ledger.moves):
        for number, move in acknowledged.items():
            if (found := stored[seat][number : number + 1]) != [move]:
                raise Fault(f"move {number} of seat {seat} was acknowledged as {move}, and stored as {found}")


def check_requests(ledger: Ledger, events: list[Json]) -> None:
    stored = Counter(event["type"] for event in events)
    for kind in ("seat", "start", "claim", "give", "throw out", "hand over"):
        if stored[kind] != ledger.done[kind]:
            raise Fault(f"{kind!r} was acknowledged {ledger.done[kind]} times, and stored {stored[kind]}")


def check_clocks(events: list[Json]) -> None:
    """A clock starts again after its seat's move, so one that fired twice would have had too little time."""
    clock, since, latest = events[0].get("clock"), {}, -math.inf
    for event in (event for event in events if "at" in event):
        at, seat = event["at"], event.get("seat")
        if at < latest - SKEW:
            raise Fault(f"an event was timed {latest - at:.2f} seconds after the next")
        if event.get("how") == "clock" and (had := at - since[seat]) < clock - 0.02:
            raise Fault(f"the clock of seat {seat} fired after {had:.2f} of {clock} seconds")
        since, latest = {each: min(since.get(each, at), at) for each in range(SEATS)}, at
        if event["type"] == "move":
            since[seat] = at


def check_record(ledger: Ledger, events: list[Json], record: Json) -> None:
    if record["moves"] != [[event["seat"], event["move"]] for event in events if event["type"] == "move"]:
        raise Fault("the record's moves are not those that are stored")
    result = Record.from_json(record).replay().result
    if result is None or result.to_json() != ledger.result:
        raise Fault(f"the players saw {ledger.result}, but the record gives {result}")


def check_once(what: str, acknowledged: list[Any], found: list[Any]) -> None:
    told, kept = Counter(acknowledged), Counter(found)
    if told != kept:
        raise Fault(f"{what}: {list(told - kept)} lost, and {list(kept - told)} doubled or made up")
