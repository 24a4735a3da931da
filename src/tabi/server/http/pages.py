"""The pages and their files, and what a host's monitoring asks for."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, HTMLResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

import tabi
from tabi.engine import Game
from tabi.server.http.languages import asked_code
from tabi.server.http.requests import service
from tabi.server.installed import games
from tabi.words import language, markup

WEB = Path(tabi.__file__).parent / "web"
PAGES = ("/", "/t/{table}", "/rules/{game}", "/learn/{game}", "/replay")


def page(status: int = 200) -> Response:
    """There is one document. Its script draws whichever page the address names."""
    return FileResponse(WEB / "shell" / "index.html", status)


async def _page(request: Request) -> Response:
    return page()


async def _icon(request: Request) -> Response:
    return FileResponse(WEB / "shell" / "icon.svg")


async def _health(request: Request) -> Response:
    store = service(request).store
    await store.read(store.database.check_health)
    return Response(b'{"status":"ok"}', media_type="application/json")


async def _metrics(request: Request) -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


class _GameFiles(StaticFiles):
    """A game's page folder, with its rules in the language that is asked for."""

    def __init__(self, game: type[Game], folder: Path) -> None:
        super().__init__(directory=folder)
        self._game, self._rules = game, folder / "rules.html"

    async def get_response(self, path: str, scope: Scope) -> Response:
        if path == self._rules.name and scope["method"] in ("GET", "HEAD"):
            asked = language(asked_code(scope), self._game.locales)
            if asked.lines and self._rules.is_file():
                return HTMLResponse(markup.translated(self._rules.read_text(encoding="utf-8"), asked))
        return await super().get_response(path, scope)


def add_pages(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # Some Windows registries say text/plain.
    for path in PAGES:
        app.add_route(path, _page, include_in_schema=False)
    for path, route in {"/healthz": _health, "/metrics": _metrics, "/favicon.ico": _icon}.items():
        app.add_route(path, route, include_in_schema=False)
    folders = {f"/static/{name}": StaticFiles(directory=WEB / name) for name in ("shared", "shell")}
    for game in games().values():
        if game.page and game.page.is_dir():
            folders[f"/games/{game.name}"] = _GameFiles(game, game.page)
    for path, files in folders.items():
        app.mount(path, GZipMiddleware(files, compresslevel=6))
