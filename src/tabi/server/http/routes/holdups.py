"""Getting a table moving again, or ending it."""

import time

from fastapi import APIRouter, Request, Response

from tabi.server.http.openapi import GIVES_TABLE, TOKEN
from tabi.server.http.requests import company
from tabi.server.http.responses import changed
from tabi.server.http.schemas import AtSeat, NewVote, StandIn
from tabi.tables import actions

router = APIRouter(prefix="/api/tables/{table}")


@router.patch("/seats/{seat}", **GIVES_TABLE, **TOKEN)
async def hand_over_seat(request: Request, table: str, seat: int, body: StandIn) -> Response:
    """Have a bot play your seat or an absent player's, or give the seat back with `null`."""
    present = await company(request, table)
    return await changed(
        request, table, lambda now, asker: actions.hand_over(now, asker, seat, body.bot, *present)
    )


@router.post("/host", **GIVES_TABLE, **TOKEN)
async def take_host(request: Request, table: str) -> Response:
    """Become the host, if the host is away."""
    present = await company(request, table)
    return await changed(request, table, lambda now, asker: actions.take_host(now, asker, *present))


@router.post("/nudges", **GIVES_TABLE, **TOKEN)
async def nudge(request: Request, table: str, body: AtSeat) -> Response:
    """Call a player whom the table is waiting for."""
    return await changed(request, table, lambda now, asker: actions.nudge(now, asker, body.seat, time.time()))


@router.post("/votes", **GIVES_TABLE, **TOKEN)
async def vote(request: Request, table: str, body: NewVote) -> Response:
    """To end the game; or, `against` a seat that ignores a nudge, for a bot to play it."""
    return await changed(
        request, table, lambda now, asker: actions.vote(now, asker, body.against, body.agree, time.time())
    )


@router.post("/resign", **GIVES_TABLE, **TOKEN)
async def resign(request: Request, table: str) -> Response:
    """A bot finishes for you. If no other person is left, the game ends with no result."""
    return await changed(request, table, actions.resign)


@router.post("/cancel", **GIVES_TABLE, **TOKEN)
async def cancel(request: Request, table: str) -> Response:
    """From the host, before the start."""
    return await changed(request, table, actions.cancel)
