"""Opening a table, sitting down, and getting started."""

from collections.abc import Collection, Mapping
from typing import Any

from tabi.engine import Json
from tabi.errors import TabiError
from tabi.tables import events as e
from tabi.tables.actions.checks import (
    decider,
    owner,
    require_host,
    require_open,
    require_under_limit,
    require_waiting,
    seconds_of_grace,
)
from tabi.tables.clocks import read_clock
from tabi.tables.events import TableEvent
from tabi.tables.refusals import Refusal
from tabi.tables.setup import Setup, seat_options
from tabi.tables.table import Table
from tabi.tables.user_text import BOT_NAMES, read_bot, read_name
from tabi.words import msg, plural


def _table_full() -> Refusal:
    return Refusal("table_full", msg("This table is full. You can still watch."))


def check_daily(players: int | None, options: Json) -> None:
    """Before the game is built for a deal of the day."""
    if players != 1 or options:
        raise TabiError(msg("The daily challenge is for one player, and its settings cannot be changed."))


def open_table(
    setup: Setup,
    seed: int,
    name: str,
    key: str,
    hints: bool = True,
    sums: bool = True,
    daily: str | None = None,
    *,
    pace: e.Pace = "live",
    clock: int | None = None,
    club: str | None = None,
) -> list[TableEvent]:
    """The first events of a table, for `Table.build`. Whoever opens it is its host."""
    opened = e.Opened(setup, seed, hints, sums, daily, pace, read_clock(clock), club)
    return [opened, e.SatDown(0, read_name(name), key, None)]


def join(table: Table, name: str, key: str) -> list[TableEvent]:
    if table.find(key) is not None:
        return []
    require_open(table)
    if (at := table.seat_for(key)) is None:
        if table.reserved:
            refusal = msg("The empty seats are reserved for the last game's players. The host can free one.")
            raise Refusal("seat_reserved", refusal)
        raise _table_full()
    require_under_limit(table)
    sat_down = e.SatDown(at, read_name(name), key, None)
    return [e.Left(at), sat_down] if table.seats[at] else _fill_seat(table, sat_down)


def _fill_seat(table: Table, event: e.SatDown) -> list[TableEvent]:
    """The host of a turn-based table may be away for days, so it starts as soon as it is full."""
    return [event, e.Started()] if table.pace == "slow" and table.seats.count(None) == 1 else [event]


def add_bot(table: Table, key: str | None, bot: str, request: str | None = None) -> list[TableEvent]:
    require_host(table, key, msg("Only the host can add a bot."))
    if request in table.requests:
        return []
    require_open(table)
    if not (empty := [at for at, seat in enumerate(table.seats) if seat is None]):
        raise _table_full()
    require_under_limit(table)
    at = min(empty, key=table.reserved.__contains__)
    name = next((name for name in BOT_NAMES if name not in table.names), f"Bot {at + 1}")
    return _fill_seat(table, e.SatDown(at, name, None, read_bot(bot), request))


def rename(table: Table, key: str | None, name: str) -> list[TableEvent]:
    at = table.player(key)
    if table.occupant(at).name == (name := read_name(name)):
        return []
    require_under_limit(table)
    return [e.Renamed(at, name)]


def leave(table: Table, key: str | None, at: int) -> list[TableEvent]:
    """Leave; or as the host, free a seat that is taken or reserved."""
    if owner(table, key) != at:
        require_host(table, key, msg("Only the host can free another player's seat."))
    require_waiting(table)
    return free_seat(table, at)


def free_seat(table: Table, at: int) -> list[TableEvent]:
    """When the last person leaves, the table is cancelled."""
    events: list[TableEvent] = [] if at in table.reserved else [e.Left(at)]
    is_person = at in table.reserved or table.occupant(at).key
    if is_person and any(person.get("seat") == at for person in table.invited):
        events.append(e.Invited([person for person in table.invited if person.get("seat") != at]))
    game = table.setup.game
    if named := {name: None for name in seat_options(game) if game.options[name] == at}:
        events += _adjusted(table, table.setup.adjusted(game.players, named))
    if not any(seat and seat.key for each, seat in enumerate(table.seats) if each != at):
        events.append(e.Ended("cancelled"))
    return events


def cancel(table: Table, key: str | None) -> list[TableEvent]:
    require_host(table, key, msg("Only the host can cancel the table."))
    if table.ended == "cancelled":
        return []
    require_waiting(table)
    return [e.Ended("cancelled")]


def take_host(
    table: Table, key: str | None, here: Collection[int], last_seen: Mapping[int, float], now: float
) -> list[TableEvent]:
    """Any player may, once the host has been away a while."""
    asker, host = decider(table, key), table.host
    if host is None or asker == host:
        return []
    require_under_limit(table)
    name, wait = table.names[host], seconds_of_grace(host, here, last_seen, now)
    if wait is None:
        raise Refusal("player_connected", msg("{name} is online and is still the host.", name=name))
    if wait:
        refusal = plural(
            wait,
            "{name} has only just left. You can take over in {n} second.",
            "{name} has only just left. You can take over in {n} seconds.",
            name=name,
        )
        raise Refusal("just_left", refusal, wait)
    return [e.TookHost(asker)]


def check_may_adjust(table: Table, key: str | None) -> None:
    """Before the game is built anew, which is slow."""
    require_host(table, key, msg("Only the host can change the table's settings."))


def adjusted_setup(table: Table, players: int, options: Json) -> Setup:
    """When the seats close up, an option that names a seat follows whoever is in it."""
    game, moved = table.setup.game, {}
    if players != game.players:
        moved = {name: table.closed_up(players).get(game.options[name]) for name in seat_options(game)}
    return table.setup.adjusted(players, moved | options)


def _adjusted(table: Table, setup: Setup, **changes: Any) -> list[TableEvent]:
    now: Json = {"hints": table.hints, "sums": table.sums, "pace": table.pace, "clock": table.clock}
    if setup.stored == table.setup.stored and now | changes == now:
        return []
    return [e.Adjusted(setup, **now | changes)]


def adjust(
    table: Table, key: str | None, setup: Setup | None, hints: bool | None, sums: bool | None, **timing: Any
) -> list[TableEvent]:
    """Whatever is `None` stays as it is. So do `pace` and `clock`, unless they are in `timing`."""
    check_may_adjust(table, key)
    setup = setup or table.setup
    read_clock(timing.get("clock"))
    if any(getattr(table, name) != value for name, value in timing.items()):
        require_waiting(table)
    if setup.stored != table.setup.stored:
        require_waiting(table)
        if table.daily:
            refusal = msg("The daily challenge is the same for everyone, so its settings cannot be changed.")
            raise Refusal("daily_is_fixed", refusal)
        if setup.game.players < sum(seat is not None for seat in table.seats):
            raise Refusal(
                "seats_taken", msg("More players than that have already joined. Remove a player first.")
            )
    switches = {name: on for name, on in {"hints": hints, "sums": sums}.items() if on is not None}
    if events := _adjusted(table, setup, **switches, **timing):
        require_under_limit(table)
    return events


def start(table: Table, key: str | None) -> list[TableEvent]:
    require_host(table, key, msg("Only the host can start the game."))
    if table.state is not None:
        return []
    require_open(table)
    if empty := table.seats.count(None):
        refusal = plural(
            empty,
            "One seat is still empty. Wait for a friend, or add a bot.",
            "{n} seats are still empty. Wait for a friend, or add a bot.",
        )
        raise Refusal("seats_empty", refusal)
    return [e.Started()]
