"""Making a table, sitting down and starting."""

import json
from functools import lru_cache, partial
from types import EllipsisType
from typing import Annotated, NotRequired, TypedDict

from tabi.api import jobs
from tabi.api.call import Call, TheTable
from tabi.api.fields import BotName, Name, Seated
from tabi.api.host import Host
from tabi.api.operation import operation
from tabi.api.shapes import Rule
from tabi.engine import Game, Json
from tabi.engine.installed import find_game
from tabi.errors import TabiError
from tabi.tables import actions
from tabi.tables.clocks import LONGEST, SHORTEST, read_clock
from tabi.tables.clubs.club import invite_members
from tabi.tables.events import Pace, SatDown, TableEvent
from tabi.tables.ids import digest, is_personal
from tabi.tables.setup import Setup, pace_options
from tabi.tables.table import Table
from tabi.words import msg


class NamedUpload(TypedDict):
    upload: Annotated[str, Rule(pattern="^[0-9a-f]{64}$")]


class TakenSeat(TypedDict):
    table: str
    seat: int
    token: NotRequired[str]


_AN_OPTION = Rule(
    refusal=msg(
        "Each option must be a word, a number, {values} or {upload}.",
        values="true, false",
        upload='{"upload": ID}',
    )
)
Plain = bool | int | float | str | None
Seconds = Annotated[int, Rule(read_clock, minimum=SHORTEST, maximum=LONGEST)]


def _holder(call: Call, table: Table | None = None) -> tuple[str, str]:
    """The token and key for a new seat: a person's own, or those that were invited, or else new ones."""
    if call.key and (is_personal(call.key) or (table and table.invitation(call.key))):
        return call.token, call.key
    token = call.host.chance.token(call.once)
    return token, digest(token)


@lru_cache(maxsize=16)
def _without_uploads(game: type[Game], players: int | None, options: str) -> Setup:
    return jobs.make_setup(game, players, json.loads(options), {})


async def _setup(host: Host, game: type[Game], players: int | None, options: Json) -> Setup:
    store = host.tables.store
    named = [value["upload"] for value in options.values() if isinstance(value, dict)]
    if not named:
        return await store.share(partial(_without_uploads, game, players, json.dumps(options)))
    uploads = {each: await store.upload(each) for each in named[: len(game.accepts)]}
    await host.jobs.run("advice", jobs.try_setup, game, players, options, uploads)
    return await store.share(partial(jobs.make_setup, game, players, options, uploads))


@operation("POST /tables", "anyone", makes=True)
async def new_table(
    call: Call,
    game: str,
    name: Name,
    players: int | None = None,
    options: dict[str, Annotated[NamedUpload | Plain, _AN_OPTION]] | None = None,
    hints: bool | None = None,
    sums: bool = True,
    daily: bool = False,
    club: str | None = None,
    invite: bool = True,
    pace: Pace = "live",
    clock: Seconds | None = None,
) -> Seated:
    """Create a table. You become its host, in seat 0.

    Hints are on by default, except in a club's games.

    If you ask for a daily challenge that you have started and not finished, you get that table instead.
    """
    host, rules = call.host, find_game(game)
    call.concerns(rules)
    if daily:
        actions.check_daily(players, options or {})
    (token, key), table = _holder(call), host.chance.table_id(call.once)
    if not (call.once and await host.tables.find(table)):
        call.request.count("tables")
        own_club = None if club is None else await call.own_club(club)
        day, seed = host.chance.daily_challenge(rules.name) if daily else (None, host.chance.seed())
        if day and (begun := await host.first_try(key, rules.name, day)) and not begun.ended:
            return {"table": begun.table, "seat": 0, "token": token}
        setup = await _setup(host, rules, players, (options or {}) | pace_options(rules, pace))
        events = actions.open_table(
            setup,
            seed,
            name,
            key,
            club is None if hints is None else hints,
            sums,
            day,
            pace=pace,
            clock=clock,
            club=club,
        )
        if own_club and invite and setup.game.players > 1:
            events += invite_members(own_club, key)
        await host.tables.create(table, events)
    return {"table": table, "seat": 0, "token": token}


@operation("PATCH /tables/{table}", "player")
async def configure(
    call: Call,
    players: int | None = None,
    options: dict[str, Annotated[Plain, _AN_OPTION]] | None = None,
    hints: bool | None = None,
    sums: bool | None = None,
    pace: Pace | EllipsisType = ...,
    clock: Seconds | EllipsisType | None = ...,
) -> TheTable:
    """Change the table's settings. Only the host can do this.

    Hints and score previews can be changed at any time, and other settings only before the game starts.
    """
    tables, before, setup = call.host.tables, call.table, None
    actions.check_may_adjust(before, call.key)
    players = len(before.seats) if players is None else players
    if pace not in (..., before.pace) and before.status == "waiting" and not before.daily:
        options = (options or {}) | pace_options(before.setup.game, str(pace))
    if options or players != len(before.seats):
        setup = await tables.store.share(partial(actions.adjusted_setup, before, players, options or {}))
        tables.make_room(setup)
    timing: Json = {name: value for name, value in {"pace": pace, "clock": clock}.items() if value is not ...}
    return await call.change(partial(actions.adjust, **timing), setup, hints, sums)


@operation("POST /tables/{table}/seats", "anyone", makes=True)
async def take_seat(call: Call, name: Name | None = None, bot: BotName | None = None) -> TakenSeat:
    """Take a seat by sending a `name`. The host can add a bot by sending a `bot`."""
    tables, opened = call.host.tables, call.opened
    if bot is not None:
        events: list[TableEvent] = []

        def add_bot(table: Table) -> list[TableEvent]:
            events[:] = actions.add_bot(table, call.key, bot, call.once)
            return events

        after = await tables.change(opened, add_bot)
        seated = (event.seat for event in events if isinstance(event, SatDown))
        return {"table": after.id, "seat": after.requests[call.once] if call.once else next(seated)}
    if name is None:
        raise TabiError(
            msg(
                "Send a '{name}' to take a seat. The host can send a '{bot}' to add a bot.",
                name="name",
                bot="bot",
            )
        )
    await call.check_not_removed()
    token, key = _holder(call, call.table)
    after = await tables.change(opened, lambda table: actions.join(table, name, key))
    return {"table": after.id, "seat": after.player(key), "token": token}


@operation("DELETE /tables/{table}/seats/{seat}", "player", resend=False)
async def free_seat(call: Call, seat: int) -> TheTable:
    """Leave your seat before the game starts. The host can also free any other taken or reserved seat."""
    return await call.change(actions.leave, seat)


@operation("POST /tables/{table}/start", "player")
async def start(call: Call) -> TheTable:
    """Start the game. Only the host can do this, once every seat is taken."""
    return await call.change(actions.start)


@operation("POST /tables/{table}/cancel", "player")
async def cancel(call: Call) -> TheTable:
    """Close the table before the game starts. Only the host can do this."""
    return await call.change(actions.cancel)
