"""Saying no. docs/http.md lists the codes."""

from tabi.content import ContentError
from tabi.content.sheet import describe_notes
from tabi.engine import Json
from tabi.errors import IllegalMove, TabiError

MAX_FAULTS = 5000
_CODES = {
    400: "bad_request not_json",
    401: "link_replaced no_token wrong_token",
    403: """daily_not_played hints_off host_only keeper_only membership_moved no_vote not_a_member owner_only
        player_connected""",
    404: """no_coach no_guide no_samples no_such_club no_such_file no_such_game no_such_member no_such_route
        no_such_scorepad no_such_seat no_such_table""",
    405: "wrong_method",
    408: "too_slow",
    409: """already_started bot_standing_in chat_full daily_is_fixed game_over illegal_move just_left
        just_nudged nobody_to_ask not_over not_started not_waiting not_your_move nudge_first resigned
        seat_is_bot seats_empty seats_taken table_full too_many_changes too_many_claims wrong_number
        club_full different_people seat_reserved too_many_tries uploads_full cards_full scorepad_full""",
    413: "too_large",
    422: "bad_file invalid too_much_work unknown_push_service",
    429: "busy rate_limited",
    500: "damaged_table server_fault",
    503: "storage_failed unavailable",
}
STATUS = {code: status for status, codes in _CODES.items() for code in codes.split()}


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
