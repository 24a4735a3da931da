"""How each kind of error is answered."""

import logging

import orjson
from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import Scope

from tabi.errors import TabiError
from tabi.server import metrics
from tabi.server.http import pages
from tabi.server.http.languages import asked_code, asked_language
from tabi.server.http.responses import JSON
from tabi.server.http.schemas import explain
from tabi.server.storage.errors import StorageError
from tabi.tables.refusals import STATUS, Refusal, describe
from tabi.words import msg
from tabi.words.message import for_people, in_english

log = logging.getLogger(__name__)
HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "1"}}


def refuse(scope: Scope, error: TabiError) -> Response:
    problem = describe(error)
    if asked_code(scope) is not None:
        problem["detail"] = for_people(problem["detail"])
    problem = asked_language(scope).say_all(problem)
    problem["detail"] = problem["detail"].encode(errors="replace").decode()
    status = STATUS[problem["code"]]
    metrics.REFUSALS.labels(status).inc()
    response = Response(orjson.dumps(problem), status, HEADERS.get(status), JSON)
    if isinstance(error, Refusal) and error.wait:
        response.headers["Retry-After"] = str(error.wait)
    return response


def for_players(error: Exception) -> TabiError:
    match error:
        case StorageError():
            log.error("storage failed", extra={"reason": str(error)})
            return Refusal("storage_failed", msg("The server cannot use its storage just now. Try again."))
        case TabiError():
            return error
        case RequestValidationError():
            return TabiError(explain(list(error.errors())))
        case HTTPException(status_code=404):
            return Refusal("no_such_route", msg("There is nothing at this address."))
        case HTTPException(status_code=405):
            return Refusal("wrong_method", msg("Method Not Allowed."))
        case HTTPException(status_code=400):
            return Refusal("bad_request", in_english(f"{error.detail}.", msg("This request cannot be read.")))
        case HTTPException():
            log.error("a file cannot be served", extra={"reason": error.detail})
    return Refusal(
        "server_fault", msg("Something went wrong in the server. Its host can see what in the log.")
    )


async def answer(request: Request, error: Exception) -> Response:
    if not isinstance(error, HTTPException):
        return refuse(request.scope, for_players(error))
    if error.status_code == 404 and "text/html" in request.headers.get("accept", ""):
        return pages.page(request, 404)
    response = refuse(request.scope, for_players(error))
    response.headers.update(error.headers or {})
    return response
