"""Limits on the size and time of a request's headers, which uvicorn leaves to a proxy."""

import asyncio
import re
import weakref
from typing import Any, cast

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

MAX_HEAD = 32 * 1024
HEAD_SECONDS = 75
"""From connecting, or from the last answer. It is longer than a proxy keeps an idle connection."""
_END_OF_HEAD = re.compile(rb"\n\r?\n")
_REASON = b"The limit for a request's headers is 32 KB."
_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\n"
    b"Connection: close\r\nContent-Type: text/plain\r\nContent-Length: %d\r\n\r\n%b" % (len(_REASON), _REASON)
)


class Connection(asyncio.Protocol):
    """Hands everything on to uvicorn's h11 protocol, as the event loop would.

    uvicorn's faster protocol, httptools, has no limit on headers, and drops the body of a request that offers
    an upgrade to HTTP/2.
    """

    def __init__(self, *, app_state: dict[str, Any], **rest: Any) -> None:
        # A weak reference, so that this is let go once a WebSocket has taken the transport over.
        self._http = H11Protocol(app_state=app_state | {"connection": weakref.ref(self)}, **rest)
        self._head: bytes | None = None
        self._refused = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._http.connection_made(self._transport)
        self.await_request()

    def await_request(self, is_next: bool = True) -> None:
        """Unless it `is_next`, the rest of a refused body may come first. h11's own limit then holds."""
        self._head = b"" if is_next else None
        self._timer = asyncio.get_running_loop().call_later(HEAD_SECONDS, self._transport.close)

    def stop_waiting(self) -> None:
        self._head = None
        self._timer.cancel()

    def data_received(self, data: bytes) -> None:
        if self._head is not None:
            head = self._head + data[:MAX_HEAD]
            has_ended = _END_OF_HEAD.search(head, max(0, len(self._head) - 2), MAX_HEAD)
            self._refused = not has_ended and len(head) >= MAX_HEAD
            self._head = None if has_ended or self._refused else head
            if self._refused:  # Closing while the client still sends would lose the answer.
                self._transport.write(_TOO_LARGE)
                self._transport.write_eof()
        if not self._refused:
            self._http.data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        self._http.connection_lost(exc)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()


def telling_connections(app: ASGIApp) -> ASGIApp:
    """Each connection learns when a request has begun, and when it has been answered."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if not (connection := "connection" in scope["state"] and scope["state"]["connection"]()):
            return await app(scope, receive, send)
        connection.stop_waiting()
        if scope["type"] == "websocket":
            del connection
            return await app(scope, receive, send)
        succeeded = False

        async def answer(message: Message) -> None:
            nonlocal succeeded
            await send(message)
            if message["type"] == "http.response.start":
                succeeded = message["status"] < 400
            elif not message.get("more_body"):
                connection.await_request(is_next=succeeded)

        return await app(scope, receive, answer)

    return serve
