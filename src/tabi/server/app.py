"""The web application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from tabi.errors import TabiError
from tabi.server.guard import Guard
from tabi.server.limits import Limits
from tabi.server.routes import extras, games, pages, tables
from tabi.server.routes.common import PROBLEMS
from tabi.server.routes.express import Express
from tabi.server.routes.problems import answer
from tabi.server.service import Service
from tabi.server.settings import Settings
from tabi.server.storage import Database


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
    for module in (tables, extras, games):
        app.include_router(module.router)
    pages.add_pages(app)
    for kind in (TabiError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, answer)
    describe = app.openapi

    def openapi() -> dict[str, object]:
        schema = describe()
        schema["components"]["securitySchemes"] = {"seat": {"type": "http", "scheme": "bearer"}}
        return schema

    app.openapi = openapi  # type: ignore[method-assign]
    return Guard(Express(app), limits)
