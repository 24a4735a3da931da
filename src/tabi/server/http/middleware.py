"""What every request passes first: rates, the size and depth of its body, and the headers of its answer."""

import re
from typing import Any

import orjson
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tabi.content.files import MAX_DEPTH
from tabi.errors import TabiError
from tabi.server.http.bodies import read_body
from tabi.server.http.errors import for_players, refuse
from tabi.server.http.limits import Limits
from tabi.server.http.requests import identify
from tabi.tables.refusals import Refusal
from tabi.web.policy import content_policy
from tabi.words import msg
from tabi.words.message import in_english

MAX_BODY = 64 * 1024
BODY_TOO_LARGE = msg("The limit for a request's body is 64 KB.")
TOO_DEEP = msg("The limit for JSON is {most} levels deep.", most=MAX_DEPTH)
TAKES_A_FILE = re.compile(r"/api/(replays|games/[^/]+/uploads/[^/]+)")
"""These routes read their own bodies, once they have the memory."""
EVERYWHERE = [(b"x-content-type-options", b"nosniff")]
ON_PAGES = [
    *EVERYWHERE,
    (b"content-security-policy", content_policy().encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"cache-control", b"no-cache"),
]
ON_THE_API = [*EVERYWHERE, (b"cache-control", b"private, no-cache")]


def parse(body: bytes | str) -> Any:
    try:
        data = orjson.loads(body)
    except orjson.JSONDecodeError as error:
        if "depth" in error.msg or "recursion" in error.msg:
            raise Refusal("invalid", TOO_DEEP) from None
        english = f"This is not JSON: {error.msg} (at character {error.pos + 1})."
        refusal = in_english(english, msg("This is not JSON (at character {at}).", at=error.pos + 1))
        raise Refusal("not_json", refusal) from None
    if isinstance(body, bytes) and body.count(b"[") + body.count(b"{") <= MAX_DEPTH:
        return data
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        nests = [item for item in level if isinstance(item, dict | list)]
        if not nests:
            return data
        level = [inner for nest in nests for inner in (nest.values() if isinstance(nest, dict) else nest)]
    raise Refusal("invalid", TOO_DEEP)


class RequestChecks:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app, self._limits = app, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        is_api = scope["path"].startswith("/api/")

        async def answer(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = message["headers"]
                usual = ON_THE_API if is_api else [pair for pair in ON_PAGES if pair[0] not in dict(own)]
                message["headers"] = [*own, *usual]
            await send(message)

        if is_api:
            try:
                self._limits.request(scope)
                if scope["method"] != "GET" and not TAKES_A_FILE.fullmatch(scope["path"]):
                    receive = await self._check_body(scope, receive)
                await identify(scope)
            except TabiError as error:
                return await refuse(scope, for_players(error))(scope, receive, answer)
        return await self._app(scope, receive, answer)

    async def _check_body(self, scope: Scope, receive: Receive) -> Receive:
        body = await read_body(scope, receive, MAX_BODY, BODY_TOO_LARGE, scope["state"]["service"].memory)
        if body:
            scope["json"] = parse(body)  # FastAPI reads it again, but has no limit on its depth.
            # No cookie carries authority here, so JSON is taken whatever `curl -d` calls it.
            others = [header for header in scope["headers"] if header[0] != b"content-type"]
            scope["headers"] = [*others, (b"content-type", b"application/json")]
        unread = [{"type": "http.request", "body": body}]

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        return again
