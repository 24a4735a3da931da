"""Answers that succeed."""

import gzip
import hashlib
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from fastapi import Request, Response

from tabi.server.http.languages import asked_language
from tabi.server.http.requests import key, service, to_change
from tabi.server.storage.loaded_table import LoadedTable
from tabi.tables.events import Event
from tabi.tables.table import Table

T = TypeVar("T")
JSON = "application/json"


def said(request: Request, data: T) -> T:
    """With its messages in the language that was asked for."""
    return asked_language(request.scope).say_all(data)


def shown(request: Request, loaded: LoadedTable, key: str | None) -> Response:
    """The table as the key's seat may know it. One who has just left it is a spectator."""
    downtime = service(request).tables.uptime.downtime
    return Response(loaded.show(key, asked_language(request.scope), downtime).whole(), media_type=JSON)


async def changed(
    request: Request, table: str, action: Callable[[Table, str | None], list[Event]]
) -> Response:
    """Carry out an action for whoever asks, and answer with the table."""
    asker, loaded = key(request), await to_change(request, table)
    await service(request).tables.change(loaded, lambda now: action(now, asker))
    return shown(request, loaded, asker)


def compressed(
    request: Request, data: bytes, headers: dict[str, str] | None = None, kind: str = JSON
) -> Response:
    """Answer with data that is already gzipped."""
    headers = {"Vary": "Accept-Encoding"} | (headers or {})
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(data, headers=headers | {"Content-Encoding": "gzip"}, media_type=kind)
    return Response(gzip.decompress(data), headers=headers, media_type=kind)


@lru_cache(maxsize=64)
def _packed(body: bytes) -> tuple[str, bytes]:
    return f'W/"{hashlib.sha256(body).hexdigest()[:24]}"', gzip.compress(body, 6)


def cacheable(request: Request, body: bytes) -> Response:
    tag, data = _packed(body)
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers={"ETag": tag})
    return compressed(request, data, {"ETag": tag})
