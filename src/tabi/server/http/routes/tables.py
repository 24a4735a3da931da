"""Making a table, sitting down and playing."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from tabi.engine import Game, Json
from tabi.engine.installed import find_game
from tabi.errors import TabiError
from tabi.server.http.languages import asked_language, concerns
from tabi.server.http.openapi import ANYONE, GIVES_TABLE, TOKEN, repeatable
from tabi.server.http.requests import (
    bearer,
    check_not_removed,
    find_first_try,
    fingerprint,
    key,
    limits,
    person,
    service,
    to_change,
    to_read,
    visit,
    without_the_deal,
)
from tabi.server.http.responses import changed, long_answer, of_setup, said, shown
from tabi.server.http.schemas import Adjustment, NewMove, NewName, NewSeat, NewTable, Seated
from tabi.server.memory import BUSY
from tabi.server.packing import Packed, pack
from tabi.server.serialise import to_json
from tabi.server.service import Service
from tabi.server.storage.table_cache import LARGE_FILES, VERY_LARGE
from tabi.server.workers import jobs
from tabi.server.workers.positions import is_large
from tabi.tables import actions, view
from tabi.tables.clubs.club import invite_members
from tabi.tables.events import Event, SatDown
from tabi.tables.ids import digest
from tabi.tables.setup import Setup
from tabi.tables.table import Table
from tabi.words import ENGLISH, msg

router = APIRouter()


@router.post("/api/tables/{table}/moves", **GIVES_TABLE, **TOKEN)
async def make_move(request: Request, table: str, body: NewMove) -> Response:
    """Answered once the move is on disk. The same number and move again is a retry, and changes nothing."""

    def move(now: Table, asker: str | None) -> list[Event]:
        return actions.move(now, now.player(asker), body.number, body.move, body.orders)

    return await changed(request, table, move)


@router.get("/api/tables/{table}", **GIVES_TABLE, **ANYONE)
async def get_table(request: Request, table: str) -> Response:
    """The table as your seat may know it, or as a spectator without a token."""
    loaded, _ = await visit(request, table)
    return shown(request, loaded, key(request))


def _holder(request: Request, once: str | None, table: Table | None = None) -> tuple[str, str]:
    """The token and key for a new seat: a person's own, or those that were invited, or else new ones."""
    if "person" in request.scope or (table and (known := key(request)) and table.invitation(known)):
        return bearer(request.scope) or "", key(request) or ""
    token = service(request).chance.token(once)
    return token, digest(token)


async def _setup(server: Service, game: type[Game], players: int | None, given: Json) -> Setup:
    setups, read = server.tables.setups, server.store.read
    if not any(isinstance(value, dict) for value in given.values()):
        return await read(lambda: setups.make(game, players, setups.resolve(game, given)))
    room = await read(lambda: setups.room_to_build(given))
    with server.memory.in_transit(room, refusal=VERY_LARGE if room > LARGE_FILES else BUSY):
        options = await read(lambda: setups.resolve(game, given))
        await server.workers.files.run(jobs.try_setup, game.name, players, options)
        return await read(lambda: setups.make(game, players, options))


@router.post("/api/tables", **repeatable({}))
async def make_table(request: Request, body: NewTable) -> Seated:
    """The maker is the host, in seat 0. Someone in the middle of the daily challenge gets that table."""
    server, game = service(request), find_game(body.game)
    concerns(request.scope, game)
    given, chance = body.model_dump()["options"] or {}, server.chance
    if body.daily:
        actions.check_daily(body.players, given)
    once = fingerprint(request, body)
    (token, host), table = _holder(request, once), chance.table_id(once)
    if not (once and await server.tables.exists(table)):
        limits(request).table(request.scope)
        club = None if body.club is None else await server.clubs.of_member(body.club, person(request))
        day, seed = chance.deal_of_the_day(game.name) if body.daily else (None, chance.seed())
        if day and (begun := await find_first_try(server, host, game.name, day)) and not begun.ended:
            return Seated(table=begun.table, seat=0, token=token)
        setup = await _setup(server, game, body.players, given)
        events = actions.open_table(
            setup,
            seed,
            body.name,
            host,
            body.hints,
            body.sums,
            day,
            pace=body.pace,
            clock=body.clock,
            club=body.club,
        )
        if club and body.invite and setup.game.players > 1:
            events += invite_members(club, host)
        await server.tables.create(table, events)
    return Seated(table=table, seat=0, token=token)


