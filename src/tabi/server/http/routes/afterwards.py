"""After a game: its record, and the next one."""

from fastapi import APIRouter, Request, Response

from tabi.engine import Json
from tabi.engine.installed import find_game
from tabi.server.http.openapi import GIVES_TABLE, TOKEN
from tabi.server.http.requests import check_not_removed, key, limits, service, to_read, visit
from tabi.server.http.responses import changed, long_answer, shown
from tabi.server.http.schemas import NewStep, NextGame
from tabi.tables import actions, view

router = APIRouter(prefix="/api/tables/{table}")


@router.get("/record", response_model=Json)
async def get_record(request: Request, table: str) -> Response:
    """The record, seed included, once the game is over."""
    loaded, _ = await visit(request, table)
    return long_answer(view.final_record(loaded.table).to_json())


@router.put("/telling", **GIVES_TABLE, **TOKEN)
async def tell(request: Request, table: str, body: NewStep) -> Response:
    """Take every screen on to a step of the ending. One that the table has reached changes nothing."""
    return await changed(request, table, lambda now, asker: actions.tell(now, asker, body.step))


@router.post("/next", **GIVES_TABLE, **TOKEN)
async def propose_next(request: Request, table: str, body: NextGame) -> Response:
    """Open a waiting room for the same people, unless there is one. The table's `next` names it."""
    server, asker = service(request), key(request)
    loaded = await to_read(request, table)
    old, game = loaded.table, find_game(body.game or loaded.table.setup.game.name)
    next_id = server.chance.next_id(table, old.proposed.table if old.proposed else "")
    actions.propose(old, asker, next_id, game.name)
    removed = await check_not_removed(request, old)
    earlier = (
        old.proposed
        and await server.tables.exists(old.proposed.table)
        and await server.tables.latest(old.proposed.table)
    )
    if earlier and earlier.table.status != "over":
        return shown(request, loaded, asker)
    limits(request).table(request.scope)
    setup = await server.store.read(lambda: server.tables.setups.share(actions.next_setup(old, game)))
    events = actions.open_next(old, asker, setup, server.chance.seed(), removed)
    opened = await server.tables.create(next_id, events)
    # Two may have asked at once, for different games.
    name = opened.table.setup.game.name
    return await changed(request, table, lambda now, _: actions.propose(now, asker, next_id, name))
