"""The web application: routes, and how each kind of error is answered."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from tabi.content import ContentError
from tabi.errors import IllegalMove, TabiError
from tabi.server.errors import Refusal, StorageError
from tabi.server.guard import Guard, refuse
from tabi.server.limits import Limits
from tabi.server.routes import extras, games, live, pages, tables
from tabi.server.routes.common import PROBLEMS
from tabi.server.schemas import explain
from tabi.server.service import Service
from tabi.server.settings import Settings
from tabi.server.storage import Database

log = logging.getLogger(__name__)
MAX_FAULTS = 5000


async def _answer(request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return refuse(error.status, error.sentence)
        case StorageError():
            log.error("storage failed", extra={"reason": str(error)})
            return refuse(503, "The server cannot use its storage just now. Try again.")
        case ContentError():
            faults = [fault.describe(error.file) for fault in error.faults[:MAX_FAULTS]]
            return refuse(422, str(error), {"faults": faults})
        case TabiError():
            return refuse(409 if isinstance(error, IllegalMove) else 422, str(error))
        case RequestValidationError():
            return refuse(422, explain(list(error.errors())))
        case HTTPException(status_code=404) if "text/html" in request.headers.get("accept", ""):
            return pages.page(404)
        case HTTPException(status_code=404):
            return refuse(404, "There is nothing at this address.")
        case HTTPException():
            response = refuse(error.status_code, f"{error.detail}.")
            response.headers.update(error.headers or {})
            return response
    return refuse(500, "Something went wrong in the server. Its host can see what in the log.")


def create_app(settings: Settings, database: Database) -> ASGIApp:
    limits = Limits(settings)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Service]]:
        service = Service(settings, database, limits)
        async with service.running():
            yield {"service": service}

    # The interactive docs would load scripts from another site, so there is only /openapi.json.
    app = FastAPI(
        title="Tabi",
        version=version("tabi"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses=PROBLEMS,
    )
    for module in (tables, live, extras, games):
        app.include_router(module.router)
    pages.add_pages(app)
    for kind in (TabiError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _answer)
    describe = app.openapi

    def openapi() -> dict[str, object]:
        schema = describe()
        schema["components"]["securitySchemes"] = {"seat": {"type": "http", "scheme": "bearer"}}
        return schema

    app.openapi = openapi  # type: ignore[method-assign]
    return Guard(app, limits)
