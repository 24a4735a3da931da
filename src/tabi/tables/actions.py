"""Who may do what at a table. Each request gives the events to add, or none if it is already done.

`key` is the digest of the asker's token. `request` is the same each time that one request is sent.
"""

import math
from collections.abc import Collection, Mapping

from tabi.engine import TAKE_BACK, Json
from tabi.errors import TabiError, quote
from tabi.tables.events import (
    Adjusted,
    Chatted,
    Event,
    HandedOver,
    Left,
    Moved,
    Opened,
    Rematched,
    SatDown,
    Started,
)
from tabi.tables.refusals import Refusal
from tabi.tables.setup import Setup
from tabi.tables.table import HOST, Seat, Table
from tabi.tables.user_text import REACTIONS, read_bot, read_line, read_name, read_reaction
from tabi.words import msg, plural

BOT_NAMES = ("Momo", "Yuzu", "Kopi", "Sora", "Teh", "Mochi", "Nasi", "Ume")
MAX_CHAT = 2000
MAX_VERSION = 10_000
"""Past this, only what brings the game nearer its end is taken, so that no table grows without bound."""
GRACE_SECONDS = 15
"""For how long a seat is kept for a player who has gone, and may only be reloading the page."""


def _require_host(table: Table, key: str | None, refusal: str) -> None:
    if table.player(key) != HOST:
        raise Refusal("host_only", refusal)


def _require_waiting(table: Table) -> None:
    if table.state is not None:
        raise Refusal("already_started", msg("The game has already started."))


def _require_under_limit(table: Table) -> None:
    if table.version >= MAX_VERSION:
        refusal = msg(
            "This table has passed the limit of {most:,} changes. Only moves remain.", most=MAX_VERSION
        )
        raise Refusal("too_many_changes", refusal)


def _occupant(table: Table, at: int) -> Seat:
    if not 0 <= at < len(table.seats) or (seat := table.seats[at]) is None:
        raise Refusal("no_such_seat", msg("Nobody is in seat {seat}.", seat=at))
    return seat


def _free_seat(table: Table) -> int:
    if None not in table.seats:
        raise Refusal("table_full", msg("This table is full. You can still watch."))
    _require_under_limit(table)
    return table.seats.index(None)


def check_daily(players: int | None, options: Json) -> None:
    """Before the game is built for a deal of the day."""
    if players != 1 or options:
        raise TabiError(msg("The deal of the day is for one player, and has no options."))


def open_table(
    setup: Setup,
    seed: int,
    name: str,
    key: str,
    hints: bool = True,
    sums: bool = True,
    daily: str | None = None,
) -> list[Event]:
    """The first events of a table, for `Table.build`. Whoever opens it is its host."""
    return [Opened(setup, seed, hints, sums, daily), SatDown(HOST, read_name(name), key, None)]


def join(table: Table, name: str, key: str) -> list[Event]:
    return [] if table.find(key) is not None else [SatDown(_free_seat(table), read_name(name), key, None)]


def add_bot(table: Table, key: str | None, bot: str, request: str | None = None) -> list[Event]:
    _require_host(table, key, msg("Only the host can add a bot."))
    if request in table.requests:
        return []
    at = _free_seat(table)
    name = next((name for name in BOT_NAMES if name not in table.names), f"Bot {at + 1}")
    return [SatDown(at, name, None, read_bot(bot), request)]


def leave(table: Table, key: str | None, at: int) -> list[Event]:
    if table.player(key) != at:
        _require_host(table, key, msg("Only the host can free another player's seat."))
    _require_waiting(table)
    _occupant(table, at)
    if at == HOST:
        raise Refusal("host_stays", msg("The host keeps the first seat."))
    return [Left(at)]


def check_may_adjust(table: Table, key: str | None) -> None:
    """Before the game is built anew, which is slow."""
    _require_host(table, key, msg("Only the host can change the table."))


def adjust(
    table: Table, key: str | None, setup: Setup | None, hints: bool | None, sums: bool | None
) -> list[Event]:
    """Whatever is `None` stays as it is."""
    check_may_adjust(table, key)
    hints, sums = table.hints if hints is None else hints, table.sums if sums is None else sums
    setup = setup or table.setup
    if setup.stored != table.setup.stored:
        _require_waiting(table)
        if table.daily:
            refusal = msg("The deal of the day is the same for everyone, and has no options.")
            raise Refusal("daily_is_fixed", refusal)
        if setup.game.players < sum(seat is not None for seat in table.seats):
            raise Refusal("seats_taken", msg("More players than that are seated. Free a seat first."))
    elif (hints, sums) == (table.hints, table.sums):
        return []
    _require_under_limit(table)
    return [Adjusted(setup, hints, sums)]


