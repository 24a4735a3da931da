"""Serving an operation: from a request to a call, and from its answer to a response."""

import logging
import zlib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack

from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from tabi.api import operations
from tabi.api.call import Call
from tabi.api.errors import StorageError
from tabi.api.written import Csv, Written
from tabi.errors import TabiError
from tabi.server import metrics
from tabi.server.http.request import HttpRequest
from tabi.server.serialise import to_json
from tabi.server.service import Service
from tabi.tables.refusals import Refusal
from tabi.words import msg

log = logging.getLogger(__name__)
JSON = "application/json"
PIECE, LONG = 64 * 1024, 256 * 1024
ON_REFUSALS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "1"}}
ON_THE_API = [(b"x-content-type-options", b"nosniff"), (b"cache-control", b"private, no-cache")]


def _unzipped(data: bytes) -> Iterator[bytes]:
    unzipping = zlib.decompressobj(wbits=31)
    while piece := unzipping.decompress(data, PIECE):
        yield piece
        data = unzipping.unconsumed_tail


def compressed(accepted: str | None, data: bytes, headers: Mapping[str, str], kind: str) -> Response:
    """Answer with data that is already gzipped."""
    headers = {"Vary": "Accept-Encoding", **headers}
    if "gzip" in (accepted or ""):
        return Response(data, headers=headers | {"Content-Encoding": "gzip"}, media_type=kind)
    return StreamingResponse(_unzipped(data), headers=headers, media_type=kind)


def _for_players(error: Exception) -> TabiError:
    if isinstance(error, StorageError):
        log.error("storage failed", extra={"reason": str(error)})
        return Refusal("storage_failed", msg("The server cannot reach its database right now. Try again."))
    if isinstance(error, TabiError):
        return error
    log.error("a request failed", exc_info=error)
    return Refusal(
        "server_fault",
        msg("Something went wrong on the server. Whoever runs it can find the details in its log."),
    )


def refusal(call: Call, error: Exception) -> Response:
    status, problem = call.problem(error := _for_players(error))
    problem["detail"] = problem["detail"].encode(errors="replace").decode()
    metrics.REFUSALS.labels(status).inc()
    response = Response(to_json(problem), status, ON_REFUSALS.get(status), JSON)
    if isinstance(error, Refusal) and error.wait:
        response.headers["Retry-After"] = str(error.wait)
    if status == 405:
        response.headers["Allow"] = ", ".join(operations.methods_at(call.request.path) or ["GET", "HEAD"])
    return response


def _response(call: Call, answer: object) -> tuple[Response, int]:
    """And the bytes that are held for it alone until it has been sent."""
    if isinstance(answer, Csv):
        return StreamingResponse(answer.pieces, media_type="text/csv"), 0
    if not isinstance(answer, Written) or not answer.is_gzipped:
        body = answer.body if isinstance(answer, Written) else to_json(answer, call.language)
        return Response(body, media_type=JSON), len(body)
    accepted = call.request.header("accept-encoding")
    if call.request.method != "GET":
        return compressed(accepted, answer.body, {}, JSON), len(answer.body)
    if call.request.header("if-none-match") == answer.tag:
        return Response(status_code=304, headers={"ETag": answer.tag}), 0
    return compressed(accepted, answer.body, {"ETag": answer.tag}, JSON), 0


def _in_pieces(whole: Response) -> Response:
    """So that it is known when the client has it."""
    if isinstance(whole, StreamingResponse):
        return whole
    pieces = (whole.body[at : at + PIECE] for at in range(0, len(whole.body), PIECE))
    return StreamingResponse(pieces, headers=whole.headers)


async def serve(service: Service, scope: Scope, receive: Receive, send: Send) -> None:
    with ExitStack() as held:
        call = Call(service, HttpRequest(service, scope, receive, held))
        try:
            service.rates.count("requests", scope)
            response, size = _response(call, await operations.answer(call))
            if size > LONG:
                held.enter_context(service.room.long_answers.take())
                response = _in_pieces(response)
        except Exception as error:
            response = refusal(call, error)
        response.raw_headers += ON_THE_API
        await response(scope, receive, send)
