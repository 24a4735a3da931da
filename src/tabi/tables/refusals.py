"""Saying no. docs/http.md lists the codes."""

from tabi.content import ContentError
from tabi.content.sheet import describe_notes
from tabi.engine import Json
from tabi.errors import IllegalMove, TabiError

MAX_FAULTS = 5000


class Refusal(TabiError):
    """A request that changes nothing. Programs go by its `code`, which never changes."""

    def __init__(self, code: str, message: str, wait: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.wait = wait
        """Seconds after which the same request may succeed."""

    def __reduce__(self) -> tuple[object, ...]:
        return Refusal, (self.code, self.message, self.wait)


def describe(error: TabiError) -> Json:
    """What whoever asked is told."""
    if isinstance(error, ContentError):
        faults = [fault.describe(error.file) for fault in error.faults[:MAX_FAULTS]]
        notes = describe_notes(error.file, error.notes)
        return {"detail": error.message, "code": "bad_file", "faults": faults, "notes": notes}
    if isinstance(error, Refusal):
        return {"detail": error.message, "code": error.code}
    return {"detail": error.message, "code": "illegal_move" if isinstance(error, IllegalMove) else "invalid"}
