"""The pages and their files, and what a host's monitoring asks for. See docs/pages.md."""

import gzip
import mimetypes
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route, request_response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from tabi.api import openapi
from tabi.content.sheet import AN_ID
from tabi.engine import Game
from tabi.engine.installed import games
from tabi.errors import TabiError
from tabi.server.http import previews
from tabi.server.http.answers import compressed
from tabi.server.service import Service
from tabi.server.storage.pictures import read_picture
from tabi.web.documents import Document
from tabi.web.page_set import WEB, folders, page_sets
from tabi.web.policy import content_policy
from tabi.words import language, markup

PAGES = (
    "/",
    "/rules/{game}",
    "/learn/{game}",
    "/print/{game}",
    "/lab/{game}",
    "/replay",
    "/you",
    "/host",
    "/tv/{table}",
    "/club/{club}",
)
FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable"}
_RELOAD = "location.reload();\nawait new Promise(() => {});\n"
OUTDATED = {".js": _RELOAD, ".mjs": _RELOAD, ".css": ":root { --outdated: 1; }\n"}
"""What a page from before an upgrade gets in place of a new file. Either makes it reload."""


def service(request: Request) -> Service:
    found: Service = request.app.state.service
    return found


def _sent(request: Request, document: Document, html: str, status: int = 200) -> Response:
    headers = {"Content-Security-Policy": content_policy(document.nonce)}
    response = compressed(
        request.headers.get("accept-encoding"), gzip.compress(html.encode(), 6), headers, "text/html"
    )
    response.status_code = status
    return response


def page(
    request: Request,
    status: int = 200,
    game: str | None = None,
    table_status: str | None = None,
    preview: previews.Preview | None = None,
) -> Response:
    """There is one document. Its script draws whichever page the address names."""
    document = Document(page_sets().newest(), service(request).settings.base)
    preview = preview or (previews.of_game(games()[game]) if game in games() else previews.Preview())
    tags = preview.tags(previews.site(service(request).settings, request).origin)
    return _sent(request, document, document.shell(game, table_status, tags), status)


async def _page(request: Request) -> Response:
    return page(request, game=request.path_params.get("game"))


async def _table_page(request: Request) -> Response:
    # If the table cannot be had, the page will ask for it again, and say why not.
    with suppress(TabiError):
        service(request).rates.count("requests", request.scope)
        opened = await service(request).tables.latest(request.path_params["table"])
        await service(request).check_daily(opened, None)
        table = opened.table
        return page(request, 200, table.setup.game.name, table.status, previews.of_table(table))
    return page(request)


async def _club_invitation(request: Request) -> Response:
    with suppress(TabiError):
        service(request).rates.count("requests", request.scope)
        club = await service(request).community.clubs.by_link(request.path_params["link"])
        return page(request, preview=previews.of_club(club.name))
    return page(request)


async def _icon(request: Request) -> Response:
    return FileResponse(WEB / "shell" / "icon.svg")


async def _manifest(request: Request) -> Response:
    """Outside the page sets: a browser knows an installed page by this address."""
    return FileResponse(WEB / "shell" / "manifest.json", media_type="application/manifest+json")


async def _service_worker(request: Request) -> Response:
    """At the root, because a worker reaches only the pages below its own address."""
    return FileResponse(WEB / "shell" / "service-worker.js", media_type="text/javascript")


async def _health(request: Request) -> Response:
    await service(request).store.check_health()
    return Response(b'{"status":"ok"}', media_type="application/json")


async def _picture(request: Request) -> Response:
    """A designer's. Its address follows from its bytes, so a browser may keep it for ever."""
    store, picture = service(request).store, request.path_params["picture"]
    data = (
        await store.read(lambda: read_picture(store.database, picture)) if AN_ID.fullmatch(picture) else None
    )
    return Response(data, headers=FOR_EVER, media_type="image/jpeg") if data else Response(status_code=404)


async def _openapi(request: Request) -> Response:
    return JSONResponse(openapi.document(version("tabi"), service(request).settings.base))


async def _metrics(request: Request) -> Response:
    if service(request).settings.public_url and "x-forwarded-for" in request.headers:
        raise HTTPException(404)  # It came through the tunnel or the proxy.
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


class _GameFiles(StaticFiles):
    """A game's page folder, with its rules in the language that is asked for, and its tools as documents."""

    def __init__(self, game: type[Game], folder: Path) -> None:
        super().__init__(directory=folder)
        self._game, self._rules = game, folder / "rules.html"

    async def get_response(self, path: str, scope: Scope) -> Response:
        is_read = scope["method"] in ("GET", "HEAD")
        if is_read and path == self._rules.name:
            asked = language(Request(scope).query_params.get("lang"), self._game.locales)
            if asked.lines and self._rules.is_file():
                return HTMLResponse(markup.translated(self._rules.read_text(encoding="utf-8"), asked))
        elif is_read and path.endswith(".html"):
            page_set, released = page_sets().newest(), f"/games/{self._game.name}/{Path(path).as_posix()}"
            if released in page_set.texts:
                document = Document(page_set, service(Request(scope)).settings.base)
                return _sent(Request(scope), document, document.tool(released))
        return await super().get_response(path, scope)


class _PageSetFiles:
    """The files again, under `/v/SET/`, where none ever changes."""

    def __init__(self, mounted: dict[str, StaticFiles]) -> None:
        self._mounted = mounted

    async def get(self, request: Request) -> Response:
        page_set, path = page_sets().current, f"/{request.path_params['path']}"
        kind, suffix = mimetypes.guess_type(path)[0] or "", Path(path).suffix
        is_current = request.path_params["page_set"] == page_set.name
        if is_current and path in page_set.code:
            return compressed(request.headers.get("accept-encoding"), page_set.code[path], FOR_EVER, kind)
        if not is_current and (suffix == ".html" or (suffix == ".js" and path.startswith("/joined/"))):
            return Response(status_code=410)
        if not is_current and suffix in OUTDATED:
            return Response(OUTDATED[suffix], media_type=kind)
        response = await self._from_disk(path, request.scope)
        if is_current and suffix != ".html":  # Rules also depend on the catalogs.
            response.headers.update(FOR_EVER)
        return response

    async def _from_disk(self, path: str, scope: Scope) -> Response:
        for folder, files in self._mounted.items():
            if path.startswith(f"{folder}/"):
                return await files.get_response(path.removeprefix(f"{folder}/"), scope)
        raise HTTPException(404)


def routes() -> list[BaseRoute]:
    mimetypes.add_type("text/javascript", ".js")  # Some Windows registries say text/plain.
    by_path = dict.fromkeys(PAGES, _page) | {
        "/t/{table}": _table_page,
        "/c/{link}": _club_invitation,
        "/pictures/{picture}.jpg": _picture,
        "/favicon.ico": _icon,
        "/manifest.json": _manifest,
        "/service-worker.js": _service_worker,
        "/openapi.json": _openapi,
        "/healthz": _health,
        "/metrics": _metrics,
    }
    mounted = {}
    for path, folder in folders().items():
        game = games().get(path.removeprefix("/games/"))
        mounted[path] = _GameFiles(game, folder) if game else StaticFiles(directory=folder)
    versioned = GZipMiddleware(request_response(_PageSetFiles(mounted).get), compresslevel=6)
    page_sets()
    return [
        *(Route(path, route) for path, route in by_path.items()),
        *(Mount(path, GZipMiddleware(files, compresslevel=6)) for path, files in mounted.items()),
        Route("/v/{page_set}/{path:path}", versioned, methods=["GET"]),
    ]
