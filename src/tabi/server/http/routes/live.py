"""The WebSocket: the table at once, and after each change."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress

from fastapi import APIRouter
from pydantic import ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from tabi.server import metrics
from tabi.server.http.languages import asked_language
from tabi.server.http.middleware import parse
from tabi.server.http.requests import limits, service, to_read
from tabi.server.http.schemas import Hello
from tabi.server.serialise import to_json
from tabi.server.storage.errors import StorageError
from tabi.server.storage.loaded_table import LoadedTable, Watcher
from tabi.tables.ids import digest
from tabi.tables.refusals import STATUS, Refusal
from tabi.words import msg

router = APIRouter()
HELLO_SECONDS = 10


@router.websocket("/api/tables/{table}/live")
async def live(socket: WebSocket, table: str) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            limits(socket).request(socket.scope)
            with limits(socket).socket(socket.scope), metrics.SOCKETS.track_inprogress():
                await _follow(socket, table, await _hello(socket))
        except StorageError:
            await _close(
                socket, Refusal("storage_failed", msg("The server cannot reach its storage. Try again."))
            )
        except Refusal as refusal:
            await _close(socket, refusal)


async def _unless_closed(sending: Awaitable[None]) -> None:
    """uvicorn closes a socket itself after a lost ping or a bad message, and then sending raises."""
    try:
        await sending
    except RuntimeError:
        raise WebSocketDisconnect from None


async def _close(socket: WebSocket, refusal: Refusal) -> None:
    metrics.REFUSALS.labels(STATUS[refusal.code]).inc()
    reason = asked_language(socket.scope).say(refusal.message).encode()[:120].decode(errors="ignore")
    await _unless_closed(socket.close(4000 + STATUS[refusal.code], reason))


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Hello.model_validate(parse(message.get("text") or message.get("bytes") or ""))
    except (TimeoutError, ValidationError):
        refusal = msg(
            "The first message is {hello}, with {null} to watch.", hello='{"token": TOKEN}', null="null"
        )
        raise Refusal("bad_request", refusal) from None


async def _follow(socket: WebSocket, table: str, hello: Hello) -> None:
    server = service(socket)
    loaded = await to_read(socket, table)
    watcher = Watcher(None, hello.presence, looking=hello.looking, brief=hello.brief)
    watcher.owed_presence = hello.presence
    if hello.token is not None:
        watcher.key, watcher.link = await server.people.key(hello.token), digest(hello.token)
        if loaded.table.viewer(watcher.key) is not None and hello.presence:
            loaded.pages.add(watcher.key)
    loaded.watchers.add(watcher)
    server.presence.changed(table)
    pushing = asyncio.create_task(_push(socket, loaded, watcher))
    listening = asyncio.create_task(_listen(socket, table, watcher))
    try:
        done, _ = await asyncio.wait((pushing, listening), return_when=asyncio.FIRST_COMPLETED)
        if failures := [failure for task in done if (failure := task.exception())]:
            raise failures[0]
    finally:
        pushing.cancel()
        listening.cancel()
        server.presence.note_who_is_here(table)
        loaded.watchers.discard(watcher)
        server.presence.changed(table)


async def _listen(socket: WebSocket, table: str, watcher: Watcher) -> None:
    """A page says when it goes out of sight, and comes back. Any message counts as a request."""
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        limits(socket).request(socket.scope)
        with suppress(ValidationError):
            looking = Hello.model_validate_json(message.get("text") or message.get("bytes") or "").looking
            if looking != watcher.looking:
                watcher.looking = looking
                service(socket).presence.changed(table)


async def _push(socket: WebSocket, loaded: LoadedTable, watcher: Watcher) -> None:
    sent, language, uptime = None, asked_language(socket.scope), service(socket).tables.uptime
    position = b""
    while True:
        watcher.bell.clear()
        if refusal := loaded.lost or watcher.refused:
            raise Refusal(refusal.code, refusal.message)
        downtime = uptime.downtime if loaded.table.clock else 0
        if sent is None or loaded.stored is not sent[0] or downtime != sent[1]:
            sent = loaded.stored, downtime
            loaded.table.viewer(watcher.key)
            shown = loaded.show(watcher.key, language, uptime.downtime)
            text = shown.without_position() if watcher.brief and shown.position == position else shown.whole()
            position = shown.position
            await _unless_closed(socket.send_text(text.decode()))
        if watcher.owed_presence:
            watcher.owed_presence = False
            if loaded.present is None:
                loaded.present = to_json(service(socket).presence.at(loaded.table.id)).decode()
            await _unless_closed(socket.send_text(loaded.present))
        await watcher.bell.wait()
