"""JSON as it is sent."""

import orjson


def to_json(data: object) -> bytes:
    try:
        return orjson.dumps(data)
    except TypeError:  # Numbers as keys, which the standard library allows. Asking for that always is slower.
        return orjson.dumps(data, option=orjson.OPT_NON_STR_KEYS)
