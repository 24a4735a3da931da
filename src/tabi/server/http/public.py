"""Being reached at `--public-url`, which may have a path."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Receive, Scope, Send

from tabi.api.fields import HOST
from tabi.errors import TabiError, quote

_URL = re.compile(rf"https?://{HOST}(/[A-Za-z0-9_~-][A-Za-z0-9._~-]*)*", re.IGNORECASE)


def read_public_url(typed: str) -> str:
    url = typed.strip().rstrip("/")
    if not url or _URL.fullmatch(url):
        with suppress(ValueError):  # What is in brackets is no IPv6 address.
            return urlsplit(url).geturl()
    raise TabiError(
        f"--public-url takes an address like https://example.org/tabi/, not {quote(typed, 200)}. "
        "Its path may have letters, digits, dots and dashes."
    )


class UnderPath:
    """Takes the path off a request that has it, so that a proxy may pass it on or strip it."""

    def __init__(self, app: ASGIApp, base: str) -> None:
        self._app, self._base = app, base

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if f"{scope.get('path')}/".startswith(f"{self._base}/"):
            scope["path"] = scope["path"].removeprefix(self._base) or "/"
        await self._app(scope, receive, send)
