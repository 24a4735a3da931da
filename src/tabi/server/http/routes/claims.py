"""Asking for a seat at a table, and answering."""

from fastapi import APIRouter, Request, Response

from tabi.server.http.openapi import GIVES_TABLE, TOKEN
from tabi.server.http.requests import check_not_removed, company, limits, person, to_change
from tabi.server.http.responses import changed
from tabi.server.http.schemas import NewClaim
from tabi.tables import actions

router = APIRouter(prefix="/api/tables/{table}")


@router.post("/claims", **GIVES_TABLE, **TOKEN)
async def claim_seat(request: Request, table: str, body: NewClaim) -> Response:
    """With a person's token: ask for your own seat back, or with a `name`, for a bot's."""
    key = person(request)
    limits(request).rare(request.scope)
    await check_not_removed(request, (await to_change(request, table)).table)
    return await changed(request, table, lambda now, _: actions.claim(now, key, body.seat, body.name))


@router.post("/claims/{claim}", **GIVES_TABLE, **TOKEN)
async def agree_to_claim(request: Request, table: str, claim: int) -> Response:
    """From the seat's owner; or from any player, if the owner is away or it is a bot's. Everyone is told."""
    present = await company(request, table)
    return await changed(
        request, table, lambda now, asker: actions.agree_to_claim(now, asker, claim, *present)
    )


@router.delete("/claims/{claim}", **GIVES_TABLE, **TOKEN)
async def drop_claim(request: Request, table: str, claim: int) -> Response:
    """From any player, or whoever made it."""
    return await changed(request, table, lambda now, asker: actions.drop_claim(now, asker, claim))


@router.delete("/newcomers", **GIVES_TABLE, **TOKEN)
async def throw_out(request: Request, table: str) -> Response:
    """Shut out whoever was let into your seat after you."""
    return await changed(request, table, actions.throw_out)