@router.patch("/api/tables/{table}", **GIVES_TABLE, **TOKEN)
async def adjust_table(request: Request, table: str, body: Adjustment) -> Response:
    """From the host. Hints and sums can change at any time, and the rest until the start."""
    server, asker = service(request), key(request)
    loaded = await to_read(request, table)
    actions.check_may_adjust(loaded.table, asker)
    before, options, setup = loaded.table, body.options or {}, None
    players = len(before.seats) if body.players is None else body.players
    if options or players != len(before.seats):
        share = server.tables.setups.share
        setup = await server.store.read(lambda: share(actions.adjusted_setup(before, players, options)))
        server.memory.make_room(refusal=server.tables.no_room_for(setup))
    timing = body.model_dump(include={"pace", "clock"}, exclude_unset=True)
    return await changed(
        request, table, lambda now, _: actions.adjust(now, asker, setup, body.hints, body.sums, **timing)
    )


@router.post("/api/tables/{table}/seats", response_model_exclude_none=True, **repeatable(ANYONE))
async def take_seat(request: Request, table: str, body: NewSeat) -> Seated:
    """Sit down with a `name`; or, from the host, seat a `bot`."""
    tables, asker = service(request).tables, key(request)
    loaded = await to_change(request, table)
    name, bot, once = body.name, body.bot, fingerprint(request, body)
    if bot is not None:
        events: list[Event] = []

        def add_bot(now: Table) -> list[Event]:
            events[:] = actions.add_bot(now, asker, bot, once)
            return events

        after = await tables.change(loaded, add_bot)
        seated = (event.seat for event in events if isinstance(event, SatDown))
        return Seated(table=table, seat=after.requests[once] if once else next(seated))
    if name is None:
        raise TabiError(
            msg("Give a '{name}' to sit down; or, as the host, a '{bot}'.", name="name", bot="bot")
        )
    if loaded.table.club:
        await check_not_removed(request, loaded.table)
    token, holder = _holder(request, once, loaded.table)
    after = await tables.change(loaded, lambda now: actions.join(now, name, holder))
    return Seated(table=table, seat=after.player(holder), token=token)


@router.delete("/api/tables/{table}/seats/{seat}", **GIVES_TABLE, **TOKEN)
async def free_seat(request: Request, table: str, seat: int) -> Response:
    """Before the start: leave; or, from the host, free any other seat that is taken or reserved."""
    return await changed(request, table, lambda now, asker: actions.leave(now, asker, seat))


@router.put("/api/tables/{table}/name", **GIVES_TABLE, **TOKEN)
async def rename(request: Request, table: str, body: NewName) -> Response:
    return await changed(request, table, lambda now, asker: actions.rename(now, asker, body.name))


@router.post("/api/tables/{table}/start", **GIVES_TABLE, **TOKEN)
async def start_game(request: Request, table: str) -> Response:
    """From the host, once every seat is taken."""
    return await changed(request, table, actions.start)


@router.get("/api/tables/{table}/catalog", response_model=Json)
async def get_catalog(request: Request, table: str) -> Response:
    """What never changes during the game, such as the cards that views name by id."""
    loaded = await without_the_deal(request, table)
    loaded.table.viewer(key(request))
    setup, language = loaded.table.setup, asked_language(request.scope)
    code = None if language is ENGLISH else language.code

    async def make() -> Packed:
        if is_large(setup):
            return await service(request).workers.large.run(jobs.catalog, setup.packed, code)
        return pack(to_json(language.say_all(setup.game.catalog())))

    return await of_setup(request, setup, f"catalog {code}", make)


@router.get("/api/tables/{table}/log", response_model=list[str], **ANYONE)
async def get_log(request: Request, table: str, after: Annotated[int, Query(ge=0)] = 0) -> Response:
    """All that has happened, as far as your seat knows, without the game's first `after` lines."""
    loaded, seat = await visit(request, table)
    return long_answer(said(request, view.whole_log(loaded.table, seat, after)))
