"""What belongs to a person, on any of their devices."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request

from tabi.engine import Json
from tabi.server.http.invitations import Origin, invitation
from tabi.server.http.openapi import TOKEN
from tabi.server.http.requests import bearer, limits, person, service, to_change
from tabi.server.http.schemas import HeldSeat, NewLink
from tabi.server.storage.people import PAGE
from tabi.server.storage.table_cache import unless_damaged
from tabi.tables import actions, view
from tabi.tables.ids import TABLE_ID

router = APIRouter(prefix="/api/me")


@router.get("/tables", **TOKEN)
async def my_tables(request: Request, skip: Annotated[int, Query(ge=0, le=1_000_000)] = 0) -> Json:
    """Where you sit or are invited, a page at a time: those in play first, then the latest."""
    server, key = service(request), person(request)
    rows, tables = await server.people.tables(key, skip), []
    for table_id, updated in rows[:PAGE]:
        with unless_damaged():
            table = (await server.tables.latest(table_id)).table
            tables.append(view.summary(table, key, server.tables.uptime.downtime) | {"updated": updated})
    return {"tables": tables, "next": skip + PAGE if len(rows) > PAGE else None}


@router.post("/tables", **TOKEN)
async def adopt_seat(request: Request, body: HeldSeat) -> Json:
    """Make the seat that another token holds yours as well."""
    server, key = service(request), person(request)
    held_by, loaded = await server.people.key(body.token), await to_change(request, body.table)
    after = await server.tables.change(loaded, lambda now: actions.adopt(now, held_by, key))
    return {"table": body.table, "seat": after.find(key)}


@router.delete("/tables/{table}", **TOKEN)
async def unlist_table(
    request: Request, table: Annotated[str, Path(pattern=f"^{TABLE_ID.pattern}$")]
) -> Json:
    """Take a table off your list. You keep your seat."""
    await service(request).people.unlist(person(request), table)
    return {}


@router.get("/link", **TOKEN)
async def my_link(request: Request, origin: Origin) -> Json:
    """The private link that carries your token to another device, and its QR code."""
    person(request)
    return invitation(request, origin, f"/#me={bearer(request.scope)}")


@router.put("/token", **TOKEN)
async def replace_token(request: Request, body: NewLink) -> Json:
    """All that was yours goes to a new token, and the old one holds nothing."""
    key = person(request)
    limits(request).rare(request.scope)
    await service(request).people.replace(key, bearer(request.scope) or "", body.token)
    return {}
