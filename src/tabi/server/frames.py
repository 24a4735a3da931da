"""What a seat sees of a state: the part of a table that a replay has too."""

from collections.abc import Sequence

import orjson

from tabi.engine import Json, State
from tabi.engine.events import RECENT_LINES


def frame(state: State | None, seat: int | None, names: Sequence[str]) -> Json:
    if state is None:
        return {"view": None, "to_act": [], "log": [], "logged": 0, "events": [], "result": None}
    events = state.recent_events(seat, names)
    lines = [event["say"] for event in events] or state.log(seat, names)
    return {
        "view": state.view(seat),
        "to_act": list(state.to_act()),
        "log": lines[-RECENT_LINES:],
        "logged": events[-1]["number"] if events else len(lines),
        "events": events,
        "result": state.result and state.result.to_json(),
    }


def to_json(data: object) -> bytes:
    try:
        return orjson.dumps(data)
    except TypeError:  # Numbers as keys, which the standard library allows. Asking for that always is slower.
        return orjson.dumps(data, option=orjson.OPT_NON_STR_KEYS)
