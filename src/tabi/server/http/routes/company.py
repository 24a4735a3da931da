"""The people at a table: their chat, who is connected, and the invitation."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from tabi.engine import Json
from tabi.server.http.invitations import Origin, invitation
from tabi.server.http.openapi import ANYONE, GIVES_TABLE, TOKEN, repeatable
from tabi.server.http.requests import fingerprint, key, service, visit
from tabi.server.http.responses import changed, long_answer
from tabi.server.http.schemas import NewLine, NewReaction
from tabi.tables import actions, view

router = APIRouter(prefix="/api/tables/{table}")


@router.get("/chat", response_model=list[Json])
async def get_chat(request: Request, table: str, after: Annotated[int, Query(ge=0)] = 0) -> Response:
    """The chat, without its first `after` lines."""
    loaded, _ = await visit(request, table)
    return long_answer(view.chat(loaded.table, after))


@router.post("/chat", **GIVES_TABLE, **repeatable(TOKEN))
async def say(request: Request, table: str, body: NewLine) -> Response:
    once = fingerprint(request, body)
    return await changed(request, table, lambda now, asker: actions.say(now, asker, body.text, once))


@router.post("/reactions", **GIVES_TABLE, **repeatable(TOKEN))
async def react(request: Request, table: str, body: NewReaction) -> Response:
    """A chat line that takes one tap."""
    once = fingerprint(request, body)
    return await changed(request, table, lambda now, asker: actions.say(now, asker, "", once, body.reaction))


@router.get("/presence", **ANYONE)
async def get_presence(request: Request, table: str, looking: bool = True) -> Json:
    """Who is connected. Asking with a token counts as being connected for a few seconds."""
    loaded, seat = await visit(request, table)
    presence = service(request).presence
    if seat is not None:
        loaded.pages.add(key(request) or "")
        presence.polled(table, seat, looking)
    return presence.at(table)


@router.get("/invite")
async def get_invite(request: Request, table: str, origin: Origin, tv: bool = False) -> Json:
    """The link to send and its QR code. `local` says that it works on the server's own machine alone."""
    await visit(request, table)
    return invitation(request, origin, f"/tv/{table}" if tv else f"/t/{table}")
