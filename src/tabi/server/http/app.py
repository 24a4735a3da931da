"""The web application, put together."""

import re
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from tabi.api.call import Call
from tabi.errors import TabiError
from tabi.server.http import answers, host_page, live, pages
from tabi.server.http.public import UnderPath
from tabi.server.http.request import HttpRequest
from tabi.server.service import Service
from tabi.tables.refusals import Refusal
from tabi.web.policy import content_policy
from tabi.words import msg

LIVE = re.compile("/api/tables/([^/]+)/live")
ON_PAGES = {
    b"x-content-type-options": b"nosniff",
    b"content-security-policy": content_policy().encode(),
    b"referrer-policy": b"no-referrer",
    b"cache-control": b"no-cache",
}


async def _refuse_page(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.status_code == 404:
        if "text/html" in request.headers.get("accept", ""):
            return pages.page(request, 404)
        error = Refusal("no_such_route", msg("There is nothing at this address."))
    elif isinstance(error, HTTPException) and error.status_code == 405:
        error = Refusal("wrong_method", msg("Method Not Allowed."))
    service = pages.service(request)
    return answers.refusal(
        Call(service, HttpRequest(service, request.scope, request.receive, ExitStack())), error
    )


def create_app(service: Service, ready: Callable[[], None]) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with service.running():
            ready()
            yield

    others = Starlette(
        routes=[*pages.routes(), *host_page.ROUTES],
        exception_handlers=dict.fromkeys((HTTPException, TabiError, Exception), _refuse_page),
        lifespan=lifespan,
    )
    others.router.redirect_slashes, others.state.service = False, service

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and (found := LIVE.fullmatch(scope["path"])):
            return await live.serve(service, WebSocket(scope, receive, send), found[1])
        if scope["type"] != "http":
            return await others(scope, receive, send)
        if scope["path"].startswith("/api/"):
            return await answers.serve(service, scope, receive, send)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = list((ON_PAGES | dict(message["headers"])).items())
            await send(message)

        return await others(scope, receive, with_headers)

    return UnderPath(app, service.settings.base) if service.settings.base else app
