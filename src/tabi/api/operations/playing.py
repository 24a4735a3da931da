"""Seeing a table, and moving."""

from collections.abc import Callable
from functools import partial
from typing import Annotated
from weakref import WeakKeyDictionary

from tabi.api import jobs
from tabi.api.call import Call, TheTable
from tabi.api.fields import Count
from tabi.api.operation import operation
from tabi.api.shapes import Rule
from tabi.api.written import Written
from tabi.engine import Json
from tabi.tables import actions, advice, view
from tabi.tables.setup import Setup
from tabi.words import Language

Orders = Annotated[list[str], Rule(maxItems=50)]
_kept: WeakKeyDictionary[Setup, dict[Language | None, Written[Json]]] = WeakKeyDictionary()


@operation("POST /tables/{table}/moves", "player", resend=False, seconds=8, stale_will_do=True)
async def move(call: Call, number: Count, move: str, orders: Orders | None = None) -> TheTable:
    """Make a move. The response is sent once the move is saved to disk.

    Sending the same number and move again counts as a retry, and changes nothing.
    """
    return await call.change(
        lambda table, key: actions.move(table, table.player(key), number, move, orders or ())
    )


@operation("GET /tables/{table}", "viewer")
async def get_table(call: Call) -> TheTable:
    """Get the table as your seat sees it. Without a token, you get what a spectator sees."""
    return call.shown()


@operation("GET /tables/{table}/log", "viewer")
async def get_log(call: Call, after: Count = 0) -> list[str]:
    """Get the game's log as your seat sees it, skipping the first `after` lines."""
    return view.whole_log(call.table, call.table.find(call.key), after)


async def _of_setup(
    call: Call, language: Language | None, job: Callable[..., Written[Json]]
) -> Written[Json]:
    """Kept for as long as any table plays with the same options and content."""
    table, known = call.table, _kept.setdefault(call.table.setup, {})
    if language not in known:
        is_slow = table.setup.is_large
        known[language] = await call.host.jobs.about("advice", table, job) if is_slow else job(table.record())
    return known[language]


@operation("GET /tables/{table}/catalog", "viewer", shows_deal=False)
async def get_catalog(call: Call) -> Written[Json]:
    """Get the data that never changes during the game, such as the cards that views refer to by id."""
    return await _of_setup(call, call.language, partial(jobs.catalog, call.code))


@operation("GET /tables/{table}/setup", "public", shows_deal=False)
async def get_setup(call: Call) -> Written[Json]:
    """Get the game's rules revision, options and content, as in a record. The seed is not included."""
    advice.check_sends_samples(call.table)
    return await _of_setup(call, None, jobs.setup)