def start(table: Table, key: str | None) -> list[Event]:
    _require_host(table, key, msg("Only the host can start the game."))
    if table.state is not None:
        return []
    if empty := table.seats.count(None):
        refusal = plural(
            empty,
            "One seat is still empty. Wait for a friend, or add a bot.",
            "{n} seats are still empty. Wait for a friend, or add a bot.",
        )
        raise Refusal("seats_empty", refusal)
    return [Started()]


def move(table: Table, at: int, number: int, notation: str) -> list[Event]:
    """The rules have their say when the event is applied."""
    table.started()
    expected = table.numbers[at]
    if 0 <= number < expected:
        made = [text for seat, text in table.moves if seat == at][number]
        if made == notation:
            return []
        refusal = msg(
            "Your move {number} was already made: {move}. The next is {next}.",
            number=number,
            move=quote(made),
            next=expected,
        )
        raise Refusal("wrong_number", refusal)
    if number != expected:
        refusal = msg("Your next move is number {next}, not {number}.", next=expected, number=number)
        raise Refusal("wrong_number", refusal)
    if notation == TAKE_BACK:
        _require_under_limit(table)
    return [Moved(at, notation)]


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
    asker, seat, state = table.player(key), _occupant(table, at), table.started()
    bot = None if bot is None else read_bot(bot)
    if state.result is not None:
        raise Refusal("game_over", msg("The game is over."))
    if seat.key is None:
        raise Refusal("seat_is_bot", msg("{name} is a bot.", name=seat.name))
    if seat.bot == bot:
        return []
    if asker != at and bot:
        _require_absent(seat, at in here, last_seen.get(at), now)
    if not bot or seat.bot:
        _require_under_limit(table)
    if bot and seat.bot:
        return [SatDown(at, seat.name, seat.key, bot)]
    told = [len(state.log(viewer, table.names)) for viewer in (*range(len(table.seats)), None)]
    return [HandedOver(at, seat.name, seat.key, bot, asker, told)]


def _require_absent(seat: Seat, connected: bool, last_seen: float | None, now: float) -> None:
    if connected:
        refusal = msg("{name} is connected. Only they can hand their seat to a bot.", name=seat.name)
        raise Refusal("player_connected", refusal)
    if seat.bot:
        raise Refusal("bot_standing_in", msg("A bot is already playing for {name}.", name=seat.name))
    if last_seen is not None and now < last_seen + GRACE_SECONDS:
        wait = math.ceil(last_seen + GRACE_SECONDS - now)
        refusal = msg(
            "{name} has only just left. A bot can take over in {wait} s.", name=seat.name, wait=wait
        )
        raise Refusal("just_left", refusal, wait)


def say(
    table: Table, key: str | None, text: str, request: str | None = None, reaction: str | None = None
) -> list[Event]:
    """A reaction has a text of its own."""
    at = table.player(key)
    if request in table.requests:
        return []
    if len(table.chat) >= MAX_CHAT:
        raise Refusal("chat_full", msg("The limit for a table's chat is {most:,} lines.", most=MAX_CHAT))
    text = read_line(text) if reaction is None else REACTIONS[read_reaction(reaction)]
    return [Chatted(at, table.names[at], text, request, reaction)]


def rematch(table: Table, key: str | None, next_id: str) -> list[Event]:
    """Point to the next table, which must first be made from `open_rematch`."""
    table.player(key)
    if table.status != "over":
        raise Refusal("not_over", msg("A rematch comes when the game is over."))
    return [] if table.rematch else [Rematched(next_id)]


def open_rematch(table: Table, seed: int) -> list[Event]:
    """The same players in the same seats, with the stand-ins sent home."""
    seated = [
        SatDown(at, seat.name, seat.key, None if seat.key else seat.bot)
        for at, seat in enumerate(table.seats)
        if seat
    ]
    return [Opened(table.setup, seed, table.hints, table.sums, None), *seated, Started()]
