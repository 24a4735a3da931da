"""The WebSocket: the table at once, and after each change."""

import asyncio
from collections.abc import Awaitable
from contextlib import ExitStack, suppress
from typing import NotRequired, TypedDict

from starlette.types import Message
from starlette.websockets import WebSocket, WebSocketDisconnect

from tabi.api import shapes
from tabi.api.call import Call
from tabi.api.errors import StorageError
from tabi.api.open_table import Watcher
from tabi.api.open_tables import BUSY, FOR_NEWCOMERS
from tabi.errors import TabiError
from tabi.server import metrics
from tabi.server.http.request import HttpRequest, parse
from tabi.server.serialise import to_json
from tabi.server.service import Service
from tabi.tables.ids import digest, is_personal
from tabi.tables.refusals import STATUS, Refusal
from tabi.words import msg

HELLO_SECONDS = 10


class Hello(TypedDict):
    token: NotRequired[str | None]
    presence: NotRequired[bool]
    looking: NotRequired[bool]
    brief: NotRequired[bool]


async def serve(service: Service, socket: WebSocket, table: str) -> None:
    with suppress(WebSocketDisconnect), ExitStack() as held:
        call = Call(service, HttpRequest(service, socket.scope, socket.receive, held))
        await socket.accept()
        try:
            service.rates.count("requests", socket.scope)
            with service.rates.socket(socket.scope), service.room.sockets.take():
                await _follow(service, call, socket, table, await _hello(socket))
        except StorageError:
            await _close(
                call,
                socket,
                Refusal("storage_failed", msg("The server cannot reach its database right now. Try again.")),
            )
        except Refusal as refusal:
            await _close(call, socket, refusal)


async def _unless_closed(sending: Awaitable[None]) -> None:
    """uvicorn closes a socket itself after a lost ping or a bad message, and then sending raises."""
    try:
        await sending
    except RuntimeError:
        raise WebSocketDisconnect from None


async def _close(call: Call, socket: WebSocket, refusal: Refusal) -> None:
    metrics.REFUSALS.labels(STATUS[refusal.code]).inc()
    reason = call.language.say(refusal.message).encode()[:120].decode(errors="ignore")
    await _unless_closed(socket.close(4000 + STATUS[refusal.code], reason))


def _read(message: Message) -> Hello:
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    hello: Hello = shapes.read("message", Hello, parse(message.get("text") or message.get("bytes") or ""))
    return hello


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            return _read(await socket.receive())
    except (TimeoutError, TabiError):
        refusal = msg(
            "The first message is {hello}, with {null} to watch.", hello='{"token": TOKEN}', null="null"
        )
        raise Refusal("bad_request", refusal) from None


async def _follow(service: Service, call: Call, socket: WebSocket, table: str, hello: Hello) -> None:
    token, presence = hello.get("token"), hello.get("presence", False)
    call.key = None if token is None else await service.key(token)
    call.opened = opened = await service.tables.latest(table)
    call.concerns(opened.table.setup.game)
    await service.check_daily(opened, call.key)
    is_player, sockets = opened.table.viewer(call.key) is not None, service.room.sockets
    was_let_go = service.tables.open.get(table) is not opened
    if was_let_go or not (is_player or sockets.taken <= FOR_NEWCOMERS * sockets.most):
        raise Refusal("busy", BUSY)
    if call.key and is_player and presence:
        opened.pages.add(call.key)
    link = digest(token) if token and is_personal(token) else None
    watcher = Watcher(call.key, presence, link, hello.get("looking", True), owed_presence=presence)
    opened.watchers.add(watcher)
    service.presence.changed(table)
    listening = asyncio.create_task(_listen(service, socket, table, watcher))
    listening.add_done_callback(lambda _: watcher.bell.set())
    try:
        if token and link:  # It may have been replaced before the server knew of this socket.
            call.key = watcher.key = await service.key(token)
        await _send(call, socket, watcher, hello.get("brief", False), listening)
    finally:
        listening.cancel()
        service.presence.note_who_is_here(table)
        opened.unwatch(watcher)
        service.presence.changed(table)


async def _listen(service: Service, socket: WebSocket, table: str, watcher: Watcher) -> None:
    """A page says when it goes out of sight, and comes back. Any message counts as a request."""
    try:
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            service.rates.count("requests", socket.scope)
            with suppress(TabiError):
                if (looking := _read(message).get("looking", True)) != watcher.looking:
                    watcher.looking = looking
                    service.presence.changed(table)
    except Refusal as refusal:
        watcher.refused = refusal


async def _send(
    call: Call, socket: WebSocket, watcher: Watcher, brief: bool, listening: asyncio.Task[None]
) -> None:
    opened, language, time = call.opened, call.language, call.host.tables.time
    sent, position = None, None
    while not (watcher.refused or listening.done()):
        watcher.bell.clear()
        if sent != (sent := (opened.changes, opened.table.clock and time.downtime)):
            opened.table.viewer(call.key)  # A seat's token that has lost its seat is refused.
            parts = call.parts(language)
            text, position = parts.text(not brief or parts.position != position), parts.position
            await _unless_closed(socket.send_text(text.decode()))
        if watcher.owed_presence:
            watcher.owed_presence = False
            opened.present = opened.present or to_json(call.host.presence.at(opened.table.id)).decode()
            await _unless_closed(socket.send_text(opened.present))
        await watcher.bell.wait()
    if watcher.refused:
        raise Refusal(watcher.refused.code, watcher.refused.message)
