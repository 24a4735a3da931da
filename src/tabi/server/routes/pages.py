"""The pages and their files, and what a host's monitoring asks for."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

import tabi
from tabi.server.routes.common import service
from tabi.server.setups import games

WEB = Path(tabi.__file__).parent / "web"
PAGES = ("/", "/t/{table}", "/rules/{game}", "/replay")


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


def add_pages(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # Some Windows registries say text/plain.
    for path in PAGES:
        app.add_route(path, _page, include_in_schema=False)
    for path, route in {"/healthz": _health, "/metrics": _metrics, "/favicon.ico": _icon}.items():
        app.add_route(path, route, include_in_schema=False)
    folders = {f"/static/{name}": WEB / name for name in ("shared", "shell")}
    folders |= {f"/games/{game.name}": game.page for game in games().values() if game.page}
    for path, folder in folders.items():
        if folder.is_dir():
            app.mount(path, GZipMiddleware(StaticFiles(directory=folder), compresslevel=6))
