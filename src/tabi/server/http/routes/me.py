"""What belongs to a person, on any of their devices."""

from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Path, Query, Request

from tabi.engine import Json
from tabi.engine.record import MAX_NAME
from tabi.server import across_tables
from tabi.server.http.invitations import Origin, invitation
from tabi.server.http.openapi import TOKEN
from tabi.server.http.requests import bearer, limits, person, service, without_the_deal
from tabi.server.http.schemas import HeldSeat, NewLink
from tabi.server.storage.table_cache import unless_damaged
from tabi.server.storage.table_lists import PAGE
from tabi.tables import actions, view
from tabi.tables.ids import TABLE_ID, key_of

router = APIRouter(prefix="/api/me")


@router.get("/tables", **TOKEN)
async def my_tables(request: Request, skip: Annotated[int, Query(ge=0, le=1_000_000)] = 0) -> Json:
    """Where you sit or are invited, a page at a time: those in play first, then the latest."""
    server, key = service(request), person(request)
    await across_tables.finish_combining(server, key)
    rows, tables = await server.lists.page(key, skip), []
    for table_id, updated, finished in rows[:PAGE]:
        with unless_damaged():
            table = (await server.tables.latest(table_id)).table
            if view.is_listed(table, key):
                summary = view.summary(table, key, server.tables.uptime.downtime)
                tables.append(summary | {"updated": updated, "finished": finished})
    return {"tables": tables, "next": skip + PAGE if len(rows) > PAGE else None}


@router.post("/tables", **TOKEN)
async def adopt_seat(request: Request, body: HeldSeat) -> Json:
    """Make the seat that a seat's token holds yours as well."""
    server, key = service(request), person(request)
    held_by, loaded = key_of(body.token), await without_the_deal(request, body.table)
    after = await server.tables.change(loaded, lambda now: actions.adopt(now, held_by, key))
    return {"table": body.table, "seat": after.find(key)}


@router.delete("/tables/{table}", **TOKEN)
async def unlist_table(
    request: Request, table: Annotated[str, Path(pattern=f"^{TABLE_ID.pattern}$")]
) -> Json:
    """Take a table off your list. You keep your seat."""
    await service(request).lists.hide(person(request), table)
    return {}


@router.get("/link", **TOKEN)
async def my_link(
    request: Request, origin: Origin, name: Annotated[str, Query(max_length=MAX_NAME)] = ""
) -> Json:
    """The sign-in link that carries your token and your `name` to another device, and its QR code."""
    person(request)
    named = f"&name={quote(name, safe='')}" if name else ""
    return invitation(request, origin, f"/#me={bearer(request.scope)}{named}")


@router.put("/token", **TOKEN)
async def replace_token(request: Request, body: NewLink) -> Json:
    """All that was yours goes to a new token. The old one, and any device that it let in, is shut out."""
    key = person(request)
    limits(request).rare(request.scope)
    await across_tables.replace_link(service(request), key, bearer(request.scope) or "", body.token)
    return {}


@router.post("/merge", **TOKEN)
async def combine_people(request: Request, body: NewLink) -> Json:
    """Make the person of another token part of you, for good. Both tokens then stand for you."""
    person(request)
    limits(request).rare(request.scope)
    await across_tables.combine(service(request), bearer(request.scope) or "", body.token)
    return {}
