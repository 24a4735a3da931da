"""All the operations, and finding the one that a request is for."""

from importlib import import_module

from tabi.api.call import Call
from tabi.api.operation import DECLARED
from tabi.tables.refusals import Refusal
from tabi.words import msg

# The first is the busiest, since routes are tried in this order.
_AT_A_TABLE = ("playing", "advice", "waiting_room", "company", "holdups", "afterwards")
for _module in (*_AT_A_TABLE, "games", "me", "record", "clubs", "club_results", "companion", "lab"):
    import_module(f"{__name__}.{_module}")
OPERATIONS = tuple(DECLARED)


def methods_at(path: str) -> list[str]:
    return sorted(each.method for each in OPERATIONS if each.pattern.fullmatch(path))


async def answer(call: Call) -> object:
    """JSON data with messages in it, or something from `written.py`. A refusal is raised."""
    method, path = call.request.method, call.request.path
    for each in OPERATIONS:
        if each.method == method and (found := each.pattern.fullmatch(path)):
            return await each.run(call, found.groupdict())
    if methods_at(path):
        raise Refusal("wrong_method", msg("Method Not Allowed."))
    raise Refusal("no_such_route", msg("There is nothing at this address."))
