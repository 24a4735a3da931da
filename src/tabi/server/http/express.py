"""A short way in for the two routes that carry nearly all the traffic: moves and sockets.

They run the same functions as ever, but skip FastAPI's layers, which cost more than the rules of a game do.
"""

import logging
import re

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from tabi.errors import TabiError
from tabi.server.http.errors import answer
from tabi.server.http.routes.live import live
from tabi.server.http.routes.tables import make_move
from tabi.server.http.schemas import NewMove

log = logging.getLogger(__name__)
MOVES = re.compile(r"/api/tables/([^/]+)/moves")
LIVE = re.compile(r"/api/tables/([^/]+)/live")


def _move(scope: Scope) -> NewMove | None:
    try:
        return NewMove.model_validate(scope.get("json"))
    except ValidationError:
        return None  # The long way says what is wrong with it.


class Express:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            socket, found = WebSocket(scope, receive, send), LIVE.fullmatch(scope["path"])
            await (live(socket, found[1]) if found else socket.close())
        elif (
            scope.get("method") == "POST"
            and (found := MOVES.fullmatch(scope["path"]))
            and (move := _move(scope))
        ):
            request = Request(scope)
            try:
                response = await make_move(request, found[1], move)
            except Exception as error:
                if not isinstance(error, TabiError):
                    log.exception("a move failed", extra={"table": found[1]})
                response = await answer(request, error)
            await response(scope, receive, send)
        else:
            await self._app(scope, receive, send)
