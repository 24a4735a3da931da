"""What needs no table: the list of games, uploads, games' own tools, and replays."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Body, Query, Request, Response

from tabi.content import Upload
from tabi.engine import Game, Json
from tabi.engine.installed import find_game, games
from tabi.errors import TabiError, unknown
from tabi.server.http.languages import asked_code, asked_language, concerns
from tabi.server.http.openapi import TAKES_FILE
from tabi.server.http.requests import limits, service
from tabi.server.http.responses import JSON, cacheable, compressed, said
from tabi.server.http.transit import received
from tabi.server.packing import Packed, pack
from tabi.server.serialise import to_json
from tabi.server.storage.pictures import keep_pictures
from tabi.server.storage.uploads import keep_upload
from tabi.server.workers import jobs
from tabi.tables.guide import guided_game
from tabi.tables.refusals import Refusal
from tabi.tables.setup import content_options
from tabi.web.game_entry import game_entry
from tabi.words import Language, language, msg

router = APIRouter(prefix="/api")


def _named(request: Request, name: str) -> type[Game]:
    try:
        game = find_game(name)
    except TabiError as error:
        raise Refusal("no_such_game", error.message) from None
    concerns(request.scope, game)
    return game


@router.get("/games")
def list_games(request: Request) -> list[Json]:
    """The installed games, with their player counts and options."""
    code = asked_code(request.scope)
    return [language(code, game.locales).say_all(game_entry(game)) for game in games().values()]


@router.get("/words", response_model=Json)
def get_words(request: Request, game: str | None = None) -> Response:
    """The catalog for pages in the language `lang`: Tabi's own, with that of the `game` over it."""
    if game is not None:
        _named(request, game)
    return cacheable(request, _for_page(asked_language(request.scope)))


@lru_cache(maxsize=64)
def _for_page(catalog: Language) -> Packed:
    return pack(to_json(catalog.for_page()))


@lru_cache(maxsize=64)
def _said_once(make: Callable[[type[Game]], Json], game: type[Game], asked: Language) -> Packed:
    return pack(to_json(asked.say_all(make(game))))


def _unchanging(request: Request, game: str, make: Callable[[type[Game]], Json]) -> Response:
    rules = _named(request, game)  # First, because the language takes in the game's catalogs.
    return cacheable(request, _said_once(make, rules, asked_language(request.scope)))


def _usual_catalog(game: type[Game]) -> Json:
    return game().catalog()


@router.get("/games/{game}/catalog", response_model=Json)
def get_usual_catalog(request: Request, game: str) -> Response:
    """The catalog of a game with its usual options and content."""
    return _unchanging(request, game, _usual_catalog)


@router.get("/games/{game}/guide", response_model=Json)
def get_guide(request: Request, game: str) -> Response:
    """A guided first game, as the frames that its learner sees."""
    return _unchanging(request, game, guided_game)


@router.post("/games/{game}/uploads/{option}", **TAKES_FILE)
async def upload_content(
    request: Request,
    game: str,
    option: str,
    name: str | None = None,
    add_to: str | None = None,
    if_needed: bool = False,
) -> Json:
    """Check a content file, sent as the body. The answer is the option's value for a new table.

    `add_to` names a preset that it is added to: with `if_needed`, only if it makes no game by itself.
    """
    server, rules = service(request), _named(request, game)
    files = content_options(rules)
    if option not in files:
        raise Refusal("no_such_file", unknown(option, msg("a file of {game}", game=rules.title), files))
    presets = files[option].presets if files[option].joins else ()
    if add_to is not None and add_to not in presets:
        raise TabiError(unknown(add_to, msg("a preset that a file can be added to"), presets))
    limits(request).upload(request.scope)
    async with received(request, name or "") as body:
        file = Upload(msg("The file") if name is None else name, body)
        digest, text, read = await server.workers.files.run(
            jobs.read_upload, rules, option, file, add_to, if_needed
        )
        notes, store = read.notes, server.store
        await store.write(lambda: keep_upload(store.database, digest, text))
        if read.pictures and not await store.write(lambda: keep_pictures(store.database, read.pictures)):
            notes = [*notes, msg("This server has no room for more pictures, so the cards get drawn scenes.")]
    answer = {"upload": digest, "rows": read.own_rows, "notes": said(request, notes)}
    return answer if add_to is None else answer | {"added_to": read.added_to}


@router.post("/games/{game}/tools/{name}", response_model=Json)
async def use_tool(request: Request, game: str, name: str, data: Annotated[Json, Body()]) -> Response:
    """A sum that a game offers apart from any table, such as scoring a trip."""
    rules, code = _named(request, game), asked_code(request.scope)
    answer = await service(request).workers.files.run(jobs.tool, rules.name, name, data, code)
    return Response(answer, media_type=JSON)


@router.post("/replays", response_model=Json, **TAKES_FILE)
async def replay(request: Request, seat: Annotated[int | None, Query(ge=0)] = None) -> Response:
    """What a seat, or a spectator, saw at each step of the record that is sent as the body."""
    concerns(request.scope, *games().values())  # Only the worker learns which of them it is.
    async with received(request) as body:
        file, code = Upload(msg("The record"), body), asked_code(request.scope)
        frames = await service(request).workers.files.run(jobs.replay_file, file, seat, code)
    return compressed(request, frames, kept=False)
