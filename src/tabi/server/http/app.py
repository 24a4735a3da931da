"""The web application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from tabi.errors import TabiError
from tabi.server.across_tables import replace_revived_links
from tabi.server.http import openapi, pages
from tabi.server.http.errors import answer
from tabi.server.http.limits import Limits
from tabi.server.http.middleware import RequestChecks
from tabi.server.http.public import UnderPath
from tabi.server.http.routes import (
    advice,
    afterwards,
    claims,
    club_results,
    clubs,
    company,
    games,
    holdups,
    live,
    me,
    pictures,
    push,
    tables,
)
from tabi.server.http.shortcuts import Shortcuts
from tabi.server.service import Service
from tabi.server.settings import Settings
from tabi.server.storage import Database


def create_app(settings: Settings, database: Database) -> ASGIApp:
    limits = Limits(settings)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, object]]:
        service = Service(settings, database)
        async with service.running(limits.forget):
            await replace_revived_links(service)
            yield {"service": service, "limits": limits}

    # The interactive docs would load scripts from another site, so there is only /openapi.json.
    app = FastAPI(
        title="Tabi",
        version=version("tabi"),
        lifespan=lifespan,
        servers=[{"url": settings.base}] if settings.base else None,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses=openapi.PROBLEMS,
    )
    for module in (
        tables,
        live,
        company,
        advice,
        holdups,
        claims,
        afterwards,
        me,
        push,
        clubs,
        club_results,
        games,
        pictures,
    ):
        app.include_router(module.router)
    pages.add_pages(app)
    for kind in (TabiError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, answer)
    openapi.complete(app)
    checked = RequestChecks(Shortcuts(app), limits)
    return UnderPath(checked, settings.base) if settings.base else checked
