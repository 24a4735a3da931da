"""Making a table, sitting down and playing."""

import secrets
import time
from base64 import urlsafe_b64encode

from fastapi import APIRouter, Request, Response

from tabi.engine import Json
from tabi.server import actions, jobs
from tabi.server.errors import Refusal
from tabi.server.frames import to_json
from tabi.server.hall import Hall
from tabi.server.languages import asked_language, concerns
from tabi.server.routes.common import (
    ANYONE,
    GIVES_TABLE,
    JSON,
    TOKEN,
    fingerprint,
    key,
    repeatable,
    service,
    shown,
    to_change,
    to_read,
    visit,
)
from tabi.server.schemas import Adjustment, NewMove, NewSeat, NewTable, Seated, StandIn
from tabi.server.setups import find_game
from tabi.server.table import HOST, Seat, Table, digest, new_id

router = APIRouter()


def _new_token(hall: Hall, once: str | None) -> str:
    """A request that is sent again gets the same token, though no token is stored."""
    return urlsafe_b64encode(hall.derive("token", once)[:24] if once else secrets.token_bytes(24)).decode()


@router.post("/api/tables/{table}/moves", **GIVES_TABLE, **TOKEN)
async def make_move(request: Request, table: str, body: NewMove) -> Response:
    """Answered once the move is on disk. The same number and move again is a retry, and changes nothing."""
    hall, asker = service(request).hall, key(request)
    room = await to_change(request, table)
    await hall.change(room, lambda now: actions.move(now, now.player(asker), body.number, body.move))
    return shown(request, room, asker)


@router.get("/api/tables/{table}", **GIVES_TABLE, **ANYONE)
async def get_table(request: Request, table: str) -> Response:
    """The table as your seat may know it, or as a spectator without a token."""
    room, seat = await visit(request, table)
    return Response(room.show(seat, asked_language(request.scope)), media_type=JSON)


@router.post("/api/tables", **repeatable({}))
async def make_table(request: Request, body: NewTable) -> Seated:
    """The maker is the host, in seat 0."""
    server = service(request)
    hall, game = server.hall, find_game(body.game).name
    concerns(request.scope, find_game(game))
    given = body.model_dump()["options"] or {}
    if body.daily and (body.players != 1 or given):
        raise Refusal(422, "The deal of the day is for one player, and has no options.")
    once = fingerprint(request, body)
    token, table_id = _new_token(hall, once), new_id(hall.derive("table", once)) if once else None
    if table_id and await hall.exists(table_id):
        return Seated(table=table_id, seat=HOST, token=token)
    server.limits.table(request.scope)
    options = await server.store.read(lambda: hall.shelf.resolve(game, given))
    if options != given:
        await server.workers.files.run(jobs.try_setup, game, body.players, options)
    setup = await server.store.read(lambda: hall.shelf.make(game, body.players, options))
    day, seed = hall.deal_of_the_day(game) if body.daily else (None, hall.seed())
    opening = actions.opening(setup, seed, body.hints, body.sums, day)
    room = await hall.create([opening, actions.seating(HOST, Seat(body.name, digest(token)))], table_id)
    return Seated(table=room.table.id, seat=HOST, token=token)


@router.patch("/api/tables/{table}", **GIVES_TABLE, **TOKEN)
async def adjust_table(request: Request, table: str, body: Adjustment) -> Response:
    """From the host. Players and options can change until the start, hints and sums at any time."""
    server, asker = service(request), key(request)
    room = await to_read(request, table)
    actions.require_host(room.table, asker, "change the table")
    before = room.table.setup
    players = before.game.players if body.players is None else body.players
    setup = before
    if body.options or players != before.game.players:
        setup = await server.store.read(lambda: server.hall.shelf.adjust(before, players, body.options or {}))

    def adjust(now: Table) -> list[Json]:
        return actions.adjust(now, asker, now.setup if setup is before else setup, body.hints, body.sums)

    await server.hall.change(room, adjust)
    return shown(request, room, asker)


@router.post("/api/tables/{table}/seats", response_model_exclude_none=True, **repeatable(ANYONE))
async def take_seat(request: Request, table: str, body: NewSeat) -> Seated:
    """Sit down with a `name`; or, from the host, seat a `bot`."""
    hall, asker = service(request).hall, key(request)
    room = await to_change(request, table)
    name, bot, once = body.name, body.bot, fingerprint(request, body)
    if bot is not None:
        events: list[Json] = []

        def add_bot(now: Table) -> list[Json]:
            events[:] = actions.add_bot(now, asker, bot, once)
            return events

        after = await hall.change(room, add_bot)
        return Seated(table=table, seat=after.requests[once] if once else events[0]["seat"])
    if name is None:
        raise Refusal(422, "Give a 'name' to sit down; or, as the host, a 'bot'.")
    token = _new_token(hall, once)
    after = await hall.change(room, lambda now: actions.join(now, name, digest(token)))
    return Seated(table=table, seat=after.player(digest(token)), token=token)


@router.delete("/api/tables/{table}/seats/{seat}", **GIVES_TABLE, **TOKEN)
async def free_seat(request: Request, table: str, seat: int) -> Response:
    """Before the start: leave; or, from the host, free any other seat."""
    hall, asker = service(request).hall, key(request)
    room = await to_change(request, table)
    await hall.change(room, lambda now: actions.leave(now, asker, seat))
    return shown(request, room, asker)


@router.patch("/api/tables/{table}/seats/{seat}", **GIVES_TABLE, **TOKEN)
async def hand_over_seat(request: Request, table: str, seat: int, body: StandIn) -> Response:
    """Have a bot play your seat or an absent player's, or give the seat back with `null`."""
    server, asker = service(request), key(request)
    room = await to_change(request, table)

    def hand_over(now: Table) -> list[Json]:
        here, seen = server.presence.at(table)["connected"], server.presence.last_seen(room)
        return actions.stand_in(now, asker, seat, body.bot, here, seen, time.monotonic())

    await server.hall.change(room, hand_over)
    return shown(request, room, asker)


@router.post("/api/tables/{table}/start", **GIVES_TABLE, **TOKEN)
async def start_game(request: Request, table: str) -> Response:
    """From the host, once every seat is taken."""
    hall, asker = service(request).hall, key(request)
    room = await to_change(request, table)
    await hall.change(room, lambda now: actions.start(now, asker))
    return shown(request, room, asker)


@router.get("/api/tables/{table}/record", response_model=Json)
async def get_record(request: Request, table: str) -> Response:
    """The record, seed included, once the game is over."""
    room, _ = await visit(request, table)
    room.table.require_over("The record")
    return Response(to_json(room.table.record().to_json()), media_type=JSON)


@router.post("/api/tables/{table}/rematch", **GIVES_TABLE, **TOKEN)
async def rematch(request: Request, table: str) -> Response:
    """Start the next game, or find the one that another player started. Each token keeps its seat there."""
    server, asker = service(request), key(request)
    room = await to_read(request, table)
    room.table.player(asker)
    room.table.require_over("A rematch")
    if room.table.rematch is None:
        server.limits.table(request.scope)
        next_id = new_id(server.hall.derive("rematch", table))
        await server.hall.create(actions.again(room.table, server.hall.seed()), next_id)
        link = [{"type": "rematch", "table": next_id}]
        await server.hall.change(room, lambda now: [] if now.rematch else link)
    return shown(request, room, asker)
