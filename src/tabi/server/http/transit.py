"""Files coming in and long answers going out. Each counts as memory until its client has finished."""

import zlib
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from fastapi import Request, Response
from starlette.types import Receive, Scope, Send

from tabi.content.files import MAX_BYTES, size_limit
from tabi.server.http.bodies import declared_length, read_body
from tabi.server.http.requests import service
from tabi.server.memory import BUSY
from tabi.words import msg

PIECE = 64 * 1024
COPIES = 3
"""Of a file: as it came, as a worker is sent it, and what the worker makes of it."""


@asynccontextmanager
async def received(request: Request, name: str = "") -> AsyncIterator[bytes]:
    limit, too_large = size_limit(name)
    size = declared_length(request.scope, limit, too_large)
    busy = msg("The server is reading other zips. Try again in a moment.") if limit > MAX_BYTES else BUSY
    with service(request).memory.in_transit(COPIES * (limit if size is None else size), refusal=busy):
        yield await read_body(request.scope, request.receive, limit, too_large)


class LongAnswer(Response):
    """Sent a piece at a time, so that it is known when the client has it."""

    def _pieces(self) -> Iterator[bytes]:
        return (bytes(self.body[at : at + PIECE]) for at in range(0, len(self.body), PIECE))

    def _length(self) -> int:
        return len(self.body)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.headers["Content-Length"] = str(length := self._length())
        start = {"type": "http.response.start", "status": self.status_code, "headers": self.raw_headers}
        if length <= 2 * PIECE:
            await send(start)
            return await send({"type": "http.response.body", "body": b"".join(self._pieces())})
        with service(Request(scope)).memory.in_transit(len(self.body) + 2 * PIECE, in_progress=True):
            await send(start)
            for piece in self._pieces():
                await send({"type": "http.response.body", "body": piece, "more_body": True})
            return await send({"type": "http.response.body"})


class Unzipped(LongAnswer):
    """Its body is gzipped, and its client takes no gzip."""

    def _pieces(self) -> Iterator[bytes]:
        unzipping, rest = zlib.decompressobj(wbits=31), self.body
        while piece := unzipping.decompress(rest, PIECE):
            yield piece
            rest = unzipping.unconsumed_tail

    def _length(self) -> int:
        return int.from_bytes(self.body[-4:], "little")
