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
from tabi.tables.refusals import Refusal, describe
from tabi.words import msg
from tabi.words.message import for_people, in_english

log = logging.getLogger(__name__)
_CODES = {
    400: "bad_request not_json",
    401: "link_replaced no_token wrong_token",
    403: "hints_off host_only keeper_only no_vote not_a_member player_connected",
    404: """no_coach no_guide no_such_club no_such_file no_such_game no_such_member no_such_route
        no_such_seat no_such_table""",
    405: "wrong_method",
    408: "too_slow",
    409: """already_started bot_standing_in chat_full daily_is_fixed game_over illegal_move just_left
        just_nudged nobody_to_ask not_over not_started not_waiting not_your_move nudge_first resigned
        seat_is_bot seats_empty seats_taken table_full too_many_changes too_many_claims wrong_number
        club_full""",
    413: "too_large",
    422: "bad_file invalid too_much_work unknown_push_service",
    429: "busy rate_limited",
    500: "damaged_table server_fault",
    503: "storage_failed unavailable",
}
STATUS = {code: status for status, codes in _CODES.items() for code in codes.split()}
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
