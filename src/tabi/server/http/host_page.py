"""What the host's page asks for. Only the key counts, and never where a request seems to come from."""

import shutil
from importlib.metadata import version
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from tabi.server.http.pages import service
from tabi.server.storage import backups, host_key
from tabi.server.storage.sqlite import SQLite
from tabi.tables.refusals import Refusal
from tabi.words import msg

PRIVATE = {"Cache-Control": "no-store"}
WRONG_LINK = msg(
    "This link is incomplete, or it has been replaced. To get the current link, run {command} on the "
    "computer that runs Tabi.",
    command="“tabi host”",
)


def _own_database(request: Request) -> Path:
    service(request).rates.count("requests", request.scope)
    database = service(request).store.database
    key = request.headers.get("authorization", "").removeprefix("Bearer ")
    if not isinstance(database, SQLite) or not host_key.fits(database.path, key):
        raise Refusal("no_token", WRONG_LINK)
    return database.path


async def _report(request: Request) -> Response:
    database, settings = _own_database(request), service(request).settings
    files = {each: each.stat() for each in backups.listed(database)}
    report = {
        "address": settings.public_url,
        "version": version("tabi"),
        "database": str(database),
        "bytes": backups.size_of(database),
        "free": shutil.disk_usage(database.parent).free,
        "keep": settings.backups,
        "failure": service(request).backup_failure,
        "backups": [
            {
                "name": path.name,
                "bytes": f.st_size,
                "made": int(f.st_mtime),
                "damaged": backups.has_damaged_games(path),
            }
            for path, f in files.items()
        ],
    }
    return JSONResponse(report, headers=PRIVATE)


async def _backup(request: Request) -> Response:
    for each in backups.listed(_own_database(request)):
        if each.name == request.path_params["name"]:
            return FileResponse(each, headers=PRIVATE, media_type="application/vnd.sqlite3")
    raise Refusal(
        "no_such_route", msg("That backup has been deleted. Reload the page to see the newer ones.")
    )


ROUTES = [Route("/host/report", _report), Route("/host/backups/{name}", _backup)]
