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
from tabi.server.http.requests import check_daily, limits, service, without_the_deal
from tabi.server.http.schemas import Hello
from tabi.server.http.wire import sender
from tabi.server.serialise import to_json
from tabi.server.storage.errors import StorageError
from tabi.server.storage.loaded_table import LoadedTable, StoredTable, Watcher
from tabi.tables.ids import digest, is_personal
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
            memory = service(socket).memory
            with limits(socket).socket(socket.scope), memory.socket(), metrics.SOCKETS.track_inprogress():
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
    loaded = await without_the_deal(socket, table)
    watcher = Watcher(None, hello.presence, looking=hello.looking, brief=hello.brief)
    watcher.owed_presence = hello.presence
    if hello.token is not None:
        watcher.key = await server.people.key(hello.token)
        watcher.link = digest(hello.token) if is_personal(hello.token) else None
        if loaded.table.viewer(watcher.key) is not None and hello.presence:
            loaded.pages.add(watcher.key)
    await check_daily(server, loaded.table, watcher.key)
    server.tables.follow(loaded, watcher)
    server.presence.changed(table)
    pushing = asyncio.create_task(_Feed(socket, loaded, watcher).run(hello.token))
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
        watcher.push_now = None
        if not loaded.watchers:
            loaded.showing.forget()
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


class _Feed:
    """What a socket has been sent, and what it is owed."""

    def __init__(self, socket: WebSocket, loaded: LoadedTable, watcher: Watcher) -> None:
        self._socket, self._loaded, self._watcher = socket, loaded, watcher
        self._language, self._uptime = asked_language(socket.scope), service(socket).tables.uptime
        self._send_now = sender(socket.scope)
        self._stored: StoredTable | None = None
        self._downtime, self._position = 0.0, b""

    def _now(self) -> tuple[StoredTable, float]:
        stored = self._loaded.stored
        return stored, self._uptime.downtime if stored.table.clock else 0

    def _table(self) -> tuple[bytes, bytes]:
        """The message, and the position that the socket will then have."""
        loaded, watcher = self._loaded, self._watcher
        table = loaded.stored.table
        seat = table.viewer(watcher.key)
        rank = 0 if seat is None else table.occupant(seat).rank(watcher.key)
        shown = loaded.showing.show(seat, rank, self._language, self._uptime.downtime)
        spared = watcher.brief and shown.position == self._position
        return shown.without_position() if spared else shown.whole(), shown.position

    def push_now(self) -> bool:
        if not self._send_now or self._watcher.refused or self._loaded.lost:
            return False
        try:
            text, position = self._table()
        except Exception:  # It is not the mover's. The socket's own task meets it again, and answers it.
            return False
        if not self._send_now(text):
            return False
        (self._stored, self._downtime), self._position = self._now(), position
        return True

    async def run(self, token: str | None) -> None:
        socket, loaded, watcher = self._socket, self._loaded, self._watcher
        if token and watcher.link:  # It may have been replaced before the server knew of this socket.
            watcher.key = await service(socket).people.key(token)
        while True:
            watcher.push_now = None  # Or a table could overtake one that is waiting to be sent.
            watcher.bell.clear()
            if refusal := loaded.lost or watcher.refused:
                raise Refusal(refusal.code, refusal.message)
            stored, downtime = self._now()
            if stored is not self._stored or downtime != self._downtime:
                text, self._position = self._table()
                self._stored, self._downtime = stored, downtime
                await _unless_closed(socket.send_text(text.decode()))
            if watcher.owed_presence:
                watcher.owed_presence = False
                if loaded.present is None:
                    loaded.present = to_json(service(socket).presence.at(loaded.table.id)).decode()
                await _unless_closed(socket.send_text(loaded.present))
            watcher.push_now = self.push_now
            await watcher.bell.wait()
