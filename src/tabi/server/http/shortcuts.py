"""The routes that every move takes, called without FastAPI's layers, which cost more than the move does.

FastAPI has the same routes. It documents them, and refuses the bodies that are not valid.
"""

import logging
import re
from collections.abc import Awaitable

from fastapi import Request, Response
from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from tabi.errors import TabiError
from tabi.server.http.errors import answer
from tabi.server.http.routes.advice import get_preview
from tabi.server.http.routes.live import live
from tabi.server.http.routes.tables import make_move
from tabi.server.http.schemas import NewMove

log = logging.getLogger(__name__)
_PATH = re.compile(r"/api/tables/(\w+)/(moves|preview|live)")


class Shortcuts:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = _PATH.fullmatch(scope.get("path", ""))
        table, route = found.groups() if found else ("", "")
        match scope.get("method", scope["type"]), route:
            case "POST", "moves" if move := _valid_move(scope):
                request = Request(scope)
                response = await _or_refusal(request, make_move(request, table, move))
            case "GET", "preview":
                request = Request(scope)
                response = await _or_refusal(request, get_preview(request, table))
            case "websocket", "live":
                return await live(WebSocket(scope, receive, send), table)
            case _:
                return await self._app(scope, receive, send)
        return await response(scope, receive, send)


def _valid_move(scope: Scope) -> NewMove | None:
    try:
        return NewMove.model_validate(scope.get("json"))
    except ValidationError:
        return None


async def _or_refusal(request: Request, answering: Awaitable[Response]) -> Response:
    try:
        return await answering
    except Exception as error:
        if not isinstance(error, TabiError):
            log.exception("a request failed")
        return await answer(request, error)
