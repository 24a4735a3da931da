"""uvicorn's two protocols, with fewer steps between a move and the network. The app runs without them too."""

import asyncio
from collections.abc import Callable
from struct import Struct
from typing import Any

from starlette.types import Scope
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

SEND_NOW = "tabi.send_now"
TEXT_FRAME = 0x81
SHORT, MEDIUM = 126, 1 << 16
_medium_head = Struct("!BBH").pack


class _InOneWrite:
    """Stands for a transport, and holds back the head of an answer until its body comes."""

    __slots__ = ("_head", "_transport")

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport, self._head = transport, b""

    def write(self, data: bytes) -> None:
        if not self._head and data.startswith(b"HTTP/1.1 200 "):
            self._head = data
        else:
            data, self._head = self._head + data, b""
            self._transport.write(data)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)


class Http(HttpToolsProtocol):
    """A write costs the kernel as much as a move costs the rules, and wakes the client as well."""

    def on_headers_complete(self) -> None:
        super().on_headers_complete()
        if self.scope["method"] == "POST" and self.scope.get("path", "").endswith("/moves"):
            self.cycle.transport = _InOneWrite(self.transport)  # type: ignore[assignment]


class Socket(WebSocketsSansIOProtocol):
    """Lets the app send without waking a task for each socket."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = self.app_state | {SEND_NOW: self.send_now}

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.app_state.pop(SEND_NOW, None)

    def send_now(self, text: bytes) -> bool:
        """False if it must go the usual way, which waits for a slow reader and notices a closed socket."""
        transport = self.transport
        if (
            not SHORT <= len(text) < MEDIUM
            or self.conn.state is not State.OPEN
            or transport.is_closing()
            or transport.get_write_buffer_size()
        ):
            return False
        transport.write(_medium_head(TEXT_FRAME, SHORT, len(text)) + text)
        return True


def sender(scope: Scope) -> Callable[[bytes], bool] | None:
    found: Callable[[bytes], bool] | None = scope["state"].pop(SEND_NOW, None)
    return found
