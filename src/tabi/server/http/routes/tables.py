"""Making a table, sitting down and playing."""

import time
from weakref import WeakKeyDictionary

from fastapi import APIRouter, Request, Response

from tabi.engine import Json
from tabi.errors import TabiError
from tabi.server.http.languages import asked_language, concerns
from tabi.server.http.openapi import ANYONE, GIVES_TABLE, TOKEN, repeatable
from tabi.server.http.requests import fingerprint, key, limits, service, to_change, to_read, visit
from tabi.server.http.responses import JSON, cacheable, said, shown
from tabi.server.http.schemas import Adjustment, NewMove, NewSeat, NewTable, Seated, StandIn
from tabi.server.installed import find_game
from tabi.server.serialise import to_json
from tabi.server.workers import jobs
from tabi.tables import actions, view
from tabi.tables.events import Event, SatDown
from tabi.tables.ids import digest
from tabi.tables.setup import Setup
from tabi.tables.table import HOST, Table
from tabi.words import msg

router = APIRouter()
_catalogs: WeakKeyDictionary[Setup, dict[str, bytes]] = WeakKeyDictionary()
"""The catalog of each game in use, by the code of each installed language that it was asked in."""


@router.post("/api/tables/{table}/moves", **GIVES_TABLE, **TOKEN)
async def make_move(request: Request, table: str, body: NewMove) -> Response:
    """Answered once the move is on disk. The same number and move again is a retry, and changes nothing."""
    tables, asker = service(request).tables, key(request)
    loaded = await to_change(request, table)
    await tables.change(loaded, lambda now: actions.move(now, now.player(asker), body.number, body.move))
    return shown(request, loaded, asker)


@router.get("/api/tables/{table}", **GIVES_TABLE, **ANYONE)
async def get_table(request: Request, table: str) -> Response:
    """The table as your seat may know it, or as a spectator without a token."""
    loaded, seat = await visit(request, table)
    return Response(loaded.show(seat, asked_language(request.scope)), media_type=JSON)


@router.post("/api/tables", **repeatable({}))
async def make_table(request: Request, body: NewTable) -> Seated:
    """The maker is the host, in seat 0."""
    server, game = service(request), find_game(body.game)
    concerns(request.scope, game)
    given, setups, chance = body.model_dump()["options"] or {}, server.tables.setups, server.chance
    if body.daily:
        actions.check_daily(body.players, given)
    once = fingerprint(request, body)
    token, table = chance.token(once), chance.table_id(once)
    if not (once and await server.tables.exists(table)):
        limits(request).table(request.scope)
        options = await server.store.read(lambda: setups.resolve(game, given))
        if options != given:
            await server.workers.files.run(jobs.try_setup, game.name, body.players, options)
        setup = await server.store.read(lambda: setups.make(game, body.players, options))
        day, seed = chance.deal_of_the_day(game.name) if body.daily else (None, chance.seed())
        events = actions.open_table(setup, seed, body.name, digest(token), body.hints, body.sums, day)
        await server.tables.create(table, events)
    return Seated(table=table, seat=HOST, token=token)


@router.patch("/api/tables/{table}", **GIVES_TABLE, **TOKEN)
async def adjust_table(request: Request, table: str, body: Adjustment) -> Response:
    """From the host. Players and options can change until the start, hints and sums at any time."""
    server, asker = service(request), key(request)
    loaded = await to_read(request, table)
    actions.check_may_adjust(loaded.table, asker)
    before, options, setup = loaded.table.setup, body.options or {}, None
    players = before.game.players if body.players is None else body.players
    if options or players != before.game.players:
        setup = await server.store.read(lambda: server.tables.setups.share(before.adjusted(players, options)))
    await server.tables.change(loaded, lambda now: actions.adjust(now, asker, setup, body.hints, body.sums))
    return shown(request, loaded, asker)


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
    token = service(request).chance.token(once)
    after = await tables.change(loaded, lambda now: actions.join(now, name, digest(token)))
    return Seated(table=table, seat=after.player(digest(token)), token=token)


@router.delete("/api/tables/{table}/seats/{seat}", **GIVES_TABLE, **TOKEN)
async def free_seat(request: Request, table: str, seat: int) -> Response:
    """Before the start: leave; or, from the host, free any other seat."""
    tables, asker = service(request).tables, key(request)
    loaded = await to_change(request, table)
    await tables.change(loaded, lambda now: actions.leave(now, asker, seat))
    return shown(request, loaded, asker)


@router.patch("/api/tables/{table}/seats/{seat}", **GIVES_TABLE, **TOKEN)
async def hand_over_seat(request: Request, table: str, seat: int, body: StandIn) -> Response:
    """Have a bot play your seat or an absent player's, or give the seat back with `null`."""
    server, asker = service(request), key(request)
    loaded = await to_change(request, table)

    def hand_over(now: Table) -> list[Event]:
        here, seen = server.presence.at(table)["connected"], server.presence.last_seen(loaded)
        return actions.hand_over(now, asker, seat, body.bot, here, seen, time.monotonic())

    await server.tables.change(loaded, hand_over)
    return shown(request, loaded, asker)


@router.post("/api/tables/{table}/start", **GIVES_TABLE, **TOKEN)
async def start_game(request: Request, table: str) -> Response:
    """From the host, once every seat is taken."""
    tables, asker = service(request).tables, key(request)
    loaded = await to_change(request, table)
    await tables.change(loaded, lambda now: actions.start(now, asker))
    return shown(request, loaded, asker)


@router.get("/api/tables/{table}/record", response_model=Json)
async def get_record(request: Request, table: str) -> Response:
    """The record, seed included, once the game is over."""
    loaded, _ = await visit(request, table)
    return Response(to_json(view.final_record(loaded.table).to_json()), media_type=JSON)


@router.post("/api/tables/{table}/rematch", **GIVES_TABLE, **TOKEN)
async def rematch(request: Request, table: str) -> Response:
    """Start the next game, or find the one that another player started. Each token keeps its seat there."""
    server, asker = service(request), key(request)
    loaded = await to_read(request, table)
    next_id = server.chance.rematch_id(table)
    if actions.rematch(loaded.table, asker, next_id):
        limits(request).table(request.scope)
        await server.tables.create(next_id, actions.open_rematch(loaded.table, server.chance.seed()))
        await server.tables.change(loaded, lambda now: actions.rematch(now, asker, next_id))
    return shown(request, loaded, asker)


@router.get("/api/tables/{table}/catalog", response_model=Json)
async def get_catalog(request: Request, table: str) -> Response:
    """What never changes during the game, such as the cards that views name by id."""
    loaded, _ = await visit(request, table)
    setup, language = loaded.table.setup, asked_language(request.scope)
    known = _catalogs.setdefault(setup, {})
    if language.code not in known:
        known[language.code] = to_json(language.say_all(setup.game.catalog()))
    return cacheable(request, known[language.code])


@router.get("/api/tables/{table}/log", **ANYONE)
async def get_log(request: Request, table: str) -> list[str]:
    """All that has happened, as far as your seat knows."""
    loaded, seat = await visit(request, table)
    return said(request, view.whole_log(loaded.table, seat))
