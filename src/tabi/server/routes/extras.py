"""What surrounds a game: its cards, log, chat, presence, invitation and advice."""

from typing import Annotated
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Query, Request, Response

from tabi import bots
from tabi.engine import Json
from tabi.server import actions, jobs, network
from tabi.server.autoplay import position
from tabi.server.errors import Refusal
from tabi.server.languages import asked_language
from tabi.server.routes.common import (
    ANYONE,
    GIVES_TABLE,
    TOKEN,
    cacheable,
    fingerprint,
    key,
    repeatable,
    said,
    service,
    shown,
    to_change,
    to_read,
    visit,
)
from tabi.server.schemas import Hint, NewLine

router = APIRouter(prefix="/api/tables/{table}")
ORIGIN = r"^https?://([A-Za-z0-9._-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(:[0-9]{1,5})?$"


@router.get("/catalog", response_model=Json)
async def get_catalog(request: Request, table: str) -> Response:
    """What never changes during the game, such as the cards that views name by id."""
    room, _ = await visit(request, table)
    return cacheable(request, room.table.setup.catalog(asked_language(request.scope)))


@router.get("/log", **ANYONE)
async def get_log(request: Request, table: str) -> list[str]:
    """All that has happened, as far as your seat knows."""
    room, seat = await visit(request, table)
    return said(request, room.table.log(seat))


@router.get("/chat")
async def get_chat(request: Request, table: str, after: Annotated[int, Query(ge=0)] = 0) -> list[Json]:
    """The chat, without its first `after` lines."""
    room, _ = await visit(request, table)
    return list(room.table.chat[after:])


@router.post("/chat", **GIVES_TABLE, **repeatable(TOKEN))
async def say(request: Request, table: str, body: NewLine) -> Response:
    hall, asker = service(request).hall, key(request)
    room = await to_change(request, table)
    once = fingerprint(request, body)
    await hall.change(room, lambda now: actions.say(now, asker, body.text, once))
    return shown(request, room, asker)


@router.get("/presence", **ANYONE)
async def get_presence(request: Request, table: str) -> Json:
    """Who is connected. Asking with a token counts as being connected for a few seconds."""
    _, seat = await visit(request, table)
    presence = service(request).presence
    if seat is not None:
        presence.polled(table, seat)
    return presence.at(table)


@router.get("/invite")
async def get_invite(request: Request, table: str, origin: Annotated[str, Query(pattern=ORIGIN)]) -> Json:
    """The link to send and its QR code. `local` says that it works on the server's own machine alone."""
    await visit(request, table)
    try:
        parts = urlsplit(origin)
    except ValueError:
        raise Refusal(422, "'origin' is not an address.") from None
    local = network.is_loopback(parts.hostname or "")
    # A host who opened localhost would otherwise send friends a link to their own phones.
    if local and request.client and network.is_loopback(request.client.host):
        nearby = network.nearby(service(request).settings.host)
        if nearby:
            origin, local = network.url(nearby[0], request.scope["server"][1]), False
    link = f"{origin}/t/{table}"
    code = segno.make(link, micro=False).svg_data_uri(border=3, dark="#2b2621", light="#fff", omitsize=True)
    return {"link": link, "qr": code, "local": local}


@router.get("/preview", **TOKEN)
async def get_preview(request: Request, table: str) -> Json:
    """The sums that your seat could do itself, if the game offers any and the host allows them."""
    now = (await to_read(request, table)).table
    seat = now.player(key(request))
    advice = service(request).workers.advice
    sums = await advice.run(jobs.preview, position(now), seat, now.sums) if now.status == "playing" else None
    return {"number": now.numbers[seat], "preview": said(request, sums)}


@router.get("/hint", **TOKEN)
async def get_hint(request: Request, table: str) -> Hint:
    """What a bot would do in your seat, and why."""
    now = (await to_read(request, table)).table
    seat = now.player(key(request))
    if not now.hints:
        raise Refusal(403, "The host has turned hints off at this table.")
    if seat not in now.started().to_act():
        raise Refusal(409, "It is not your move.")
    hint = await service(request).workers.advice.run(jobs.hint, position(now), seat, now.private_seed(seat))
    return Hint(**said(request, hint))


@router.get("/coach", **TOKEN)
async def get_lessons(request: Request, table: str) -> list[Json]:
    """Your costliest decisions, once the game is over."""
    room = await to_read(request, table)
    seat, game = room.table.player(key(request)), room.table.setup.game
    if not bots.has_coach(game.name):
        raise Refusal(404, f"{game.title} has no coach.")
    room.table.require_over("The coach")
    if seat not in room.lessons:
        room.lessons[seat] = await service(request).workers.coach.run(jobs.coach, position(room.table), seat)
    return said(request, room.lessons[seat])
