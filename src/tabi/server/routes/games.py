"""What needs no table: the list of games, uploads, games' own tools, and replays."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Body, Query, Request, Response

from tabi import bots
from tabi.content import Upload
from tabi.engine import Game, Json, State
from tabi.errors import TabiError, unknown
from tabi.server import jobs
from tabi.server.errors import Refusal
from tabi.server.routes.common import JSON, TAKES_FILE, compressed, service
from tabi.server.setups import content_options, find_game, games, pin

router = APIRouter(prefix="/api")
PAGE_FILES = ("table.js", "table.css", "rules.html", "cover.svg")


@cache
def _describe(game: type[Game]) -> Json:
    page = game.page
    return {
        "name": game.name,
        "title": game.title,
        "blurb": game.blurb,
        "credit": game.credit,
        "players": list(game.player_counts),
        "default_players": game.default_players,
        "options": [option.describe() for option in game.accepts],
        "page": [name for name in PAGE_FILES if page and (page / name).is_file()],
        "tools": [{"title": title, "file": file} for title, file in game.tools],
        "coach": bots.has_coach(game.name),
        "sums": type(game().start(0)).preview is not State.preview,
    }


def _named(name: str) -> type[Game]:
    try:
        return find_game(name)
    except TabiError as error:
        raise Refusal(404, str(error)) from None


@router.get("/games")
def list_games() -> list[Json]:
    """The installed games, with their player counts and options."""
    return [_describe(game) for game in games().values()]


@router.post("/games/{game}/uploads/{option}", **TAKES_FILE)
async def upload_content(request: Request, game: str, option: str, name: str = "The file") -> Json:
    """Check a CSV or xlsx file, sent as the body. The answer is the option's value for a new table."""
    server, rules = service(request), _named(game)
    files = content_options(rules)
    if option not in files:
        raise Refusal(404, unknown(option, f"a file of {rules.title}", files))
    server.limits.upload(request.scope)
    file = Upload(name, await request.body())
    rows, notes = await server.workers.files.run(jobs.read_content, rules.name, option, file)
    digest, data = pin(rows)
    await server.store.keep_upload(digest, data)
    return {"upload": digest, "rows": len(rows), "notes": notes}


@router.post("/games/{game}/tools/{name}", response_model=Json)
async def use_tool(request: Request, game: str, name: str, data: Annotated[Json, Body()]) -> Response:
    """A sum that a game offers apart from any table, such as scoring a trip."""
    answer = await service(request).workers.files.run(jobs.tool, _named(game).name, name, data)
    return Response(answer, media_type=JSON)


@router.post("/replays", response_model=Json, **TAKES_FILE)
async def replay(request: Request, seat: Annotated[int | None, Query(ge=0)] = None) -> Response:
    """What a seat, or a spectator, saw at each step of the record that is sent as the body."""
    file = Upload("The record", await request.body())
    return compressed(request, await service(request).workers.files.run(jobs.replay, file, seat))
