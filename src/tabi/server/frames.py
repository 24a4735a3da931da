"""What a seat sees of a state: the part of a table that a replay has too."""

from collections.abc import Sequence

import orjson

from tabi.engine import Json, State

RECENT_LINES = 6


def frame(state: State | None, seat: int | None, names: Sequence[str]) -> Json:
    if state is None:
        return {"view": None, "to_act": [], "log": [], "result": None}
    return {
        "view": state.view(seat),
        "to_act": list(state.to_act()),
        "log": state.log(seat, names, RECENT_LINES),
        "result": state.result and state.result.to_json(),
    }


def to_json(data: object) -> bytes:
    try:
        return orjson.dumps(data)
    except TypeError:  # Numbers as keys, which the standard library allows. Asking for that always is slower.
        return orjson.dumps(data, option=orjson.OPT_NON_STR_KEYS)
