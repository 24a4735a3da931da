"""An HTTP request, as the operations need it. Its body has limits of size, depth and time."""

import asyncio
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

import orjson
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope

from tabi.api.errors import StorageError
from tabi.api.fields import Invitation
from tabi.api.needs import Rate
from tabi.content.files import MAX_DEPTH, size_limit
from tabi.server.http.invitations import invitation
from tabi.server.http.previews import site
from tabi.server.service import Service
from tabi.tables.refusals import Refusal
from tabi.words import msg
from tabi.words.message import in_english

MAX_BODY, BODY_SECONDS = 64 * 1024, 60
BODY_TOO_LARGE = msg("The limit for a request's body is 64 KB.")
TOO_DEEP = msg("The limit for JSON is {most} levels deep.", most=MAX_DEPTH)


def parse(body: bytearray | str) -> Any:
    try:
        data = orjson.loads(body)
    except orjson.JSONDecodeError as error:
        if "depth" in error.msg or "recursion" in error.msg:
            raise Refusal("invalid", TOO_DEEP) from None
        english = f"This is not JSON: {error.msg} (at character {error.pos + 1})."
        refusal = in_english(english, msg("This is not JSON (at character {at}).", at=error.pos + 1))
        raise Refusal("not_json", refusal) from None
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        if not (nests := [item for item in level if isinstance(item, dict | list)]):
            return data
        level = [inner for nest in nests for inner in (nest.values() if isinstance(nest, dict) else nest)]
    raise Refusal("invalid", TOO_DEEP)


class HttpRequest:
    def __init__(self, service: Service, scope: Scope, receive: Receive, held: ExitStack) -> None:
        """What is `held` is let go when the answer has been sent."""
        self._service, self._scope, self._receive, self._held = service, scope, receive, held
        self.method, self.path = scope.get("method", ""), scope["path"].removeprefix("/api")
        self.query = dict(parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True))
        self._headers: dict[bytes, bytes] = dict(scope["headers"])

    def header(self, name: str) -> str | None:
        value = self._headers.get(name.encode())
        return None if value is None else value.decode("latin-1")

    async def _read(self, limit: int, too_large: str, write: Callable[[bytes], object]) -> None:
        size, more = 0, True
        try:
            async with asyncio.timeout(BODY_SECONDS):
                with ExitStack() as unfinished:
                    while more and int(self._headers.get(b"content-length", size)) <= limit:
                        message = await self._receive()
                        if message["type"] == "http.disconnect":
                            raise Refusal("bad_request", msg("The request was cut short."))
                        if (more := message["more_body"]) and message["body"] and not size:
                            unfinished.enter_context(self._service.room.bodies.take())
                        write(message["body"])
                        size += len(message["body"])
        except TimeoutError:
            refusal = msg("The limit for sending a request is {seconds} seconds.", seconds=BODY_SECONDS)
            raise Refusal("too_slow", refusal) from None
        if more or size > limit:
            raise Refusal("too_large", too_large)

    async def json(self) -> object:
        """No cookie carries authority here, so it is taken whatever `curl -d` calls it."""
        body = bytearray()
        await self._read(MAX_BODY, BODY_TOO_LARGE, body.extend)
        return parse(body) if body else None

    async def file(self, name: str) -> Path:
        """On disk, so that a zip of 20 MB takes none of the server's memory."""
        self._held.enter_context(self._service.room.files.take())
        try:
            path = Path(self._held.enter_context(tempfile.TemporaryDirectory(prefix="tabi-")), "file")
            with path.open("wb") as file:
                await self._read(*size_limit(name), file.write)
        except OSError as error:
            raise StorageError(f"Cannot write an upload to the temporary folder: {error.strerror}.") from None
        return path

    def count(self, rate: Rate) -> None:
        self._service.rates.count(rate, self._scope)

    def invitation(self, origin: str, path: str) -> Invitation:
        return invitation(self._service.settings, HTTPConnection(self._scope), origin, path)

    def host_name(self) -> str:
        return site(self._service.settings, HTTPConnection(self._scope)).host
