"""Who may do what at a table. Each function gives the events to add, or none if it is already done."""

import math
from collections.abc import Collection, Mapping

from tabi.engine import TAKE_BACK, Json
from tabi.errors import quote
from tabi.server.errors import Refusal
from tabi.server.setups import Setup
from tabi.server.table import HOST, Seat, Table

BOT_NAMES = ("Momo", "Yuzu", "Kopi", "Sora", "Teh", "Mochi", "Nasi", "Ume")
MAX_CHAT = 2000
MAX_VERSION = 10_000
"""Past this, only what brings the game nearer its end is taken, so that no table grows without bound."""
GRACE_SECONDS = 15
"""For how long a seat is kept for a player who has gone, and may only be reloading the page."""


def opening(setup: Setup, seed: int, hints: bool, sums: bool, daily: str | None = None) -> Json:
    return {"type": "open", "setup": setup.stored, "seed": seed, "hints": hints, "sums": sums, "daily": daily}


def seating(at: int, seat: Seat) -> Json:
    return {"type": "seat", "seat": at, "name": seat.name, "key": seat.key, "bot": seat.bot}


def _once(event: Json, request: str | None) -> Json:
    return event | {"request": request} if request else event


def require_host(table: Table, key: str | None, what: str) -> None:
    if table.player(key) != HOST:
        raise Refusal(403, f"Only the host can {what}.")


def _require_waiting(table: Table) -> None:
    if table.state is not None:
        raise Refusal(409, "The game has already started.")


def _require_room(table: Table) -> None:
    if table.version >= MAX_VERSION:
        raise Refusal(409, f"This table has passed the limit of {MAX_VERSION:,} changes. Only moves remain.")


def _occupant(table: Table, at: int) -> Seat:
    if not 0 <= at < len(table.seats) or (seat := table.seats[at]) is None:
        raise Refusal(404, f"Nobody is in seat {at}.")
    return seat


def _free_seat(table: Table) -> int:
    if None not in table.seats:
        raise Refusal(409, "This table is full. You can still watch.")
    _require_room(table)
    return table.seats.index(None)


def join(table: Table, name: str, key: str) -> list[Json]:
    return [] if table.find(key) is not None else [seating(_free_seat(table), Seat(name, key))]


def add_bot(table: Table, key: str | None, bot: str, request: str | None = None) -> list[Json]:
    require_host(table, key, "add a bot")
    if request in table.requests:
        return []
    at = _free_seat(table)
    name = next((name for name in BOT_NAMES if name not in table.names), f"Bot {at + 1}")
    return [_once(seating(at, Seat(name, bot=bot)), request)]


def leave(table: Table, key: str | None, at: int) -> list[Json]:
    if table.player(key) != at:
        require_host(table, key, "free another player's seat")
    _require_waiting(table)
    _occupant(table, at)
    if at == HOST:
        raise Refusal(409, "The host keeps the first seat.")
    return [{"type": "leave", "seat": at}]


def adjust(table: Table, key: str | None, setup: Setup, hints: bool | None, sums: bool | None) -> list[Json]:
    require_host(table, key, "change the table")
    hints, sums = table.hints if hints is None else hints, table.sums if sums is None else sums
    if setup.stored != table.setup.stored:
        _require_waiting(table)
        if table.daily:
            raise Refusal(409, "The deal of the day is the same for everyone, and has no options.")
        if setup.game.players < sum(seat is not None for seat in table.seats):
            raise Refusal(409, "More players than that are seated. Free a seat first.")
    elif (hints, sums) == (table.hints, table.sums):
        return []
    _require_room(table)
    return [{"type": "adjust", "setup": setup.stored, "hints": hints, "sums": sums}]


def start(table: Table, key: str | None) -> list[Json]:
    require_host(table, key, "start the game")
    if table.state is not None:
        return []
    if empty := table.seats.count(None):
        seats = "One seat is" if empty == 1 else f"{empty} seats are"
        raise Refusal(409, f"{seats} still empty. Wait for a friend, or add a bot.")
    return [{"type": "start"}]


def move(table: Table, at: int, number: int, notation: str) -> list[Json]:
    """The rules have their say when the event is applied."""
    table.started()
    expected = table.numbers[at]
    if number < expected:
        made = [text for seat, text in table.moves if seat == at][number]
        if made == notation:
            return []
        raise Refusal(409, f"Your move {number} was already made: {quote(made)}. The next is {expected}.")
    if number > expected:
        raise Refusal(409, f"Your next move is number {expected}, not {number}.")
    if notation == TAKE_BACK:
        _require_room(table)
    return [{"type": "move", "seat": at, "move": notation}]


def stand_in(
    table: Table,
    key: str | None,
    at: int,
    bot: str | None,
    here: Collection[int],
    last_seen: Mapping[int, float],
    now: float,
) -> list[Json]:
    """Hand a person's seat to a bot, or back. Any player may do it for one who has been away a while."""
    asker, seat = table.player(key), _occupant(table, at)
    if table.started().result is not None:
        raise Refusal(409, "The game is over.")
    if seat.key is None:
        raise Refusal(409, f"{seat.name} is a bot.")
    if seat.bot == bot:
        return []
    if asker != at and bot and at in here:
        raise Refusal(403, f"{seat.name} is connected. Only they can hand their seat to a bot.")
    if asker != at and seat.bot and bot:
        raise Refusal(409, f"A bot is already playing for {seat.name}.")
    if asker != at and bot and at in last_seen and now < last_seen[at] + GRACE_SECONDS:
        wait = math.ceil(last_seen[at] + GRACE_SECONDS - now)
        raise Refusal(409, f"{seat.name} has only just left. A bot can take over in {wait} s.", wait)
    if not bot or seat.bot:
        _require_room(table)
    event = seating(at, Seat(seat.name, seat.key, bot))
    if bot and seat.bot:
        return [event]
    told = [len(table.started().log(viewer, table.names)) for viewer in (*range(len(table.seats)), None)]
    return [event | {"by": asker, "told": told}]


def say(table: Table, key: str | None, text: str, request: str | None = None) -> list[Json]:
    at = table.player(key)
    if request in table.requests:
        return []
    if len(table.chat) >= MAX_CHAT:
        raise Refusal(409, f"The limit for a table's chat is {MAX_CHAT:,} lines.")
    return [_once({"type": "chat", "seat": at, "name": table.names[at], "text": text}, request)]


def again(table: Table, seed: int) -> list[Json]:
    """The events of a rematch: the same players in the same seats, with the stand-ins sent home."""
    seats = [Seat(seat.name, seat.key) if seat.key else seat for seat in table.seats if seat]
    first = opening(table.setup, seed, table.hints, table.sums)
    return [first, *(seating(at, seat) for at, seat in enumerate(seats)), {"type": "start"}]
