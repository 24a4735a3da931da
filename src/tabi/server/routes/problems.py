"""How each kind of error is answered."""

import logging

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from tabi.content import ContentError
from tabi.content.sheet import describe_notes
from tabi.errors import IllegalMove, TabiError
from tabi.server.errors import Refusal, StorageError
from tabi.server.guard import refuse
from tabi.server.routes import pages
from tabi.server.schemas import explain

log = logging.getLogger(__name__)
MAX_FAULTS = 5000


async def answer(request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            response = refuse(request.scope, error.status, error.sentence)
            if error.wait:
                response.headers["Retry-After"] = str(error.wait)
            return response
        case StorageError():
            log.error("storage failed", extra={"reason": str(error)})
            return refuse(request.scope, 503, "The server cannot use its storage just now. Try again.")
        case ContentError():
            faults = [fault.describe(error.file) for fault in error.faults[:MAX_FAULTS]]
            notes = describe_notes(error.file, error.notes)
            return refuse(request.scope, 422, error.message, {"faults": faults, "notes": notes})
        case TabiError():
            return refuse(request.scope, 409 if isinstance(error, IllegalMove) else 422, error.message)
        case RequestValidationError():
            return refuse(request.scope, 422, explain(list(error.errors())))
        case HTTPException(status_code=404) if "text/html" in request.headers.get("accept", ""):
            return pages.page(404)
        case HTTPException(status_code=404):
            return refuse(request.scope, 404, "There is nothing at this address.")
        case HTTPException():
            response = refuse(request.scope, error.status_code, f"{error.detail}.")
            response.headers.update(error.headers or {})
            return response
    return refuse(request.scope, 500, "Something went wrong in the server. Its host can see what in the log.")
