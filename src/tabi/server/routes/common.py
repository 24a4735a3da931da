"""What the routes share. Plain calls rather than dependencies, which cost more than a move does."""

import gzip
import hashlib
import re
from functools import lru_cache
from typing import Any, TypeVar

import orjson
from fastapi import Request, Response
from pydantic import BaseModel
from starlette.requests import HTTPConnection

from tabi.server.errors import Refusal
from tabi.server.languages import asked_language, concerns
from tabi.server.room import Room
from tabi.server.schemas import Problem, ShownTable
from tabi.server.service import Service
from tabi.server.table import digest

T = TypeVar("T")
JSON = "application/json"
PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, and nothing changed"},
    "503": {"model": Problem, "description": "Not stored; send it again"},
}
TOKEN: dict[str, Any] = {"openapi_extra": {"security": [{"seat": []}]}}
ANYONE: dict[str, Any] = {"openapi_extra": {"security": [{"seat": []}, {}]}}
GIVES_TABLE: dict[str, Any] = {"response_model": ShownTable}
TAKES_FILE: dict[str, Any] = {
    "openapi_extra": {
        "requestBody": {
            "required": True,
            "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
        }
    }
}
KEY = re.compile("[!-~]{16,200}")
KEY_HEADER = {
    "name": "Idempotency-Key",
    "in": "header",
    "schema": {"type": "string", "pattern": f"^{KEY.pattern}$"},
}


def repeatable(route: dict[str, Any]) -> dict[str, Any]:
    return {"openapi_extra": route.get("openapi_extra", {}) | {"parameters": [KEY_HEADER]}}


def service(connection: HTTPConnection) -> Service:
    found: Service = connection.scope["state"]["service"]
    return found


def key(request: Request) -> str | None:
    """The digest of the request's token, if it has one."""
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal(401, "Send a seat's token as Authorization: Bearer TOKEN.")
    return digest(token.strip())


def fingerprint(request: Request, body: BaseModel) -> str | None:
    """The same for each sending of one request that has an Idempotency-Key. It hides the key."""
    given = request.headers.get("idempotency-key")
    if given is None:
        return None
    if not KEY.fullmatch(given):
        raise Refusal(
            422, "An Idempotency-Key is 16 to 200 random characters without spaces, such as a UUID."
        )
    sent = orjson.dumps(body.model_dump(exclude_unset=True, mode="json"), option=orjson.OPT_SORT_KEYS)
    return digest(f"{given} {request.scope['path']} {key(request)} {sent.decode()}")[:32]


async def to_change(connection: HTTPConnection, table: str) -> Room:
    room = await service(connection).hall.room(table)
    concerns(connection.scope, room.table.setup.game)
    return room


async def to_read(connection: HTTPConnection, table: str) -> Room:
    room = await service(connection).hall.latest(table)
    concerns(connection.scope, room.table.setup.game)
    return room


def said(request: Request, data: T) -> T:
    """With its messages in the language that was asked for."""
    return asked_language(request.scope).say_all(data)


async def visit(request: Request, table: str) -> tuple[Room, int | None]:
    """The newest table, and the seat of whoever asks."""
    room = await to_read(request, table)
    return room, room.table.viewer(key(request))


def shown(request: Request, room: Room, asker: str | None) -> Response:
    return Response(room.show(room.table.find(asker), asked_language(request.scope)), media_type=JSON)


def compressed(request: Request, data: bytes, headers: dict[str, str] | None = None) -> Response:
    """Answer with JSON that is already gzipped."""
    headers = {"Vary": "Accept-Encoding"} | (headers or {})
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(data, headers=headers | {"Content-Encoding": "gzip"}, media_type=JSON)
    return Response(gzip.decompress(data), headers=headers, media_type=JSON)


@lru_cache(maxsize=64)
def _packed(body: bytes) -> tuple[str, bytes]:
    return f'W/"{hashlib.sha256(body).hexdigest()[:24]}"', gzip.compress(body, 6)


def cacheable(request: Request, body: bytes) -> Response:
    tag, data = _packed(body)
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers={"ETag": tag})
    return compressed(request, data, {"ETag": tag})
