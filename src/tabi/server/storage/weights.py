"""How many bytes a table takes in memory, and a setup."""

import gc
import sys
from types import FunctionType, ModuleType

from tabi.server.storage.loaded_table import LoadedTable
from tabi.tables.setup import Setup, content_options

TABLE = 105_000
"""A usual game, well advanced. A table counts for that from the start, so that it has room to grow."""
BARE_TABLE, EVENT, CHAT_LINE, NOTICE, REVIEW = 28_000, 120, 2400, 400, 20_000


def weigh_table(loaded: LoadedTable) -> int:
    """An estimate, without its setup, which it shares."""
    table = loaded.table
    history = EVENT * table.version + CHAT_LINE * len(table.chat) + NOTICE * len(table.notices)
    return max(TABLE, BARE_TABLE + history + REVIEW * len(loaded.reviews) + loaded.showing.weight)


def weigh_setup(setup: Setup) -> int:
    """All that it holds, apart from code and presets. It takes too long for the event loop."""
    options = content_options(setup.game).values()
    seen = {id(part) for option in options for preset in option.presets for part in option.load(preset)}
    waiting: list[object] = [setup]
    total = setup.game.cache_bytes
    while waiting:
        each = waiting.pop()
        if id(each) not in seen and not isinstance(each, type | ModuleType | FunctionType):
            seen.add(id(each))
            total += sys.getsizeof(each) + 8  # Allocations are rounded up.
            waiting += gc.get_referents(each)
    return total
