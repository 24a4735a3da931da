"""Answers that succeed."""

from collections.abc import Awaitable, Callable
from typing import TypeVar
from weakref import WeakKeyDictionary

from fastapi import Request, Response

from tabi.server.http.languages import asked_language
from tabi.server.http.requests import key, service, to_change
from tabi.server.http.transit import LongAnswer, Unzipped
from tabi.server.packing import Packed
from tabi.server.serialise import to_json
from tabi.server.storage.loaded_table import LoadedTable
from tabi.tables.events import Event
from tabi.tables.setup import Setup
from tabi.tables.table import Table

T = TypeVar("T")
JSON = "application/json"
_of_setups: WeakKeyDictionary[Setup, dict[str, Packed]] = WeakKeyDictionary()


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
    request: Request, data: bytes, headers: dict[str, str] | None = None, kind: str = JSON, kept: bool = True
) -> Response:
    """Answer with data that is already gzipped. What is `kept` anyway costs nothing more while it is sent."""
    headers = {"Vary": "Accept-Encoding"} | (headers or {})
    if "gzip" in request.headers.get("accept-encoding", ""):
        answer = Response if kept else LongAnswer
        return answer(data, headers=headers | {"Content-Encoding": "gzip"}, media_type=kind)
    return Unzipped(data, headers=headers, media_type=kind)


def cacheable(request: Request, packed: Packed) -> Response:
    if request.headers.get("if-none-match") == packed.tag:
        return Response(status_code=304, headers={"ETag": packed.tag})
    return compressed(request, packed.gzipped, {"ETag": packed.tag})


async def of_setup(
    request: Request, setup: Setup, name: str, make: Callable[[], Awaitable[Packed]]
) -> Response:
    """An answer that is kept, and weighed, with its setup."""
    known = _of_setups.setdefault(setup, {})
    if name not in known:
        packed = await make()
        if known.setdefault(name, packed) is packed:
            service(request).tables.setups.add_weight(setup, len(packed.gzipped))
    return cacheable(request, known[name])


def long_answer(data: object) -> Response:
    """For what grows with a table, such as its chat."""
    return LongAnswer(to_json(data), media_type=JSON)
