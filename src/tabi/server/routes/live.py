"""The WebSocket: the table at once, and after each change."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress

from pydantic import ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from tabi.server import metrics
from tabi.server.errors import Refusal, StorageError
from tabi.server.frames import to_json
from tabi.server.guard import parse
from tabi.server.languages import asked_language
from tabi.server.room import Room, Watcher
from tabi.server.routes.common import service, to_read
from tabi.server.schemas import Hello
from tabi.server.table import digest

HELLO_SECONDS = 10


async def live(socket: WebSocket, table: str) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            service(socket).limits.request(socket.scope)
            with service(socket).limits.socket(socket.scope), metrics.SOCKETS.track_inprogress():
                await _follow(socket, table, await _hello(socket))
        except StorageError:
            await _close(socket, Refusal(503, "The server cannot reach its storage. Try again."))
        except Refusal as refusal:
            await _close(socket, refusal)


async def _unless_closed(sending: Awaitable[None]) -> None:
    """uvicorn closes a socket itself after a lost ping or a bad message, and then sending raises."""
    try:
        await sending
    except RuntimeError:
        raise WebSocketDisconnect from None


async def _close(socket: WebSocket, refusal: Refusal) -> None:
    metrics.REFUSALS.labels(refusal.status).inc()
    reason = asked_language(socket.scope).say(refusal.sentence).encode()[:120].decode(errors="ignore")
    await _unless_closed(socket.close(4000 + refusal.status, reason))


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Hello.model_validate(parse(message.get("text") or message.get("bytes") or ""))
    except (TimeoutError, ValidationError):
        raise Refusal(400, 'The first message is {"token": TOKEN}, with null to watch.') from None


async def _follow(socket: WebSocket, table: str, hello: Hello) -> None:
    server = service(socket)
    room = await to_read(socket, table)
    watcher = Watcher(None if hello.token is None else digest(hello.token), hello.presence)
    room.table.viewer(watcher.key)
    room.watchers.add(watcher)
    server.presence.changed(table)
    pushing = asyncio.create_task(_push(socket, room, watcher))
    listening = asyncio.create_task(_until_closed(socket))
    try:
        done, _ = await asyncio.wait((pushing, listening), return_when=asyncio.FIRST_COMPLETED)
        if failures := [failure for task in done if (failure := task.exception())]:
            raise failures[0]
    finally:
        pushing.cancel()
        listening.cancel()
        server.presence.note_who_is_here(table)
        room.watchers.discard(watcher)
        server.presence.changed(table)


async def _until_closed(socket: WebSocket) -> None:
    """Nothing more is expected after the first message, but each one counts as a request."""
    while (await socket.receive())["type"] != "websocket.disconnect":
        service(socket).limits.request(socket.scope)


async def _push(socket: WebSocket, room: Room, watcher: Watcher) -> None:
    sent, language = None, asked_language(socket.scope)
    while True:
        watcher.bell.clear()
        if room.lost:
            raise Refusal(room.lost.status, room.lost.sentence)
        if room.table is not sent:
            sent = room.table
            await _unless_closed(socket.send_text(room.show(sent.viewer(watcher.key), language).decode()))
        if watcher.owed_presence:
            watcher.owed_presence = False
            here = service(socket).presence.at(room.table.id)
            await _unless_closed(socket.send_text(to_json(here).decode()))
        await watcher.bell.wait()
