"""uvicorn's WebSocket protocol, with fewer steps between a move and the network."""

import asyncio
from collections.abc import Callable
from struct import Struct

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

SEND_NOW = "tabi.send_now"
TEXT_FRAME = 0x81
SHORT, MEDIUM = 126, 1 << 16
_medium_head = Struct("!BBH").pack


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
