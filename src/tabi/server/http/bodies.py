"""Reading a request's body, within limits of size and time."""

import asyncio
from contextlib import nullcontext

from starlette.types import Receive, Scope

from tabi.server.memory import Memory
from tabi.tables.refusals import Refusal
from tabi.words import msg

BODY_SECONDS = 60


def declared_length(scope: Scope, limit: int, too_large: str) -> int | None:
    for name, value in scope["headers"]:
        if name == b"content-length":
            if int(value) > limit:
                raise Refusal("too_large", too_large)
            return int(value)
    return None


async def read_body(
    scope: Scope, receive: Receive, limit: int, too_large: str, memory: Memory | None = None
) -> bytes:
    """One that comes in pieces counts against the `memory` while the rest is awaited."""
    length = declared_length(scope, limit, too_large)
    try:
        async with asyncio.timeout(BODY_SECONDS):
            body, more = await _piece(receive, limit, too_large)
            if not more:
                return body
            size, gathered = limit if length is None else length, bytearray(body)
            with memory.in_transit(size, in_progress=True) if memory else nullcontext():
                while more:
                    body, more = await _piece(receive, limit - len(gathered), too_large)
                    gathered += body
                return bytes(gathered)
    except TimeoutError:
        refusal = msg("The limit for sending a request is {seconds} seconds.", seconds=BODY_SECONDS)
        raise Refusal("too_slow", refusal) from None


async def _piece(receive: Receive, most: int, too_large: str) -> tuple[bytes, bool]:
    """And whether there is more."""
    message = await receive()
    if message["type"] == "http.disconnect":
        raise Refusal("bad_request", msg("The request was cut short."))
    if len(body := message.get("body", b"")) > most:
        raise Refusal("too_large", too_large)
    return body, message.get("more_body", False)
