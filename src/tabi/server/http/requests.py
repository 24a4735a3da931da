"""What routes take from a request. Plain calls rather than dependencies, which cost more than a move does."""

import re
import time
from contextlib import suppress

import orjson
from fastapi import Request
from pydantic import BaseModel
from starlette.requests import HTTPConnection
from starlette.types import Scope

from tabi.errors import TabiError
from tabi.server.http.languages import concerns
from tabi.server.http.limits import Limits
from tabi.server.service import Service
from tabi.server.storage.first_tries import first_try
from tabi.server.storage.loaded_table import LoadedTable
from tabi.tables import daily
from tabi.tables.ids import digest, is_personal
from tabi.tables.people import link_replaced
from tabi.tables.refusals import Refusal
from tabi.tables.table import BEARER, Table
from tabi.words import msg

IDEMPOTENCY_KEY = re.compile("[!-~]{16,200}")


def service(connection: HTTPConnection) -> Service:
    found: Service = connection.scope["state"]["service"]
    return found


def limits(connection: HTTPConnection) -> Limits:
    found: Limits = connection.scope["state"]["limits"]
    return found


def bearer(scope: Scope) -> str | None:
    header = next((value for name, value in scope["headers"] if name == b"authorization"), None)
    if header is None:
        return None
    scheme, _, token = header.decode("latin-1").partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("no_token", msg("Send a seat's token as {header}.", header=BEARER))
    return str(token.strip())


async def identify(scope: Scope) -> None:
    """Before the route, because a person's key may have to be looked up."""
    with suppress(Refusal):  # Only a route that wants a token minds a bad one.
        if is_personal(token := bearer(scope)):
            scope["person"] = None
            scope["person"] = await scope["state"]["service"].people.key(token)


def key(request: Request) -> str | None:
    """By which the holder of the request's token is known, if it has one."""
    if "person" in request.scope:
        found: str | None = request.scope["person"]
        if found is None:
            raise link_replaced()
        return found
    token = bearer(request.scope)
    return None if token is None else digest(token)


def person(request: Request) -> str:
    if not (found := key(request)) or not is_personal(found):
        raise Refusal("no_token", msg("This needs a person's token, as {header}.", header=BEARER))
    return found


def fingerprint(request: Request, body: BaseModel) -> str | None:
    """The same for each sending of one request that has an Idempotency-Key. It hides the key."""
    given = request.headers.get("idempotency-key")
    if given is None:
        return None
    if not IDEMPOTENCY_KEY.fullmatch(given):
        raise TabiError(
            msg(
                "An {header} is 16 to 200 random characters without spaces, such as a UUID.",
                header="Idempotency-Key",
            )
        )
    sent = orjson.dumps(body.model_dump(exclude_unset=True, mode="json"), option=orjson.OPT_SORT_KEYS)
    return digest(f"{given} {request.scope['path']} {key(request)} {sent.decode()}")[:32]


async def find_first_try(server: Service, asker: str | None, game: str, day: str) -> daily.FirstTry | None:
    return await server.store.read(lambda: first_try(server.store.database, asker, game, day))


async def check_daily(server: Service, table: Table, asker: str | None) -> None:
    if day := daily.day_of(table):
        daily.check_may_see(table, asker, await find_first_try(server, asker, table.setup.game.name, day))


async def check_not_removed(request: Request, table: Table) -> frozenset[str]:
    """From the table's club, if it has one. Gives the keys of those who were."""
    if club := await service(request).clubs.find(table.club):
        club.require_not_removed(key(request))
    return club.removed if club else frozenset()


async def without_the_deal(connection: HTTPConnection, table: str) -> LoadedTable:
    """The newest table, for an answer that has nothing of its cards or moves, and so is open to anyone."""
    loaded = await service(connection).tables.latest(table)
    concerns(connection.scope, loaded.table.setup.game)
    return loaded


async def to_change(request: Request, table: str) -> LoadedTable:
    loaded = await service(request).tables.get(table)
    concerns(request.scope, loaded.table.setup.game)
    return await to_read(request, table) if daily.day_of(loaded.table) else loaded


async def to_read(request: Request, table: str) -> LoadedTable:
    loaded = await without_the_deal(request, table)
    if daily.day_of(loaded.table):
        await check_daily(service(request), loaded.table, key(request))
    return loaded


async def visit(request: Request, table: str) -> tuple[LoadedTable, int | None]:
    """The newest table, and the seat of whoever asks."""
    loaded = await to_read(request, table)
    return loaded, loaded.table.viewer(key(request))


async def company(request: Request, table: str) -> tuple[list[int], dict[int, float], float]:
    """Who is connected, when the others last were, and the time by the same clock."""
    presence, loaded = service(request).presence, await to_change(request, table)
    return presence.at(table)["connected"], presence.last_seen(loaded), time.monotonic()
