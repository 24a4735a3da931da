"""After a game: its record, its ending, another try and the next game."""

from functools import partial

from tabi.api.call import Call, TheTable
from tabi.api.fields import Seated
from tabi.api.operation import operation
from tabi.engine import Json
from tabi.engine.installed import find_game
from tabi.tables import actions, view
from tabi.tables.actions.practice import current_try, open_practice
from tabi.tables.table import Table


class Practice(Seated):
    played: bool
    tries_left: int


@operation("GET /tables/{table}/record", "viewer")
async def get_record(call: Call) -> Json:
    """Download the record of a finished game, including its seed."""
    return view.final_record(call.table).to_json()


@operation("PUT /tables/{table}/telling", "player")
async def tell(call: Call, step: int) -> TheTable:
    """Move every screen on to this step of the game's ending. A step that was already reached is ignored."""
    return await call.change(actions.tell, step)


@operation("POST /tables/{table}/next", "player")
async def next_game(call: Call, game: str | None = None) -> TheTable:
    """Open a waiting room for the same players, unless one is open. Its id is in the table's `next`."""
    tables, chance, old = call.host.tables, call.host.chance, call.table
    rules = find_game(game or old.setup.game.name)
    next_id = chance.next_id(old.id, old.proposed.table if old.proposed else "")
    actions.propose(old, call.key, next_id, rules.name)
    removed = await call.check_not_removed()
    earlier = await tables.find(old.proposed.table) if old.proposed else None
    if earlier and earlier.table.status != "over":
        return call.shown()
    call.request.count("tables")
    setup = await tables.store.share(partial(actions.next_setup, old, rules))
    opened = await tables.create(next_id, actions.open_next(old, call.key, setup, chance.seed(), removed))
    # Two may have asked at once, for different games.
    return await call.change(actions.propose, next_id, opened.table.setup.game.name)


@operation("POST /tables/{table}/practice", "player")
async def practice(call: Call, step: int) -> Practice:
    """Start a practice game against bots from one of your moves.

    Until the practice game is over, the same request returns the same table.
    """
    tables, old = call.host.tables, call.table
    events = open_practice(old, call.key, step)

    async def find(table_id: str) -> Table | None:
        return found.table if (found := await tables.find(table_id)) else None

    now = await current_try(call.key, step, partial(call.host.chance.next_id, old.id), find)
    if not now.exists:
        call.request.count("tables")
        await tables.create(now.table, events)
    seat = old.player(call.key)
    return Practice(
        table=now.table, seat=seat, token=call.token, played=now.played, tries_left=now.tries_left
    )
